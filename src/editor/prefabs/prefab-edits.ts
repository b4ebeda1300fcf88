// What the prefab dialog reads and changes. Nothing is written: an edit gives the files to save.

import { dirname, relative } from "pathe";
import { standard } from "../../content/generated/standard.ts";
import { type Files, type OutputFile, SHIPPED } from "../../core/files.ts";
import type { Point } from "../../core/geometry.ts";
import { InputError, type Problem } from "../../core/input-error.ts";
import { formatRange } from "../../core/range.ts";
import { foldName } from "../../core/suggest.ts";
import { type Drawing, footprintOf, type Property, propertiesOf } from "../../drawing/drawing.ts";
import { drawnPrefabsOf } from "../../layouts/world/settle/drawn-prefab-options.ts";
import { type PrefabSettings, prefabSchema, prefabSettings } from "../../layouts/world/settle/prefab-options.ts";
import { memoryOf } from "../../project/fill/memory.ts";
import { mapPathsOf } from "../../project/load/drawings.ts";
import { openRecipe } from "../../project/load/load.ts";
import { mapNameOf, presetNamed } from "../../project/paths.ts";
import { mergeLayers, type Settings, valueAt } from "../../recipe/settings.ts";
import { validate } from "../../recipe/validate.ts";
import { type DraftMap, ProjectEdit, refuse, rewriteMap, soundPart, tableOf } from "../project-edit.ts";
import type { ReadMemory } from "../recall.ts";
import { pruned } from "../rooms/room-settings.ts";

/** A prefab's settings, each in one form. Ranges are text, and `entrance` is a preset or a path in the project. */
export interface PrefabValues extends Omit<PrefabSettings, "crossing" | "water" | "elevation" | "slope" | "biomes"> {
  crossing?: false | { axis?: "east-west" | "north-south"; span?: string };
  water?: string;
  elevation?: string;
  slope?: string;
  biomes?: Record<string, number>;
}

export interface PrefabView {
  /** The recipe's layout. Only `world` uses prefabs. */
  layout: string | undefined;
  /** The name that it has, or would get. */
  name: string;
  /** Whether the recipe names this map. */
  listed: boolean;
  /** The map's own properties, with the recipe's settings over them. */
  values: PrefabValues;
  /** When it is one of several maps under one entry: that entry, and the settings that it fixes for them all. */
  among?: { entry: string; fixed: string[] };
  /** What relations and biomes can name. */
  prefabs: string[];
  biomes: string[];
  /** The seed that the map was filled from. */
  filledFrom?: string;
  /** Where the top left of its footprint lies in a world that fills it. */
  origin: Point;
}

interface Entry {
  name: string;
  written: Settings;
  paths: string[];
}

const BANDS = ["water", "elevation", "slope"] as const;

async function openPrefab(recipe: string, files: Files, path: string, memory?: ReadMemory) {
  const draft = await ProjectEdit.open(recipe, files, memory);
  const entries: Entry[] = [];
  for (const [name, entry] of Object.entries(tableOf(draft.settings.prefabs))) {
    const written = tableOf(entry);
    const named = typeof written.file === "string" && draft.pathOf(["prefabs", name, "file"], written.file);
    entries.push({ name, written, paths: named ? await mapPathsOf(named, draft.files).catch(() => []) : [] });
  }
  const holding = entries.filter(({ paths }) => paths.includes(path));
  const entry = holding.find(({ paths }) => paths.length === 1) ?? holding[0];
  const map = await draft.mapAt(path);
  const names = entries.flatMap(({ name, paths }) => [name, ...(paths.length > 1 ? paths.map(mapNameOf) : [])]);
  const name = !entry ? freeName(map.name, names) : entry.paths.length > 1 ? map.name : entry.name;
  return { draft, map, entry, name, names };
}

