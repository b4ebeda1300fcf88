// Turns a recipe with `floors` into the layers of one recipe for each floor.
import type { AnyLayout } from "../../content/pass.ts";
import { InputError } from "../../core/input-error.ts";
import { MAX_FLOORS } from "../../core/limits.ts";
import type { RecipePath } from "../../core/report.ts";
import { foldName } from "../../core/suggest.ts";
import { hides, isTable, mergeLayers, positionAmong, type Settings, type SettingsLayer, valueAt } from "../settings.ts";

/** A layout that stacks floors itself can vary these from floor to floor, and nothing else. */
export const STOREY_KEYS = ["mix", "rooms"];
export const OF_WHOLE_LEVEL = ["floors", "seed", "theme", "version", "$schema"];

export interface FloorEntry {
  index: number;
  /** As it was written, with its nulls. */
  settings: Settings;
  /** Earlier forms of the entry, which overrides have copied without their nulls. */
  overridden: Settings[];
}

const unplaced = (settings: Settings): SettingsLayer => ({ settings, positionOf: () => undefined });

/** Undefined when the recipe's own layout makes all of the level, or `floors` is so wrong that the schema must say why. */
export function floorEntriesOf(layers: SettingsLayer[], layouts: readonly AnyLayout[]): FloorEntry[] | undefined {
  const floors = layers.findLast(({ settings }) => settings.floors !== undefined)?.settings.floors;
  const count = Array.isArray(floors) ? floors.length : typeof floors === "boolean" ? 0 : Number(floors ?? 0);
  if (!Number.isInteger(count) || count < 1 || count > MAX_FLOORS) return undefined;
  if (Array.isArray(floors) && !floors.every(isTable)) return undefined;
  const entries = Array.from({ length: count }, (_, index) => entryOf(layers, index));
  const layout = foldName(String(mergeLayers(layers).layout));
  const stacksItself = layouts.some(({ name, offers }) => foldName(name) === layout && offers.floors);
  const keys = entries.flatMap(({ settings, overridden }) =>
    [settings, ...overridden.map(nullsOf)].flatMap(Object.keys),
  );
  if ((stacksItself || count === 1) && keys.every((key) => STOREY_KEYS.includes(key))) return undefined;

  const misplaced = entries.flatMap(({ index, settings }) =>
    OF_WHOLE_LEVEL.filter((key) => key in settings).map((key) => ["floors", index, key]),
  );
  const message = "this belongs to the whole recipe, and one floor cannot have its own";
  if (misplaced.length)
    throw new InputError(...misplaced.map((setting) => ({ ...positionAmong(layers, setting), setting, message })));
  return entries;
}

/** Whether `floors` lists floors with settings of their own, without which the rest of a recipe is only what they share. */
export const listsOwnFloors = ({ floors }: Settings): boolean =>
  Array.isArray(floors) &&
  floors.length > 1 &&
  floors.some((floor) => isTable(floor) && Object.keys(floor).some((key) => !STOREY_KEYS.includes(key)));

function entryOf(layers: SettingsLayer[], index: number): FloorEntry {
  const forms: Settings[] = [];
  let path: RecipePath | undefined = ["floors", index];
  for (let at = layers.length - 1; at >= 0 && path; at--) {
    const layer = layers[at]!;
    const form = valueAt(layer.settings, path);
    if (isTable(form)) forms.unshift(form);
    path = layer.beneath ? layer.beneath(path) : hides(layer.settings, path) ? undefined : path;
  }
  return { index, settings: forms.pop() ?? {}, overridden: forms };
}

function nullsOf(settings: Settings): Settings {
  return Object.fromEntries(
    Object.entries(settings).flatMap(([key, value]): [string, unknown][] => {
      const inner = isTable(value) ? nullsOf(value) : {};
      return value === null ? [[key, null]] : Object.keys(inner).length ? [[key, inner]] : [];
    }),
  );
}

/** From the bottom: the recipe, then what the entry `extends`, then the entry. */
export function layersOfFloor(
  layers: SettingsLayer[],
  entry: FloorEntry,
  total: number,
  extended: SettingsLayer[],
): SettingsLayer[] {
  // The recipe's goal and its boss end the level, so they are the last floor's alone.
  const hasBoss = valueAt(mergeLayers(layers), ["populate", "boss"]) !== undefined;
  const ending = entry.index < total - 1 && { goal: null, ...(hasBoss && { populate: { boss: null } }) };
  const hasMix = extended.some(({ settings }) => settings.mix !== undefined);
  const own = (settings: Settings) => Object.entries(settings).filter(([key]) => !OF_WHOLE_LEVEL.includes(key));
  return [
    ...layers,
    unplaced({ floors: null, ...ending, ...(hasMix && { mix: null }) }),
    ...extended.map((layer) => ({ ...layer, settings: Object.fromEntries(own(layer.settings)) })),
    ...entry.overridden.map((settings) => unplaced(nullsOf(settings))),
    {
      settings: asOneFloor(entry.settings),
      positionOf(setting) {
        const written = writtenPathOf(entry, setting);
        return written && positionAmong(layers, written);
      },
    },
  ];
}

/** Its mix and its rooms mean what they do in a floorplan's list: the one replaces, and the others add. */
function asOneFloor(settings: Settings): Settings {
  const entries = Object.entries(settings);
  const isOfStorey = ([key, value]: [string, unknown]) => STOREY_KEYS.includes(key) && value !== null;
  const others = entries.filter((entry) => !isOfStorey(entry));
  return { ...Object.fromEntries(others), floors: [Object.fromEntries(entries.filter(isOfStorey))] };
}

/** Where a setting of a floor's own recipe stands in the whole one. Undefined unless the entry holds it. */
export function writtenPathOf({ index, settings }: FloorEntry, setting: RecipePath): RecipePath | undefined {
  const inEntry = setting[0] === "floors" ? setting.slice(2) : setting;
  // A line and a column may follow the setting of a text.
  const isText = typeof valueAt(settings, inEntry.slice(0, -2)) === "string";
  const isHeld = setting.length > 0 && (isText || valueAt(settings, inEntry) !== undefined);
  return isHeld ? ["floors", index, ...inEntry] : undefined;
}
