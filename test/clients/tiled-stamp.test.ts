import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { orientBox, orientSize } from "../../src/core/geometry.ts";
import { stampDrawings } from "../../src/drawing/stamp.ts";
import { disk } from "../../src/node/disk.ts";
import { saveFiles } from "../../src/node/save.ts";
import { readDrawing, writeDrawing } from "../../src/project/load/drawings.ts";
import { scratchFolder } from "../support/cli.ts";
import { BUSY_IMAGES, BUSY_MAP, blankDrawing, ORIENTATIONS } from "../support/maps.ts";
import { pixelsThatDiffer, rasterize } from "../support/tiled.ts";

function oriented(picture, orientation) {
  const size = orientSize(picture, orientation);
  const pixels = new Uint32Array(picture.pixels.length);
  for (const [at, pixel] of picture.pixels.entries()) {
    const { x, y } = orientBox(
      { x: at % picture.width, y: Math.floor(at / picture.width), width: 1, height: 1 },
      picture,
      orientation,
    );
    pixels[y * size.width + x] = pixel;
  }
  return { ...size, pixels };
}

/** Tiled widens its picture by the offsets of layers. */
function trimmed({ width, pixels }) {
  const [first, last] = [pixels.findIndex(Boolean), pixels.findLastIndex(Boolean)];
  const size = {
    width: (last % width) - (first % width) + 1,
    height: Math.floor(last / width) - Math.floor(first / width) + 1,
  };
  const at = (index) => first + Math.floor(index / size.width) * width + (index % size.width);
  return { ...size, pixels: Uint32Array.from({ length: size.width * size.height }, (_, index) => pixels[at(index)]) };
}

test.each(ORIENTATIONS)("Tiled draws a stamp as the turned picture of its drawing: %o", async (orientation) => {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  for (const [name, content] of Object.entries({
    ...BUSY_IMAGES,
    "room.tmx": BUSY_MAP.replaceAll("<layer ", '<layer width="6" height="4" '),
  }))
    writeFileSync(at(name), content);
  const target = blankDrawing(9, 9);
  stampDrawings(target, [{ drawing: await readDrawing(at("room.tmx"), disk), x: 2, y: 1, ...orientation }]);
  await saveFiles(await writeDrawing(target, at("stamped.tmx")));
  const [room, stamped] = await Promise.all(
    ["room", "stamped"].map((name) => rasterize(at(`${name}.tmx`), at(`${name}.png`))),
  );
  expect(trimmed(room)).toMatchObject({ width: 48, height: 32 });
  expect(pixelsThatDiffer(trimmed(stamped), oriented(trimmed(room), orientation))).toBe(0);
});
