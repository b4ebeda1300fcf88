import type { Files, OutputFile } from "../core/files.ts";
import type { Asset, Level } from "../level/level.ts";
import { saveFiles } from "../node/save.ts";
import { loadArt } from "../project/assets.ts";
import { exportLevel, formatOf, type PictureRequest } from "../project/outputs.ts";

export interface OutputFlags extends PictureRequest {
  out?: string[];
  force?: boolean;
}

export type WatchedFiles = Files & { inputs: Set<string> };

/** Read only if one of the outputs shows it. */
export async function artFor(owner: { assets: Asset[] }, { out = [], force }: OutputFlags, files: Files) {
  const usesArt = out.some((path) => formatOf(path).usesArt);
  return usesArt ? loadArt(owner, files, { acceptChanges: force }) : undefined;
}

export async function levelOutputs(level: Level, flags: OutputFlags, files: Files): Promise<OutputFile[]> {
  const paths = flags.out ?? [];
  const art = await artFor(level, flags, files);
  const outputs: OutputFile[] = [];
  for (const path of paths) outputs.push(...(await exportLevel(level, path, { art, picture: flags })));
  return outputs;
}

export async function save(outputs: OutputFile[], { force }: OutputFlags, { inputs }: WatchedFiles): Promise<void> {
  const unique = new Map(outputs.map((output) => [output.path, output]));
  await saveFiles([...unique.values()], { force, inputs });
  console.error(`wrote ${[...unique.keys()].join(", ")}`);
}
