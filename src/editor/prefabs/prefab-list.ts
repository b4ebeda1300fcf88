// The entries under a recipe's `prefabs`, and the maps that they stand for.
import { mapPathsOf } from "../../project/load/drawings.ts";
import { mapNameOf } from "../../project/paths.ts";
import type { Settings } from "../../recipe/settings.ts";
import { type ProjectEdit, tableOf } from "../project-edit.ts";

/** One entry under `prefabs`, and the maps that its `file` stands for. */
export interface PrefabEntry {
  name: string;
  written: Settings;
  paths: string[];
}

export interface ListedPrefab {
  name: string;
  /** Absent for one that has no map to open, such as a text map. */
  path?: string;
}

/** It only adjusts a map that another entry brings in. */
export const isBare = ({ written }: PrefabEntry): boolean => written.file === undefined && written.map === undefined;

export async function prefabEntriesOf(draft: ProjectEdit): Promise<PrefabEntry[]> {
  const entries: PrefabEntry[] = [];
  for (const [name, entry] of Object.entries(tableOf(draft.settings.prefabs))) {
    const written = tableOf(entry);
    const named = typeof written.file === "string" && draft.pathOf(["prefabs", name, "file"], written.file);
    entries.push({ name, written, paths: named ? await mapPathsOf(named, draft.files).catch(() => []) : [] });
  }
  return entries;
}

/** Each map of a folder is listed by itself. */
export async function listPrefabs(draft: ProjectEdit): Promise<ListedPrefab[]> {
  return (await prefabEntriesOf(draft))
    .filter((entry) => !isBare(entry))
    .flatMap(({ name, paths }) =>
      paths.length > 1 ? paths.map((path) => ({ name: mapNameOf(path), path })) : [{ name, path: paths[0] }],
    );
}
