// Finds each prefab's drawing, and lays the recipe's settings over those in the drawing's own properties.
import { dirname, join } from "pathe";
import { LEGEND_NEEDS_TEXT, planTextMap } from "../../../content/legend-options.ts";
import type { LoadedMap, Planning } from "../../../content/planning.ts";
import { compareText, sortedEntries } from "../../../core/order.ts";
import { unknownName } from "../../../core/suggest.ts";
import type { Properties } from "../../../level/level.ts";
import type { Sketch } from "../../../level/sketch.ts";
import { FILLED } from "../plan.ts";
import { type PrefabOptions, type PrefabSettings, prefabSettings } from "./prefab-options.ts";

export interface DrawnPrefab extends PrefabSettings {
  id: string;
  entry: string;
  sketch: Sketch;
  asset?: number;
  /** For a kind of town: the prefab at its centre, whose drawing this has. */
  centre?: string;
}

const WORLD_MARKS = ["originX", FILLED];

const fold = (key: string) => key.toLowerCase().replace(/[\s_-]/g, "");
const SETTING_BY_KEY = new Map(Object.keys(prefabSettings.shape).map((key) => [fold(key), key]));

export function drawnPrefabsOf(table: Record<string, PrefabOptions>, planning: Planning): DrawnPrefab[] {
  const entries = sortedEntries(table).map(([entry, { map, legend, file, ...written }]) => {
    if (legend && map === undefined) planning.refuse(["prefabs", entry, "legend"], LEGEND_NEEDS_TEXT);
    if (written.entrance) written.entrance = planning.recipeNamed(["prefabs", entry, "entrance"], written.entrance);
    return { entry, map, legend, file, written };
  });
  // An entry with no drawing of its own holds settings for the map of its name in a folder.
  const bare = new Map(entries.flatMap((each) => (each.file || each.map !== undefined ? [] : [[each.entry, each]])));
  const prefabs = entries.flatMap(({ entry, map, legend, file, written }): DrawnPrefab[] => {
    const refuse = (message: string, ...keys: string[]) => {
      planning.refuse(["prefabs", entry, ...keys], message);
      return [];
    };
    if (map !== undefined) {
      if (file) return refuse("a prefab has a map or a file, not both");
      const sketch = planTextMap({ text: map, legend, setting: ["prefabs", entry, "map"] }, planning);
      return sketch ? [{ ...written, id: entry, entry, sketch }] : [];
    }
    if (!file) return [];
    const found = planning.mapsOf(file);
    // A world that is saved among its prefabs is not one of them.
    const maps = found.filter(
      ({ sketch }) => found.length === 1 || !WORLD_MARKS.some((mark) => mark in sketch.properties),
    );
    if (maps.length === 0) return refuse("there is no map here", "file");
    return maps.map((each) => {
      const { sketch, asset, name } = each;
      const settings = { ...written, ...bare.get(name)?.written };
      const id = found.length > 1 || bare.has(name) ? name : entry;
      return { ...settingsIn(each, entry, settings, planning), ...settings, id, entry, sketch, asset };
    });
  });
  prefabs.sort((a, b) => compareText(a.id, b.id));
  checkNames(prefabs, [...bare.keys()], planning);
  return prefabs;
}

function checkNames(prefabs: DrawnPrefab[], bare: string[], planning: Planning): void {
  const ids = prefabs.map(({ id }) => id);
  for (const [i, { id, entry }] of prefabs.entries())
    if (ids[i - 1] === id)
      planning.refuse(["prefabs", entry], `two prefabs are named "${id}"; rename a file or an entry`);
  for (const entry of bare.filter((name) => !ids.includes(name))) {
    const inFolder = prefabs.some((prefab) => prefab.id !== prefab.entry);
    const hint = inFolder ? `, or a map in a folder: ${unknownName("prefab", entry, ids)}` : "";
    planning.refuse(["prefabs", entry], `a prefab needs a map or a file${hint}`);
  }
}

/** Properties, on the map or in a class called `prefab`, named like settings that the recipe leaves open. */
function settingsIn(
  { sketch, path }: LoadedMap,
  entry: string,
  written: PrefabSettings,
  planning: Planning,
): PrefabSettings {
  const inClass = Object.entries(sketch.properties).find(
    ([key, value]) => fold(key) === "prefab" && typeof value === "object",
  );
  const settings: Properties = {};
  for (const [key, value] of Object.entries({ ...sketch.properties, ...(inClass?.[1] as Properties) })) {
    const setting = SETTING_BY_KEY.get(fold(key));
    if (setting && !Object.hasOwn(written, setting) && value !== "" && value !== null)
      settings[setting] = typeof value === "string" ? value.trim().normalize() : value;
  }
  const parsed = planning.parse(prefabSettings, settings, path) ?? {};
  // A path is relative to the map that names it; a preset's name has no extension.
  if (parsed.entrance)
    parsed.entrance = /[./]/.test(parsed.entrance)
      ? join(dirname(path), parsed.entrance)
      : planning.recipeNamed(["prefabs", entry], parsed.entrance);
  return parsed;
}
