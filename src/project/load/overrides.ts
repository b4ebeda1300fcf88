import { parseDocument } from "yaml";
import { InputError } from "../../core/input-error.ts";
import type { RecipePath } from "../../core/report.ts";
import { hides, MAX_DEPTH, mergeLayers, type Settings, type SettingsLayer, valueAt } from "../../recipe/settings.ts";
import { yamlFault } from "./yaml-fault.ts";

/** The `file` of a setting that came from an override. Having no folder, it leaves paths as they were typed. */
const OVERRIDE = "--set";

/** The layer for `a.b=VALUE` on top of `under`. A number in the path picks an item of a list. */
export function overrideLayer(override: string, under: SettingsLayer[]): SettingsLayer {
  const equals = override.indexOf("=");
  const path = override
    .slice(0, equals)
    .split(".")
    .map((key) => key.trim());
  if (equals < 0 || path.includes(""))
    throw new InputError({ file: OVERRIDE, message: `expected a.b=VALUE, found "${override}"` });
  if (path.length > MAX_DEPTH)
    throw new InputError({ file: OVERRIDE, message: `settings are nested at most ${MAX_DEPTH} deep` });
  if (path[0] === "extends") throw new InputError({ message: "extends cannot be overridden: name that recipe" });
  const text = override.slice(equals + 1).trim();
  const value = path.at(-1) === "seed" ? text : parseValue(text);
  const merged = mergeLayers(under);
  const settings = nest(merged, path, value) as Settings;
  const removesItem = value === null && Array.isArray(valueAt(merged, path.slice(0, -1)));
  const isOnPath = (setting: RecipePath) => setting.every((key, i) => i >= path.length || String(key) === path[i]);
  const holds = (setting: RecipePath) => {
    if (setting.length === 0 || !isOnPath(setting)) return false;
    if (setting.length < path.length) return true;
    return !removesItem && valueAt(value, setting.slice(path.length)) !== undefined;
  };
  return {
    settings,
    positionOf: (setting) => (holds(setting) ? { file: OVERRIDE } : undefined),
    // The lists along the path are copies, whose other items are still those of the layers under this one.
    beneath(setting) {
      const last = path.length - 1;
      if (setting.length <= last || !isOnPath(setting.slice(0, last))) return setting;
      const index = Number(setting[last]);
      if (removesItem) return index < Number(path[last]) ? setting : setting.with(last, index + 1);
      return isOnPath(setting) && hides(value, setting.slice(path.length)) ? undefined : setting;
    },
  };
}

/** YAML where it is YAML, and otherwise text: the shell has already eaten the quotes around `>=2`. */
function parseValue(text: string): unknown {
  if (/^[>#|*&!]/.test(text)) return text;
  const document = parseDocument(text || "{}", { logLevel: "error", prettyErrors: false });
  const [error] = document.errors;
  if (error && !/^["'[{]/.test(text)) return text;
  if (error) throw new InputError({ file: OVERRIDE, message: `${yamlFault(text, document.errors).message}: ${text}` });
  try {
    return document.toJS();
  } catch (cause) {
    throw new InputError({ file: OVERRIDE, message: (cause as Error).message });
  }
}

function nest(current: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = nest(valueAt(current, [key]), rest, value);
  if (!Array.isArray(current)) return { [key]: inner };
  if (!/^\d+$/.test(key) || Number(key) > current.length)
    throw new InputError({ file: OVERRIDE, message: `"${key}" is no position in a list of ${current.length}` });
  // A list replaces the one under it, so the item must be merged here.
  const layers = [current[Number(key)], inner].map((item) => ({ settings: { item }, positionOf: () => undefined }));
  const { item } = mergeLayers(layers);
  return current.toSpliced(Number(key), 1, ...(item === undefined ? [] : [item]));
}
