import type { Action } from "./actions.ts";
import { describePlace } from "./faults.ts";

const VERB_BY_DOOR = { shortcut: "Open the shortcut", secret: "Find the secret" };

/** One line for each action. */
export function describeWalkthrough(walkthrough: readonly Action[]): string[] {
  return walkthrough.map((action) => {
    if (action.type === "search") return `Search ${action.thing}.`;
    if (action.type === "take") return `Take ${action.item ?? `everything from ${action.thing}`}.`;
    if (action.type === "flip") return `Flip ${action.thing}.`;
    if (action.type === "open") return `${action.as ? VERB_BY_DOOR[action.as] : "Unlock"} ${action.door}.`;
    if (action.type === "ride") return `Ride to ${describePlace(action.to, true)}.`;
    const steps = action.path.length - 1;
    return `Walk ${steps} ${steps === 1 ? "step" : "steps"} to ${describePlace(action.path.at(-1)!, false)}.`;
  });
}
