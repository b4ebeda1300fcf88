// What `generate` does for only some recipes. A recipe carries this code as it does its passes'. A compiled preset takes
// just what it needs, which keeps 8 kB out of the bundle of a plain floor.
export * from "../play/provers.ts";
export { workListOf } from "../render/art/work-list.ts";
export { addFloorReport, stackBelow, traceBelow } from "./floors/stack.ts";
