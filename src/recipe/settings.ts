import { InputError, type Position } from "../core/input-error.ts";
import { sortedEntries } from "../core/order.ts";
import type { RecipePath } from "../core/report.ts";

export type Settings = Record<string, unknown>;

/** One file's worth of a recipe, as it was written. */
export interface SettingsLayer {
  settings: Settings;
  /** Undefined when this layer does not hold the setting. */
  positionOf(setting: RecipePath): Position | undefined;
  /** The same setting in the layers under this one, if it shows through. Only for a layer that edits inside a list. */
  beneath?(setting: RecipePath): RecipePath | undefined;
}

export const MAX_DEPTH = 40;
const MAX_VALUES = 1_000_000;

export const isTable = (value: unknown): value is Settings =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function valueAt(settings: unknown, setting: RecipePath): unknown {
  let value = settings;
  for (const key of setting) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Settings)[key];
  }
  return value;
}

/** Whether a layer's `settings` replace or remove whatever lay under them at `setting`. Only sections merge. */
export function hides(settings: unknown, setting: RecipePath): boolean {
  let value = settings;
  for (const key of setting) {
    if (!isTable(value)) break;
    value = valueAt(value, [key]);
  }
  return value !== undefined && !isTable(value);
}

/** Where a setting was written: in the last layer that holds it or, failing that, the nearest section around it. */
export const positionAmong = (layers: SettingsLayer[], setting: RecipePath): Position => find(layers, setting).position;

/** The index of the layer that `positionAmong` names, or -1 when none holds any part of the setting. */
export const layerHolding = (layers: SettingsLayer[], setting: RecipePath): number => find(layers, setting).index;

function find(layers: SettingsLayer[], setting: RecipePath): { index: number; position: Position } {
  let found = { index: -1, position: {} as Position, length: -1 };
  let path: RecipePath | undefined = setting;
  for (let index = layers.length - 1; index >= 0 && path; index--) {
    const layer = layers[index]!;
    for (let length = path.length; length > found.length; length--) {
      const position = layer.positionOf(path.slice(0, length));
      if (position) found = { index: length ? index : -1, position, length };
    }
    path = layer.beneath ? layer.beneath(path) : hides(layer.settings, path) ? undefined : path;
  }
  return found;
}

/**
 * Later layers win. Maps merge key by key, lists replace, `null` removes, and every map comes out sorted by key. `base` is
 * the result of an earlier merge, and shares with this one whatever the layers leave alone.
 */
export function mergeLayers(layers: SettingsLayer[], base: Settings = {}): Settings {
  let merged: unknown = base;
  for (const layer of layers) {
    let values = 0;
    const refuse = (message: string) => new InputError({ file: layer.positionOf([])?.file, message });
    const merge = (under: unknown, over: unknown, depth: number): unknown => {
      if (depth > MAX_DEPTH) throw refuse(`settings are nested more than ${MAX_DEPTH} deep, or contain themselves`);
      if (++values > MAX_VALUES) throw refuse(`a recipe holds at most ${MAX_VALUES} values`);
      if (typeof over === "string") return over.normalize();
      if (Array.isArray(over)) return over.map((item) => merge(undefined, item, depth + 1));
      if (!isTable(over)) return over;
      const table = isTable(under) ? { ...under } : {};
      for (const [written, value] of Object.entries(over)) {
        const key = written.normalize();
        if (key === "__proto__") throw refuse('"__proto__" cannot be used as a name');
        // A goal names its room in one way only, so a new goal takes nothing from the old.
        if (value === null || (value !== undefined && depth === 0 && key === "goal")) delete table[key];
        if (value !== null && value !== undefined) table[key] = merge(valueAt(table, [key]), value, depth + 1);
      }
      return Object.fromEntries(sortedEntries(table));
    };
    merged = merge(merged, layer.settings, 0);
  }
  return merged as Settings;
}
