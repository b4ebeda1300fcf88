import type { OutputFile } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import type { BlockOptions, Blocks } from "../../level/blocks.ts";
import type { LevelWriter } from "../../render/export.ts";
import { composeBlocks } from "./compose.ts";
import { writeSchematic } from "./sponge-write.ts";
import { writeStructure } from "./structure.ts";

/** In the format that the extension of `path` picks. */
export async function writeBlocks(
  blocks: Blocks,
  path: string,
  { schemVersion = 2 }: BlockOptions = {},
): Promise<OutputFile> {
  if (/\.nbt$/i.test(path)) return { path, bytes: await writeStructure(blocks, path) };
  if (/\.schem$/i.test(path)) return { path, bytes: await writeSchematic(blocks, schemVersion) };
  throw new InputError({ file: path, message: "blocks are written as .schem or .nbt" });
}

export const exportBlocks =
  (blocks?: BlockOptions): LevelWriter =>
  async ({ level, art, path }) => [await writeBlocks(composeBlocks(level, art, blocks), path, blocks)];
