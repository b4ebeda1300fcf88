// The floors of a level that was added to a designer's LDtk project.
import type { Files } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import { pickLevel, readLevel } from "../../formats/ldtk/project.ts";
import { asExportedFloor } from "../../formats/ldtk/project-level/read-back.ts";
import { recordFolderOf } from "../../formats/ldtk/project-level/record.ts";
import { openProject } from "../load/drawings.ts";
import { generatedIn } from "../load/ldtk-records.ts";
import { extensionOf, splitPart } from "../paths.ts";

async function generatedAt(file: string, files: Files) {
  if (extensionOf(file) !== ".ldtk" || !(await files.list(recordFolderOf(file), { shallow: true }))) return undefined;
  const project = await openProject(file, files);
  return { project, all: await generatedIn(project, files) };
}

/** A project with several generated levels stands for each of them: `game.ldtk#Mines_7`. */
export async function generatedPathsOf(path: string, files: Files): Promise<string[]> {
  const { all = [] } = (splitPart(path)[1] === undefined && (await generatedAt(path, files))) || {};
  return all.length > 1 ? all.map(({ names }) => `${path}#${names.find(Boolean)}`).sort() : [path];
}

/** Undefined where no record speaks of the level. */
export async function projectFloorsOf(path: string, files: Files): Promise<Drawing[] | undefined> {
  const [file, part] = splitPart(path);
  const found = await generatedAt(file, files);
  if (!found?.all.length) return undefined;
  const { project, all } = found;
  const wanted = part === undefined ? undefined : pickLevel(project, part).name;
  const [generated, ...others] = all.filter(({ names }) => wanted === undefined || names.includes(wanted));
  if (!generated) return undefined;
  if (others.length)
    throw new InputError({
      file,
      message: `it holds several generated levels; pick one, as in #${generated.names.find(Boolean)}`,
    });
  const floors: Drawing[] = [];
  for (const [index, name] of generated.names.entries()) {
    if (!name) throw new InputError({ file: path, message: `floor ${index + 1} of this level has been deleted` });
    floors.push(asExportedFloor(...(await readLevel(project, name, files)), generated.record, index));
  }
  return floors;
}
