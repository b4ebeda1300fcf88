// What the prefab dialog shows.
import { standard } from "../../content/generated/standard.ts";
import type { Files } from "../../core/files.ts";
import type { Point } from "../../core/geometry.ts";
import { formatRange } from "../../core/range.ts";
import { footprintOf, valuesOf } from "../../drawing/drawing.ts";
import { drawnPrefabsOf } from "../../layouts/world/settle/drawn-prefab-options.ts";
import { type PrefabSettings, prefabSchema } from "../../layouts/world/settle/prefab-options.ts";
import { memoryOf } from "../../project/fill/memory.ts";
import { usualAmong } from "../../project/load/tile-sizes.ts";
import { mapNameOf } from "../../project/paths.ts";
import { mergeLayers, type Settings, valueAt } from "../../recipe/settings.ts";
import { type DraftMap, noting, soundPart, tableOf } from "../project-edit.ts";
import type { ReadMemory } from "../recall.ts";
import { tileSizeFault } from "../tile-size-fault.ts";
import { namesOf, type OpenPrefab, openPrefab } from "./open-prefab.ts";
import { type TownShare, townSharesOf } from "./prefab-towns.ts";

/** A prefab's settings, each in one form. Ranges are text, and `entrance` is a preset or a path in the project. */
export interface PrefabValues extends Omit<PrefabSettings, "crossing" | "water" | "elevation" | "slope" | "biomes"> {
  crossing?: false | { axis?: "east-west" | "north-south"; span?: string };
  water?: string;
  elevation?: string;
  slope?: string;
  biomes?: Record<string, number>;
  /** By kind of town. These are settings of the towns. */
  towns?: Record<string, TownShare>;
}

export interface PrefabView {
  /** The recipe's layout. Only `world` uses prefabs. */
  layout: string | undefined;
  /** The name that it has, or would get. */
  name: string;
  /** Whether the recipe names this map. */
  listed: boolean;
  /** The map's own properties, with its folder's settings over them, and then those of its own entry. */
  values: PrefabValues;
  /** When it is one of a folder's maps: the folder's entry, and whether its own settings go in the map. */
  among?: { entry: string; inMap: boolean };
  /** Why it cannot be a prefab of this world. */
  unfit?: string;
  /** What relations and biomes can name. */
  prefabs: string[];
  biomes: string[];
  /** The size of an area, as the recipe writes it. */
  area?: string;
  /** The seed that the map was filled from. */
  filledFrom?: string;
  /** Where the top left of its footprint lies in a world that fills it. */
  origin: Point;
}

export const BANDS = ["water", "elevation", "slope"] as const;

/** What the map's own properties come to under these entries, of which a later overrules an earlier. */
export function valuesUnder({ draft, map }: OpenPrefab, ...entries: [string, Settings][]): PrefabValues {
  const written: Settings = Object.assign({}, ...entries.map(([, settings]) => settings));
  const [name = "prefab"] = entries.findLast(([, { entrance }]) => entrance !== undefined) ?? [];
  const options = soundPart(prefabSchema, { ...written, file: map.path, map: undefined });
  const [drawn] = drawnPrefabsOf({ [name]: options }, draft.planning([], { maps: [map] }));
  const { id: _id, entry: _entry, sketch: _sketch, asset: _asset, crossing, biomes, ...plain } = drawn!;
  const bands = BANDS.map((key) => [key, plain[key] && String(written[key] ?? formatRange(plain[key]))]);
  return {
    ...plain,
    ...Object.fromEntries(bands),
    crossing: crossing && { axis: crossing.axis, span: crossing.span && formatRange(crossing.span) },
    biomes: Array.isArray(biomes) ? Object.fromEntries(biomes.map((biome) => [biome, 1])) : biomes,
  };
}

/** A map that was exported from a world says from which seed, and where it lay. */
function placeInWorld({ drawing }: DraftMap): Pick<PrefabView, "filledFrom" | "origin"> {
  const { x, y } = footprintOf(drawing);
  const { undercroft, originX, originY, seed } = valuesOf(drawing.properties);
  const filledFrom = memoryOf(drawing)?.seed;
  if (undercroft === undefined || originX === undefined) return { filledFrom, origin: { x, y } };
  return { filledFrom: filledFrom ?? String(seed), origin: { x: x + Number(originX), y: y + Number(originY) } };
}

export async function whyUnfit({ draft, map, entries }: OpenPrefab): Promise<string | undefined> {
  const isOn = (path: string, written: Settings) =>
    (valueAt(draft.settings, ["prefabs", mapNameOf(path), "enabled"]) ?? written.enabled) !== false;
  const paths = entries.flatMap(({ paths, written }) =>
    paths.filter((path) => path !== map.path && isOn(path, written)),
  );
  const others = (await Promise.all(paths.map((path) => draft.mapAt(path).catch(noting([]))))).flat();
  return tileSizeFault(map.drawing, usualAmong(others.map(({ drawing }) => drawing)));
}

/** How one map stands as a prefab of a recipe, also while that is refused. */
export async function readPrefab(recipe: string, files: Files, path: string, memory?: ReadMemory): Promise<PrefabView> {
  const prefab = await openPrefab(recipe, files, path, memory);
  const { draft, map, name, entries, holder, folder, own } = prefab;
  const { settings } = draft;
  const { biomes } = mergeLayers([standard, settings].map((each) => ({ settings: each, positionOf: () => undefined })));
  const values = valuesUnder(prefab, [folder?.name ?? name, folder?.written ?? {}], [name, own ?? {}]);
  const towns = townSharesOf(settings, name);
  return {
    layout: draft.layout,
    name,
    listed: holder !== undefined,
    values: Object.keys(towns).length ? { ...values, towns } : values,
    among: folder && { entry: folder.name, inMap: !own },
    unfit: await whyUnfit(prefab),
    prefabs: [...new Set([...namesOf(entries), ...Object.keys(towns), name])].sort(),
    biomes: Object.keys(tableOf(biomes)),
    area: valueAt(settings, ["world", "area"])?.toString(),
    ...placeInWorld(map),
  };
}
