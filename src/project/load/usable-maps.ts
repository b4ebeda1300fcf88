// Reads the maps that a path stands for. One level of an LDtk project need not spoil the rest.
import type { Files } from "../../core/files.ts";
import { describeProblem, InputError } from "../../core/input-error.ts";
import { mapNameOf, splitPart } from "../paths.ts";
import { mapPathsOf, openProject } from "./drawings.ts";

/** A level that cannot be read is left out with a note, unless it was asked for by name or no map is left. */
export async function readUsable<T>(
  paths: string[],
  read: (path: string) => Promise<T>,
  notes: string[],
): Promise<T[]> {
  const values: T[] = [];
  const errors: InputError[] = [];
  for (const path of paths) {
    try {
      values.push(await read(path));
    } catch (error) {
      if (!(error instanceof InputError) || splitPart(path)[1] === undefined) throw error;
      errors.push(error);
      notes.push(`the level ${mapNameOf(path)} is left out: ${describeProblem(error.problems[0]!)}`);
    }
  }
  if (values.length === 0 && errors[0]) throw errors[0];
  return values;
}

/** The levels that we have added to a project are not among its rooms. */
export async function drawnPathsOf(named: string, files: Files): Promise<string[]> {
  const paths = await mapPathsOf(named, files);
  const projects = new Set(paths.flatMap((path) => (path !== named && splitPart(path)[1] ? splitPart(path)[0] : [])));
  const generated = new Set<string>();
  for (const file of projects) {
    const { generatedIn } = await import("./ldtk-records.ts");
    for (const { names } of await generatedIn(await openProject(file, files), files))
      for (const name of names) generated.add(`${file}#${name}`);
  }
  return paths.filter((path) => !generated.has(path));
}
