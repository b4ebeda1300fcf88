import type { Files, OutputFile } from "../core/files.ts";
import type { BlockOptions } from "../level/blocks.ts";
import type { Level } from "../level/level.ts";
import { saveFiles } from "../node/save.ts";
import { artFor, exportLevel, type PictureRequest } from "../project/export/outputs.ts";

export interface OutputFlags extends PictureRequest, BlockOptions {
  out?: string[];
  force?: boolean;
}

export type WatchedFiles = Files & { inputs: Set<string> };

export async function levelOutputs(level: Level, flags: OutputFlags, files: Files): Promise<OutputFile[]> {
  const paths = flags.out ?? [];
  const art = await artFor(level, flags, files);
  const outputs: OutputFile[] = [];
  for (const path of paths) outputs.push(...(await exportLevel(level, path, { art, picture: flags, blocks: flags })));
  return outputs;
}

export async function save(
  outputs: OutputFile[],
  { force }: { force?: boolean },
  { inputs }: WatchedFiles,
): Promise<void> {
  const unique = new Map(outputs.map((output) => [output.path, output]));
  await saveFiles([...unique.values()], { force, inputs });
  console.error(`wrote ${[...unique.keys()].join(", ")}`);
}
