// What the prefab dialog changes.
import { dirname, relative } from "pathe";
import { type Files, SHIPPED } from "../../core/files.ts";
import { describeProblem, InputError, type Problem } from "../../core/input-error.ts";
import type { RecipePath } from "../../core/report.ts";
import { foldName } from "../../core/suggest.ts";
import { type Drawing, type Property, propertiesOf } from "../../drawing/drawing.ts";
import { prefabSettings } from "../../layouts/world/settle/prefab-options.ts";
import { openRecipe } from "../../project/load/load.ts";
import { presetNamed } from "../../project/paths.ts";
import { type Settings, valueAt } from "../../recipe/settings.ts";
import { validate } from "../../recipe/validate.ts";
import { type FileChange, withChanges, withSettings } from "../file-changes.ts";
import { type ProjectEdit, refuse } from "../project-edit.ts";
import type { ReadMemory } from "../recall.ts";
import { reviseMap } from "../revise-map.ts";
import { pruned } from "../rooms/room-settings.ts";
import { type OpenPrefab, openPrefab } from "./open-prefab.ts";
import { townSettings } from "./prefab-towns.ts";
import { BANDS, type PrefabValues, valuesUnder, whyUnfit } from "./prefab-view.ts";

function refuseAt(key: string, message: string): never {
  throw new InputError({ setting: [key], message });
}

/**
 * Makes a map a prefab, or changes its settings; `undefined` takes one away. They go in its entry in the recipe or, if
 * it can have none, in its own properties. Throws an `InputError` whose problems each have the bad key as their `setting`.
 */
export async function editPrefab(
  recipe: string,
  files: Files,
  path: string,
  { towns = {}, ...changes }: PrefabValues,
  memory?: ReadMemory,
): Promise<FileChange[]> {
  const prefab = await openPrefab(recipe, files, path, memory);
  const { draft, map, name, holder, own } = prefab;
  await checkChanges(prefab, changes);
  const inMap = valuesUnder(prefab);
  // The recipe can overrule what the map says, but not unsay it.
  const forMap = Object.entries(changes).filter(
    ([key, value]) => !own || (value === undefined && valueAt(inMap, [key]) !== undefined),
  );
  const settings = townSettings(draft.settings, name, towns);
  if (own) {
    const written = { ...(!holder && { file: draft.naming(path) }), ...own, ...forRecipe(changes, draft) };
    const kept = Object.entries(written).filter(([, value]) => value !== undefined);
    settings.unshift([["prefabs", name], kept.length ? Object.fromEntries(kept) : undefined]);
  }
  const outputs = await withSettings(draft, settings);
  if (forMap.length)
    outputs.push(...(await reviseMap(path, map.drawing, withProperties(map.drawing, forMap, path), draft.files)));
  await checkPlan(prefab, outputs);
  return outputs;
}

async function checkChanges(prefab: OpenPrefab, changes: PrefabValues): Promise<void> {
  const { draft, map, holder, folder, own } = prefab;
  const checked = validate(prefabSettings, changes);
  if ("problems" in checked) throw new InputError(...checked.problems);
  if (draft.file.startsWith(SHIPPED) && !map.path.startsWith(SHIPPED))
    refuse("A preset cannot name your maps. Save a copy of it first.");
  const isTicked = changes.enabled ?? (!holder || "enabled" in changes);
  const unfit = isTicked && (await whyUnfit(prefab));
  if (unfit) refuseAt("enabled", unfit);
  for (const [key, value] of Object.entries(changes)) {
    const isInherited = value === undefined && own?.[key] === undefined;
    if (folder?.written[key] !== undefined && (!own || isInherited))
      refuseAt(key, `the entry "${folder.name}" sets this for all its maps; change it there`);
  }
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

const problemsOf = (recipe: string, files: Files) =>
  openRecipe(recipe, files).then(
    (): Problem[] => [],
    (error) => (error instanceof InputError ? error.problems : Promise.reject(error)),
  );

/** Throws whatever loading would refuse because of this edit. Faults that the recipe had already are not its doing. */
async function checkPlan({ draft, name, folder }: OpenPrefab, outputs: FileChange[]): Promise<void> {
  const after = await problemsOf(draft.file, withChanges(draft.files, outputs));
  if (after.length === 0) return;
  const whatOf = ({ setting, message }: Problem) => describeProblem({ setting, message });
  const known = new Set((await problemsOf(draft.file, draft.files)).map(whatOf));
  const keyOf = ({ setting = [] }: Problem): RecipePath | undefined => {
    const [section, entry, ...rest] = setting;
    if (section === "towns") return [section];
    return section === "prefabs" && (entry === name || entry === folder?.name) ? rest : undefined;
  };
  // A file that cannot be used comes as its own problem, and then the place that names it.
  const caused = after.filter((each) => !known.has(whatOf(each)) && each.message !== "named here");
  if (caused.length)
    throw new InputError(
      ...caused.map((each) => (keyOf(each) ? { setting: keyOf(each), message: each.message } : each)),
    );
}
