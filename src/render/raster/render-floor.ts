import type { Art } from "../../content/art.ts";
import { boxOf, grown } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import type { Level } from "../../level/level.ts";
import { bitmapOfBytes, inBands } from "../bitmap.ts";
import { bitmapOf, type Picture } from "../images.ts";
import type { PictureOptions } from "../picture-options.ts";
import type { Zlib } from "../png/chunks.ts";
import { SHIPPED_SHEET } from "../png/shipped-sheet.ts";
import { drawFloor, floorOf, tileSizeOf } from "../tiles/draw-floor.ts";
import { MAX_OVERHANG } from "../tiles/draw-things.ts";
import { withFalseWalls } from "../tiles/false-walls.ts";
import { paintFlat } from "./flat.ts";
import { drawGates } from "./gate-overlay.ts";
import { applyLighting } from "./lighting.ts";
import { drawCaptions, drawRefusals, drawRoute } from "./overlays.ts";
import { checkSize, pictureOf, type Raster, rasterOf } from "./rasterize.ts";

/** Beyond this, a picture with no scale given is made at half size, or failing that in flat colours. */
const MAX_ART_PIXELS = 4096 * 4096;
/** Below this, the art is a blur and flat colours say more. */
const MIN_ART_SCALE = 4;
const MAX_FLAT_SIDE = 4096;
const MAX_FLAT_SCALE = 8;

export interface RenderOptions extends PictureOptions {
  /** From `loadArt`. A level with no drawings or theme needs none. */
  art?: Art;
  /** The cells to show. They look as they do in the picture of the whole floor at the same scale. */
  box?: Box;
  /** @internal */
  zlib?: Zlib;
}

/** A picture of one floor, counted from 0. */
export const renderFloor = async (level: Level, index = 0, options: RenderOptions = {}): Promise<Picture> =>
  (await rasterOfFloor(level, index, options)).whole();

const drawnAlready = (picture: Picture): Raster => ({ ...inBands(picture), whole: () => picture });

/** Node unpacks the shipped sheet on another thread while the tiles are chosen. A fault is met again when it is drawn. */
function startOnSheet({ drawings }: Art, zlib?: Zlib): void {
  const image = drawings?.find(Boolean)?.tilesets.find(({ image }) => image?.path === SHIPPED_SHEET)?.image;
  if (image && zlib) bitmapOf(image, zlib).catch(() => {});
}

export async function rasterOfFloor(level: Level, index: number, options: RenderOptions): Promise<Raster> {
  const floor = floorOf(level, index);
  const { art = {}, zlib, box = boxOf(floor) } = options;
  if (![box.x, box.y, box.width, box.height].every(Number.isInteger) || box.width < 1 || box.height < 1)
    throw new InputError({ message: "a box to draw is in whole cells, and at least one of them each way" });
  const { tileWidth, tileHeight } = tileSizeOf(art);
  const pixels = box.width * tileWidth * box.height * tileHeight;
  const artScale = pixels > MAX_ART_PIXELS ? Math.ceil(tileWidth / 2) : tileWidth;
  const tooLarge = pixels > 4 * MAX_ART_PIXELS;
  const flat = options.flat || (options.scale === undefined ? tooLarge : options.scale < MIN_ART_SCALE);
  const flatScale = Math.max(1, Math.min(MAX_FLAT_SCALE, Math.floor(MAX_FLAT_SIDE / Math.max(box.width, box.height))));
  const scale = options.scale ?? (flat ? flatScale : artScale);
  const cell = { width: scale, height: flat ? scale : (scale * tileHeight) / tileWidth };
  checkSize(box, cell);
  // A user's tiles and objects may be larger than a cell, and reach into the box from outside it.
  const pad = options.box && (art.theme || art.drawings) ? MAX_OVERHANG : 0;
  if (!flat) startOnSheet(art, zlib);
  const raster = flat
    ? drawnAlready(pictureOf(paintFlat(level, index, box, scale)))
    : await rasterOf(drawFloor(level, index, art, grown(box, pad)), { scale, zlib, box: { ...box, x: pad, y: pad } });
  if (!(options.lighting || options.route || options.gates || options.captions || options.refusals)) return raster;

  const picture = raster.whole();
  const canvas = { target: bitmapOfBytes(picture, picture.pixels), box, cell };
  if (options.lighting) applyLighting(canvas.target, withFalseWalls(floor), box, cell);
  if (options.route) drawRoute(canvas, options.route, index);
  if (options.gates ?? options.route) drawGates(canvas, level, index);
  if (options.captions) drawCaptions(canvas, floor);
  if (options.refusals)
    drawRefusals(
      canvas,
      options.refusals.filter((site) => site.floor === index),
    );
  return drawnAlready(picture);
}
