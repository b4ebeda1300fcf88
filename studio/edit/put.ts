import { valueAt, withSetting } from "undercroft/editor";
import { ownSettings, type Setting, setSetting } from "../store/index.ts";
import { effective, inherited } from "./schema.ts";

/** Sets a value as the form shows it, wherever it came from. `undefined` takes it out of the recipe's own file. */
export function put(setting: Setting, value: unknown): void {
  const group = value === undefined ? undefined : setting.join(".");
  const index = setting.findIndex((key) => typeof key === "number");
  const list = setting.slice(0, index);
  // A list replaces the one under it, so an inherited list is copied whole.
  if (index < 0 || valueAt(ownSettings.peek(), list)) setSetting(setting, value, group);
  else setSetting(list, withSetting(valueAt(effective.peek(), list) ?? [], setting.slice(index), value), group);
}

/** Removes it from the recipe, even when it is inherited. */
export function drop(setting: Setting): void {
  const isInherited =
    setting.every((key) => typeof key === "string") && valueAt(inherited.peek(), setting) !== undefined;
  put(setting, isInherited ? null : undefined);
}
