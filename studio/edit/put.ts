// The form's edits, wherever the value that it shows came from.
import { setSetting } from "../store/index.ts";
import { branchesOf, isPick, type Setting, schemasAt } from "./json-schema.ts";
import { recipeSchema, stack } from "./schema.ts";

const isInPick = (setting: Setting) =>
  schemasAt(recipeSchema.peek()!.root, setting.slice(0, -1)).flatMap(branchesOf).some(isPick);

function write(change: [Setting, unknown] | undefined, group?: string): void {
  if (change) setSetting(...change, group);
}

/** A room is picked in one way only, so a new way replaces the old. */
export function put(setting: Setting, value: unknown, group?: string): void {
  const [at, whole] = isInPick(setting) ? [setting.slice(0, -1), { [setting.at(-1)!]: value }] : [setting, value];
  write(stack.peek()?.change(at, whole), group);
}

/** Leaves it out of the recipe, even when it is inherited. */
export const drop = (setting: Setting): void =>
  write(stack.peek()?.removal(isInPick(setting) ? setting.slice(0, -1) : setting));

/** Goes back to what is inherited, or to the default. */
export const reset = (setting: Setting): void =>
  write(stack.peek()?.reset(isInPick(setting) ? setting.slice(0, -1) : setting));
