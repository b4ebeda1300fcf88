// Writes the maps of the presets in the form that src/formats/tiled/compiled-drawing.ts reads.
import { deepStrictEqual } from "node:assert";
import { writeFileSync } from "node:fs";
import { digest } from "../dist/core/hash.js";
import { type CompiledDrawings, readCompiledDrawing } from "../dist/formats/tiled/compiled-drawing.js";
import { SHIPPED_TILESET } from "../dist/formats/tiled/shipped-tileset.js";
import type { Asset } from "../dist/level/level.js";
import { disk } from "../dist/node/index.js";
import { cached } from "../dist/project/load/assets.js";
import { readDrawing, readTileset } from "../dist/project/load/drawings.js";

export async function writeDrawings(assets: Asset[]): Promise<void> {
  const files = cached(disk);
  const whole = await readTileset(SHIPPED_TILESET, files);
  const wangSets = whole.wangSets.map((set) => ({ ...set, tiles: [] }));
  const tileset = { ...whole, tiles: [], wangSets, image: { ...whole.image!, bytes: undefined } };
  const compiled: CompiledDrawings = { tileset, byPath: {} };
  for (const { path } of assets.filter(({ holds }) => holds === "drawing")) {
    if (compiled.byPath[path]) continue;
    const drawing = await readDrawing(path, files);
    const json = JSON.stringify({ ...drawing, tilesets: [] }, (_, value) =>
      value instanceof Uint32Array ? [...value] : value,
    );
    compiled.byPath[path] = { hash: digest(await files.read(path)), json };
    // A map that this form cannot hold, such as one with a second tileset, must stop the build.
    deepStrictEqual(await readCompiledDrawing(path, files, compiled), drawing);
  }
  writeFileSync("dist/presets/compiled-drawings.js", `export const compiledDrawings = ${JSON.stringify(compiled)};\n`);
}
