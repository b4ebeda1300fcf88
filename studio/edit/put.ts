// The form's edits, wherever the value that it shows came from.
import { editSetting, swapItems } from "undercroft/editor";
import { setSetting } from "../store/index.ts";
import { rewrite } from "../store/recipe.ts";
import { moveOpen } from "./form-state.ts";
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
export function drop(setting: Setting): void {
  write(stack.peek()?.removal(isInPick(setting) ? setting.slice(0, -1) : setting));
  const gone = setting.at(-1);
  if (typeof gone === "number")
    moveOpen(setting.slice(0, -1), (index) => (index === gone ? undefined : index - Number(index > gone)));
}

/** The item at `first` of a list changes places with the next. An inherited list is copied into the recipe for that. */
export function swap(list: Setting, first: number): void {
  const [item, now] = [[...list, first], stack.peek()];
  if (!now) return;
  rewrite([
    (text, file) => editSetting(text, file, ...now.change(item, now.written(item))),
    (text, file) => swapItems(text, file, list, first),
  ]);
  moveOpen(list, (index) => (index === first ? first + 1 : index === first + 1 ? first : index));
}

/** Goes back to what is inherited, or to the default. */
export const reset = (setting: Setting): void =>
  write(stack.peek()?.reset(isInPick(setting) ? setting.slice(0, -1) : setting));
