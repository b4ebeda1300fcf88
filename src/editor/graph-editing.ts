// What the graph editor needs.
export { graphIndexFor } from "../layouts/assemble/graph/forms.ts";
export * as graphEdits from "./graph-edits.ts";
export { changeLock, changeSwitch, holdersOf, moveItem } from "./graph-locks.ts";
export * from "./graph-view.ts";
export { overriding } from "./overriding.ts";
