import { existsSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { allLayers, footprintOf } from "../../src/drawing/drawing.ts";
import { disk } from "../../src/node/disk.ts";
import { mapPathsOf, readDrawing, writeDrawing } from "../../src/project/load/drawings.ts";
import { rasterize } from "../../src/render/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { differences } from "../support/pictures.ts";
import { shared } from "../support/recipes.ts";
import { rasterize as rasterizeInTiled, saveInTiled } from "../support/tiled.ts";

const CORPUS = shared("corpus/tiled");
const paths = existsSync(CORPUS) ? await mapPathsOf(CORPUS, disk) : [];
const drawings = await Promise.all(paths.map((path) => readDrawing(path, disk)));
/** Tiled 1.8 knows nothing of tiles that are part of an image. */
const isCropped = ({ tilesets }) => tilesets.some(({ tiles }) => tiles.some(({ crop }) => crop));
const maps = drawings.filter(
  (map) => map.orientation === "orthogonal" && footprintOf(map).width > 0 && !isCropped(map),
);

/** Tiled widens its picture by the layers' offsets, and outlines shapes. */
function comparable(map) {
  const reach = { x: 0, y: 0 };
  const visit = (layers, x, y) => {
    for (const layer of layers) {
      const at = { x: x + (layer.offset?.x ?? 0), y: y + (layer.offset?.y ?? 0) };
      if (layer.kind === "group") visit(layer.layers, at.x, at.y);
      else Object.assign(reach, { x: Math.max(reach.x, Math.ceil(-at.x)), y: Math.max(reach.y, Math.ceil(-at.y)) });
    }
  };
  visit(map.layers, 0, 0);
  for (const layer of allLayers(map.layers))
    if (layer.objects) layer.objects = layer.objects.filter(({ tile }) => tile);
  return reach;
}

describe.skipIf(maps.length === 0)("we draw the pixels that Tiled draws", () => {
  test.each(maps.map((map) => [relative(CORPUS, map.path), map]))("%s", async (name, map) => {
    const folder = scratchFolder();
    const corner = comparable(map);
    for (const { path, bytes } of await writeDrawing(map, join(folder, "map.tmx"))) writeFileSync(path, bytes);
    await saveInTiled(join(folder, "map.tmx"), join(folder, "plain.tmx"), ["--detach-templates"]);
    const theirs = await rasterizeInTiled(join(folder, "plain.tmx"), join(folder, "map.png"));
    const ours = await rasterize(map);
    const whole = { width: theirs.width, pixels: new Uint8Array(theirs.pixels.buffer) };
    // Tile objects that are turned, stretched or half clear can round the other way.
    const isExact = !name.includes("sticker-knight");
    const allowed = isExact ? 0 : (ours.width * ours.height) / 10_000;
    expect(differences(ours, whole, { ...corner, tolerance: isExact ? 0 : 1 })).toBeLessThanOrEqual(allowed);
  });
});
