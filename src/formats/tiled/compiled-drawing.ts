// A preset's map as the build has read it. Reading one needs the XML parser and the schemas, which cost an export 80 ms.
import type { Files } from "../../core/files.ts";
import { digest } from "../../core/hash.ts";
import type { Drawing, Tileset } from "../../drawing/drawing.ts";
import { liftShippedTiles, SHIPPED_TILESET, type ShippedTiles, withShippedTiles } from "./shipped-tileset.ts";

export interface CompiledDrawings {
  /** The one tileset of them all, without its tiles or the bytes of its image. */
  tileset: Tileset;
  /** `json` is a drawing without its tileset, and `hash` the digest of the file that it was read from. */
  byPath: Record<string, { hash: string; json: string }>;
}

const tilesByBytes = new WeakMap<Uint8Array, ShippedTiles>();

/** What `readDrawing` gives, from the same files. Undefined for any map that is not just as the build saw it. */
export async function readCompiledDrawing(
  path: string,
  files: Files,
  { tileset, byPath }: CompiledDrawings,
): Promise<Drawing | undefined> {
  const compiled = byPath[path];
  if (!compiled || digest(await files.read(path)) !== compiled.hash) return undefined;
  const [text, bytes] = await Promise.all([files.read(SHIPPED_TILESET), files.read(tileset.image!.path)]);
  const tiles = tilesByBytes.get(text) ?? liftShippedTiles(text);
  if (!tiles) return undefined;
  tilesByBytes.set(text, tiles);
  const drawing: Drawing = JSON.parse(compiled.json);
  for (const layer of drawing.layers) if (layer.kind === "tiles") layer.tiles = Uint32Array.from(layer.tiles);
  drawing.tilesets = [withShippedTiles({ ...tileset, image: { ...tileset.image!, bytes } }, tiles)];
  return drawing;
}
