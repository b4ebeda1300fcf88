// How one map stands among the prefabs of a recipe.
import type { Files } from "../../core/files.ts";
import { name as nameSchema } from "../../core/schema.ts";
import { mapNameOf } from "../../project/paths.ts";
import type { Settings } from "../../recipe/settings.ts";
import { type DraftMap, ProjectEdit } from "../project-edit.ts";
import type { ReadMemory } from "../recall.ts";
import { isBare, type PrefabEntry, prefabEntriesOf } from "./prefab-list.ts";

export interface OpenPrefab {
  draft: ProjectEdit;
  map: DraftMap;
  /** The name that it has, or would get. */
  name: string;
  entries: PrefabEntry[];
  /** The entry whose `file` holds it. */
  holder?: PrefabEntry;
  /** The holder, when its own settings lie over that entry's: it is one map of several, or has an entry beside it. */
  folder?: PrefabEntry;
  /** Its own entry as it is written. Undefined for a map of a folder whose name cannot be that of an entry. */
  own?: Settings;
}

export async function openPrefab(recipe: string, files: Files, path: string, memory?: ReadMemory): Promise<OpenPrefab> {
  const draft = await ProjectEdit.open(recipe, files, memory);
  const entries = await prefabEntriesOf(draft);
  const map = await draft.mapAt(path);
  const holding = entries.filter(({ paths }) => paths.includes(path));
  const holder = holding.find(({ paths }) => paths.length === 1) ?? holding[0];
  const namesake = entries.find(({ name }) => name === map.name);
  const bare = namesake && isBare(namesake) ? namesake : undefined;
  const about = { draft, map, entries, holder };
  if (!holder) return { ...about, name: bare?.name ?? freeName(map.name, namesOf(entries)), own: bare?.written ?? {} };
  if (holder.paths.length === 1 && !bare) return { ...about, name: holder.name, own: holder.written };
  const canHaveEntry = !namesake && nameSchema.safeParse(map.name).success;
  return { ...about, name: map.name, folder: holder, own: bare?.written ?? (canHaveEntry ? {} : undefined) };
}

export const namesOf = (entries: PrefabEntry[]): string[] =>
  entries.flatMap(({ name, paths }) => [name, ...(paths.length > 1 ? paths.map(mapNameOf) : [])]);

function freeName(fileName: string, taken: string[]): string {
  const stem = fileName.replace(/[^\p{L}\p{N}_-]+/gu, "-");
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}
