import type { Files, OutputFile } from "../core/files.ts";
import type { Drawing } from "../level/drawing.ts";
import type { Level } from "../level/level.ts";

/** The maps that a path stands for, sorted: itself, each level of an LDtk project (`a.ldtk#Level`), or a folder's. */
export async function mapPathsOf(path: string, _files: Files): Promise<string[]> {
  return [path];
}

export async function readDrawing(_path: string, _files: Files): Promise<Drawing> {
  throw new Error("Reading drawings is not built yet.");
}

/** The level in a map that we exported, as it stands now. Undefined for any other drawing. */
export async function readExportedLevel(_path: string, _files: Files): Promise<Level | undefined> {
  throw new Error("Reading exported maps is not built yet.");
}

/** A drawing in the format that the extension of `path` picks, with any files that go beside it. */
export async function writeDrawing(_drawing: Drawing, _path: string): Promise<OutputFile[]> {
  throw new Error("Writing drawings is not built yet.");
}