function freeName(fileName: string, taken: string[]): string {
  const stem = fileName.replace(/[^\p{L}\p{N}_-]+/gu, "-");
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

function valuesOf(draft: ProjectEdit, map: DraftMap, { name, written }: Pick<Entry, "name" | "written">): PrefabValues {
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
function placeInWorld({ drawing, sketch }: DraftMap): Pick<PrefabView, "filledFrom" | "origin"> {
  const { x, y } = footprintOf(drawing);
  const { undercroft, originX, originY, seed } = sketch.properties;
  const filledFrom = memoryOf(drawing)?.seed;
  if (undercroft === undefined || originX === undefined) return { filledFrom, origin: { x, y } };
  return { filledFrom: filledFrom ?? String(seed), origin: { x: x + Number(originX), y: y + Number(originY) } };
}

/** How one map stands as a prefab of a recipe, also while that is refused. */
export async function readPrefab(recipe: string, files: Files, path: string, memory?: ReadMemory): Promise<PrefabView> {
  const { draft, map, entry, name, names } = await openPrefab(recipe, files, path, memory);
  const { biomes } = mergeLayers(
    [standard, draft.settings].map((settings) => ({ settings, positionOf: () => undefined })),
  );
  return {
    layout: draft.layout,
    name,
    listed: entry !== undefined,
    values: valuesOf(draft, map, entry ?? { name, written: {} }),
    among: entry && entry.paths.length > 1 ? { entry: entry.name, fixed: Object.keys(entry.written) } : undefined,
    prefabs: [...new Set([...names, name])].sort(),
    biomes: Object.keys(tableOf(biomes)),
    ...placeInWorld(map),
  };
}

/**
 * Makes a map a prefab, or changes its settings; `undefined` takes one away. They go in the recipe or, for one map of a
 * folder, in its own properties. Throws an `InputError` whose problems each have the bad key as their `setting`.
 */
export async function editPrefab(
  recipe: string,
  files: Files,
  path: string,
  changes: PrefabValues,
  memory?: ReadMemory,
): Promise<OutputFile[]> {
  const { draft, map, entry, name } = await openPrefab(recipe, files, path, memory);
  const checked = validate(prefabSettings, changes);
  if ("problems" in checked) throw new InputError(...checked.problems);
  if (draft.file.startsWith(SHIPPED) && !path.startsWith(SHIPPED))
    refuse("A preset cannot name your maps. Save a copy of it first.");
  const inMap = valuesOf(draft, map, { name, written: {} });
  const isShared = entry !== undefined && entry.paths.length > 1;
  // The recipe can overrule what the map says, but not unsay it.
  const forMap = Object.entries(changes).filter(
    ([key, value]) => isShared || (value === undefined && valueAt(inMap, [key]) !== undefined),
  );
  const outputs = forMap.length ? await rewriteMap(withProperties(map.drawing, forMap, path), path) : [];
  if (!isShared) {
    const written = { ...(entry?.written ?? { file: draft.naming(path) }), ...forRecipe(changes, draft) };
    const kept = Object.entries(written).filter(([, value]) => value !== undefined);
    outputs.unshift(await draft.withSetting(["prefabs", name], Object.fromEntries(kept)));
  }
  await checkPlan(recipe, draft.files, outputs, entry?.name ?? name, isShared ? `${name}: ` : "");
  return outputs;
}

function forRecipe(changes: PrefabValues, draft: ProjectEdit): Settings {
  const { biomes, entrance, crossing } = changes;
  const written: Settings = { ...changes };
  for (const key of BANDS) if (/^[\d.]+$/.test(changes[key] ?? "")) written[key] = Number(changes[key]);
  if (biomes && Object.values(biomes).every((weight) => weight === 1)) written.biomes = Object.keys(biomes);
  if (entrance && !presetNamed(entrance)) written.entrance = draft.naming(entrance);
  if (crossing) written.crossing = pruned(crossing);
  return written;
}

/** A property holds text where a recipe would hold a section or a list. */
function propertyText(key: string, value: unknown, path: string): unknown {
  const { crossing, biomes, relations, entrance }: PrefabValues = { [key]: value };
  if (crossing) return [crossing.axis, crossing.span ?? "1+"].filter(Boolean).join(" ");
  if (biomes)
    return Object.entries(biomes)
      .map(([biome, weight]) => `${biome}: ${weight}`)
      .join(", ");
  if (relations)
    return relations
      .map(({ near, away, within }) => `${near ? "near" : "away"} ${near ?? away} within ${within}`)
      .join("; ");
  return entrance && !presetNamed(entrance) ? relative(dirname(path), entrance) : value;
}

function withProperties(drawing: Drawing, changes: [string, unknown][], path: string): Drawing {
  const isKept = ({ name }: Property) => changes.every(([key]) => foldName(key) !== foldName(name));
  const kept = drawing.properties.filter(isKept).map((property) => {
    const { name, value } = property;
    return foldName(name) === "prefab" && Array.isArray(value)
      ? { ...property, value: value.filter(isKept) }
      : property;
  });
  const added = propertiesOf(Object.fromEntries(changes.map(([key, value]) => [key, propertyText(key, value, path)])));
  return { ...drawing, properties: [...kept, ...added] };
}

/** Throws what loading would refuse in this prefab. Faults elsewhere in the recipe are not this edit's. */
async function checkPlan(recipe: string, files: Files, outputs: OutputFile[], entry: string, prefix: string) {
  const read = async (path: string) => outputs.find((each) => each.path === path)?.bytes ?? files.read(path);
  const problems = await openRecipe(recipe, { ...files, read }).then(
    (): Problem[] => [],
    (error) => (error instanceof InputError ? error.problems : Promise.reject(error)),
  );
  const isOwn = ({ setting }: Problem) => setting?.[0] === "prefabs" && setting[1] === entry;
  // A file that cannot be used comes as its own problem, and then the place that names it.
  if (problems.some((each) => isOwn(each) && each.message === "named here"))
    throw new InputError(...problems.filter((each) => !isOwn(each)));
  const own = problems.filter((each) => isOwn(each) && each.message.startsWith(prefix));
  if (own.length) throw new InputError(...own.map(({ setting, message }) => ({ setting: setting!.slice(2), message })));
}
