import type { Files, OutputFile } from "../core/files.ts";
import type { BlockOptions } from "../level/blocks.ts";
import type { Level } from "../level/level.ts";
import { saveFiles } from "../node/save.ts";
import { saveOutputs } from "../node/save-level.ts";
import { artFor, type PictureRequest } from "../project/export/outputs.ts";

export interface OutputFlags extends PictureRequest, BlockOptions {
  out?: string[];
  force?: boolean;
}

export type WatchedFiles = Files & { inputs: Set<string> };

export async function writeLevel(level: Level, flags: OutputFlags, files: WatchedFiles): Promise<void> {
  const { out = [], force } = flags;
  const art = await artFor(level, flags, files);
  const options = { out, force, art, picture: flags, blocks: flags, inputs: files.inputs };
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
