// The other recipes of a project that have a stake in a room.
import type { RecipePath } from "../../core/report.ts";
import { readLayers } from "../../project/load/layers.ts";
import { pathFrom, recipePath } from "../../project/paths.ts";
import { type Settings, valueAt } from "../../recipe/settings.ts";
import { noting, ProjectEdit } from "../project-edit.ts";
import type { Room } from "./room.ts";
import { listRooms } from "./room-list.ts";
import { fileSettingsIn } from "./room-references.ts";

/** One file of a recipe, and what it says itself. */
export interface RecipeFile {
  path: string;
  settings: Settings;
}

export interface Sharing {
  /** The files of the recipes in which it is the same room under the same name, its own first. */
  family: RecipeFile[];
  /** The rooms of those recipes. */
  neighbours: Room[];
  /** Each setting of any recipe that names its file. */
  namings: (RecipeFile & { setting: RecipePath; written: string })[];
}

const unique = (files: RecipeFile[]) => [...new Map(files.map((file) => [file.path, file])).values()];

/** A recipe that cannot be read is passed over. */
export async function sharingOf(room: Room, rooms: Room[], recipes: string[] = []): Promise<Sharing> {
  const { draft, name, setting, inFolder, view } = room;
  const filesOf = async (recipe: string): Promise<RecipeFile[]> =>
    (await readLayers(recipe, draft.files)).map(({ settings, positionOf }) => ({
      path: positionOf([])!.file!,
      settings,
    }));
  const family = await filesOf(draft.file);
  const homes = family.filter(({ settings }) => valueAt(settings, setting)).map(({ path }) => path);
  const [all, neighbours] = [[...family], [...rooms]];
  for (const recipe of recipes.filter((each) => recipePath(each) !== draft.file)) {
    const files = await filesOf(recipe).catch(noting([]));
    all.push(...files);
    const sharesEntry = files.some(({ path }) => homes.includes(path));
    if (files.length === 0 || !(sharesEntry || inFolder)) continue;
    const theirs = await listRooms(await ProjectEdit.open(recipe, draft.files, draft.memory));
    if (!sharesEntry && !theirs.some((each) => each.name === name && each.inFolder && each.view.file === view.file))
      continue;
    family.push(...files);
    neighbours.push(...theirs);
  }
  const namings = unique(all).flatMap((file) =>
    fileSettingsIn(file.settings)
      .filter(([, written]) => pathFrom(file.path, written) === view.file)
      .map(([at, written]) => ({ ...file, setting: at, written })),
  );
  return { family: unique(family), neighbours, namings };
}
