// A level on its way to the disk, for the command line, a batch and `saveLevel` alike.
import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import type { OutputFile } from "../core/files.ts";
import type { Level } from "../level/level.ts";
import { type ExportOptions, exportLevel, formatOf } from "../project/export/outputs.ts";
import { withSeed } from "../project/export/seed-path.ts";
import { extensionOf, withSuffix } from "../project/paths.ts";
import { engineAround } from "./engine.ts";
import { objectionTo, type SaveOptions, saveFiles } from "./save.ts";
import { NODE_ZLIB } from "./zlib.ts";

export interface LevelSaveOptions extends ExportOptions, SaveOptions {
  /** Paths, in which `{seed}` stands for the level's seed. */
  out: string[];
}

export interface SavedLevel {
  written: string[];
  /** What became of the floor files of an earlier level. */
  notes: string[];
}

const pathsFor = ({ source }: Level, { out }: LevelSaveOptions) => out.map((path) => withSeed(path, source.seed));

export async function outputsOf(level: Level, options: LevelSaveOptions): Promise<OutputFile[]> {
  const outputs: OutputFile[] = [];
  for (const path of pathsFor(level, options))
    outputs.push(
      ...(await exportLevel(level, path, {
        ...options,
        engine: options.engine ?? engineAround(path),
        zlib: NODE_ZLIB,
      })),
    );
  return outputs;
}

export async function saveOutputs(level: Level, options: LevelSaveOptions): Promise<SavedLevel> {
  const outputs = await outputsOf(level, options);
  await saveFiles(outputs, options);
  const written = new Set(outputs.map(({ path }) => path));
  const notes = outputs.flatMap((file) => file.notes ?? []);
  for (const path of new Set(pathsFor(level, options)))
    if (formatOf(path).splitsFloors) notes.push(...(await clearOldFloors(path, written, options)));
  return { written: [...written], notes };
}

/**
 * An earlier level with another number of floors leaves files that would pass for floors of this one. A file is
 * removed only if it is untouched and certainly such a floor: `map-2.png` may as well be a level of its own.
 */
async function clearOldFloors(path: string, written: Set<string>, { inputs }: SaveOptions): Promise<string[]> {
  const notes: string[] = [];
  for (let number = 0; ; number++) {
    const file = number === 0 ? path : withSuffix(path, `-${number}`);
    if (written.has(file)) continue;
    if (!existsSync(file)) {
      if (number === 0) continue;
      return notes;
    }
    const isSpare = !(await objectionTo(file, { inputs })) && (number === 0 || (await isOneOfSeveralFloors(file)));
    const isRemoved =
      isSpare &&
      (await rm(file).then(
        () => true,
        () => false,
      ));
    notes.push(
      isRemoved
        ? `removed ${file}, a floor of the level that was there before`
        : `${file} is no floor of this level; delete it if it is left from an earlier one`,
    );
  }
}

/** Only a Tiled export says so. It is sealed, so its property is spelt as our writers spell it. */
async function isOneOfSeveralFloors(file: string): Promise<boolean> {
  if (![".tmx", ".tmj"].includes(extensionOf(file))) return false;
  const [, floors] =
    /"floors"(?: type="int" value="|,"type":"int","value":)(\d+)/.exec(await readFile(file, "latin1")) ?? [];
  return Number(floors) > 1;
}
