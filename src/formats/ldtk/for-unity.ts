// LDtkToUnity draws no tile until each tileset has a file of its own, which its helper program writes when LDtk saves.
import { extname, join } from "pathe";
import { bytesOf, type OutputFile } from "../../core/files.ts";
import { SEAL } from "../../core/seal.ts";

/** `Rects` lists the parts of a sheet that entities and fields show, and ours show none. */
export const tilesetFilesOf = (tilesets: { identifier: string }[], project: string): OutputFile[] =>
  tilesets.map((Def) => ({
    path: join(project.slice(0, -extname(project).length), `${Def.identifier}.ldtkt`),
    bytes: bytesOf(`${JSON.stringify({ seal: SEAL, Rects: null, Def })}\n`),
  }));
