import { type Files, type OutputFile, SHIPPED } from "../core/files.ts";
import type { BlockOptions } from "../level/blocks.ts";
import type { Level } from "../level/level.ts";
import { saveFiles } from "../node/save.ts";
import { saveOutputs } from "../node/save-level.ts";
import { artFor, type PictureRequest } from "../project/export/outputs.ts";
import type { Engine } from "../render/export.ts";

export interface OutputFlags extends PictureRequest, BlockOptions {
  out?: string[];
  force?: boolean;
  engine?: Engine;
}

export type WatchedFiles = Files & { inputs: Set<string> };

async function readPresetMap(path: string, files: Files) {
  if (!path.startsWith(SHIPPED)) return undefined;
  const [{ readCompiledDrawing }, { compiledDrawings }] = await Promise.all([
    import("../formats/tiled/compiled-drawing.ts"),
    import("../presets/compiled-drawings.js"),
  ]);
  return readCompiledDrawing(path, files, compiledDrawings);
}

export async function writeLevel(level: Level, flags: OutputFlags, files: WatchedFiles): Promise<void> {
  const { out = [], force, engine } = flags;
  const art = await artFor(level, flags, files, { readKnown: readPresetMap });
  const options = { out, force, engine, art, picture: flags, blocks: flags, inputs: files.inputs };
  const { written, notes } = await saveOutputs(level, options);
  console.error(`wrote ${written.join(", ")}`);
  for (const note of notes) console.error(`note: ${note}`);
}

export async function save(
  outputs: OutputFile[],
  { force }: { force?: boolean },
  { inputs }: WatchedFiles,
): Promise<void> {
  await saveFiles(outputs, { force, inputs });
  console.error(`wrote ${[...new Set(outputs.map(({ path }) => path))].join(", ")}`);
  for (const note of new Set(outputs.flatMap(({ notes = [] }) => notes))) console.error(`note: ${note}`);
}
