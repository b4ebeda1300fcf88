// Any orthogonal drawing as pixels, as Tiled draws it. Shapes, points and text are an editor's aids, and are left out.
import type { Box, Point, Size } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import {
  type Drawing,
  footprintOf,
  type ImageLayer,
  type Layer,
  type MapObject,
  type ObjectLayer,
  type TileLayer,
} from "../../drawing/drawing.ts";
import { anchorOf, outlineOf, rotated } from "../../drawing/object-geometry.ts";
import {
  type BandedPicture,
  type Bitmap,
  bandHeightOf,
  blit,
  bytesOfBitmap,
  copy,
  createBitmap,
  layMarks,
  marksOf,
  over,
  pixelAt,
  signedWordsOf,
} from "../bitmap.ts";
import { MAX_PICTURE_PIXELS, type Picture } from "../images.ts";
import type { Zlib } from "../png/chunks.ts";
import { type Blend, blendInto, blendOf } from "./blend.ts";
import { type Finish, type Sprite, Sprites } from "./sprites.ts";

export interface RasterOptions {
  /** Pixels across a cell. The drawing's own tile width unless given. */
  scale?: number;
  /** The cells to show. All of them unless given. */
  box?: Box;
  /** @internal */
  zlib?: Zlib;
}

/** What a layer takes from the groups round it. x and y are where the drawing's origin falls, before zooming. */
interface Pen extends Finish, Point {
  opacity: number;
  blend?: Blend;
  /** Of the whole picture. */
  size: Size;
  sprites: Sprites;
  /** Shared by the layers of one tint. */
  placed: Map<number, PlacedTile>;
  drawing: Drawing;
  /** How far above or below the foot of its cell a tile may show, before zooming. */
  reach: number;
}

/** Draws its part of the picture's rows from `top` on, as many as `target` holds. */
type Painter = (target: Bitmap, top: number) => void;

/** A picture that is ready to be drawn, whole or in bands. */
export interface Raster extends BandedPicture {
  whole(): Picture;
}

export const pictureOf = (bitmap: Bitmap): Picture => ({
  width: bitmap.width,
  height: bitmap.height,
  pixels: bytesOfBitmap(bitmap),
});

/** The size of a picture of so many cells, or an `InputError` when it would be too large. */
export function checkSize(cells: Size, cell: Size): [width: number, height: number] {
  if (!Number.isInteger(cell.width) || cell.width < 1)
    throw new InputError({ message: `the scale is ${cell.width}; it must be a whole number of pixels, 1 or more` });
  const [width, height] = [Math.max(1, cells.width * cell.width), Math.max(1, Math.round(cells.height * cell.height))];
  if (width * height <= MAX_PICTURE_PIXELS) return [width, height];
  const most = Math.floor(cell.width * Math.sqrt(MAX_PICTURE_PIXELS / (width * height)));
  const message = `this picture would be ${width}x${height}, over the limit of ${MAX_PICTURE_PIXELS} pixels; the largest scale that fits is ${most}`;
  throw new InputError({ message });
}

export const rasterize = async (drawing: Drawing, options?: RasterOptions): Promise<Picture> =>
  (await rasterOf(drawing, options)).whole();

export async function rasterOf(drawing: Drawing, options: RasterOptions = {}): Promise<Raster> {
  const { tileWidth, tileHeight, orientation } = drawing;
  if (orientation !== "orthogonal")
    throw new InputError({
      file: drawing.path,
      message: `this map is ${orientation}; only orthogonal maps can be drawn`,
    });
  const { scale = tileWidth, box = footprintOf(drawing) } = options;
  const zoom = scale / tileWidth;
  const [width, height] = checkSize(box, { width: scale, height: tileHeight * zoom });
  const painters = paintersOf(drawing.layers, {
    ...{ x: -box.x * tileWidth, y: -box.y * tileHeight, zoom, tint: [1, 1, 1, 1], opacity: 1 },
    size: { width, height },
    sprites: await new Sprites(drawing).load(options.zlib),
    placed: new Map(),
    drawing,
    reach: reachOf(drawing),
  });
  function draw(target: Bitmap, top: number): Picture {
    for (const paint of painters) paint(target, top);
    return pictureOf(target);
  }
  return {
    width,
    height,
    whole: () => draw(createBitmap(width, height), 0),
    *bands() {
      const band = createBitmap(width, Math.min(height, bandHeightOf(width, Math.ceil(tileHeight * zoom))));
      for (let top = 0; top < height; top += band.height) {
        const rows = Math.min(band.height, height - top);
        yield draw({ width, height: rows, words: band.words.subarray(0, width * rows).fill(0) }, top);
      }
    },
  };
}

/** A tile that is turned is as tall as it was wide. */
function reachOf({ tilesets }: Drawing): number {
  let [side, offset] = [0, 0];
  for (const tileset of tilesets) {
    side = Math.max(side, tileset.tileWidth, tileset.tileHeight);
    offset = Math.max(offset, Math.abs(tileset.offset?.y ?? 0));
    for (const { image, crop = image } of tileset.tiles) if (crop) side = Math.max(side, crop.width, crop.height);
  }
  return side + offset;
}

function paintersOf(layers: Layer[], outer: Pen): Painter[] {
  return layers.flatMap((layer) => {
    if (!layer.visible) return [];
    const argb = (layer.tint?.replace("#", "") ?? "").padStart(8, "f");
    const pen = {
      ...outer,
      x: outer.x + (layer.offset?.x ?? 0),
      y: outer.y + (layer.offset?.y ?? 0),
      opacity: outer.opacity * layer.opacity,
      placed: layer.tint ? new Map() : outer.placed,
      blend: blendOf(layer, outer.drawing.path) ?? outer.blend,
      tint: [2, 4, 6, 0].map(
        (at, channel) => (outer.tint[channel]! * Number.parseInt(argb.slice(at, at + 2), 16)) / 255,
      ),
    };
    if (layer.kind === "group") return paintersOf(layer.layers, pen);
    if (layer.kind === "tiles") return (target, top) => drawTiles(layer, pen, target, top);
    return layer.kind === "objects" ? objectPainters(layer, pen) : imagePainters(layer, pen);
  });
}

/** Out of 255, by way of the 256ths that Tiled keeps. */
const coverOf = (opacity: number) => (Math.floor(opacity * 256) * 255) >> 8;

function lay(target: Bitmap, bitmap: Bitmap, x: number, y: number, cover: number, { blend }: Pen): void {
  if (blend) blendInto(target, bitmap, x, y, cover, blend);
  else blit(target, bitmap, x, y, cover);
}

/** A tile's pixels and its tileset's offset. */
interface PlacedTile extends Point {
  sprite: Sprite | undefined;
  marks: Int32Array | undefined;
}

/** Marks take four times the memory of their sprite, and repay it only where that is small. */
const MAX_MARKED_PIXELS = 32 * 32;

function placedTile(number: number, pen: Pen): PlacedTile {
  const { x = 0, y = 0 } = pen.sprites.find(number)?.tileset.offset ?? {};
  const sprite = pen.sprites.ofTile(number, pen);
  const isMarked = sprite && !sprite.opaque && sprite.words.length <= MAX_MARKED_PIXELS;
  return { x, y, sprite, marks: isMarked ? marksOf(sprite, pen.size.width) : undefined };
}

function drawTiles(layer: TileLayer, pen: Pen, target: Bitmap, top: number): void {
  const { zoom, placed, reach } = pen;
  const { tileWidth, tileHeight, extra } = pen.drawing;
  const { tiles, width, height } = layer;
  const cover = coverOf(pen.opacity);
  const isPlain = cover === 255 && !pen.blend;
  const signed = signedWordsOf(target);
  const [west, north] = [pen.x + layer.x * tileWidth, pen.y + layer.y * tileHeight];
  const order = String(extra?.renderorder ?? "");
  const [upwards, westwards] = [order.endsWith("up"), order.startsWith("left")];
  // A pixel more each way allows for rounding.
  const first = Math.max(0, Math.floor(((top - 1) / zoom - reach - north) / tileHeight) - 1);
  const end = Math.min(height, Math.ceil(((top + target.height + 1) / zoom + reach - north) / tileHeight));

  function drawRow(row: number): void {
    for (let pace = 0; pace < width; pace++) {
      const column = westwards ? width - 1 - pace : pace;
      const number = tiles[row * width + column]!;
      if (number === 0) continue;
      const found = placed.get(number) ?? placed.set(number, placedTile(number, pen)).get(number)!;
      const { sprite, marks } = found;
      if (!sprite) continue;
      const x = Math.round((west + column * tileWidth + found.x) * zoom);
      const y = Math.round((north + (row + 1) * tileHeight + found.y) * zoom) - sprite.height - top;
      if (y >= target.height || y + sprite.height <= 0) continue;
      const isInside = x >= 0 && y >= 0 && x + sprite.width <= target.width && y + sprite.height <= target.height;
      if (isPlain && isInside && sprite.opaque) copy(target, sprite, x, y);
      else if (isPlain && isInside && marks) layMarks(signed, marks, y * target.width + x);
      else lay(target, sprite, x, y, cover, pen);
    }
  }
  for (let step = first; step < end; step++) drawRow(upwards ? first + end - 1 - step : step);
}

function imagePainters({ image, extra }: ImageLayer, pen: Pen): Painter[] {
  if (!image) return [];
  const bitmap = pen.sprites.ofImage(image, pen);
  const places = (at: number, length: number, limit: number, repeats: unknown) => {
    const first = Math.round(at * pen.zoom);
    if (!repeats) return [first];
    return Array.from({ length: Math.ceil(limit / length) + 2 }, (_, index) => (first % length) + (index - 1) * length);
  };
  const across = places(pen.x, bitmap.width, pen.size.width, extra?.repeatx);
  return places(pen.y, bitmap.height, pen.size.height, extra?.repeaty).map((y) => (target, top) => {
    if (y >= top + target.height || y + bitmap.height <= top) return;
    for (const x of across) lay(target, bitmap, x, y - top, coverOf(pen.opacity), pen);
  });
}

function objectPainters({ objects, extra }: ObjectLayer, pen: Pen): Painter[] {
  const shown = objects.filter(({ visible, tile }) => visible && tile);
  if (extra?.draworder !== "index") shown.sort((a, b) => a.y - b.y);
  return shown.flatMap((object) => objectPainter(object, pen) ?? []);
}

/** Each pixel of the picture takes the tile's pixel under its centre. */
function objectPainter(written: MapObject, pen: Pen): Painter | undefined {
  const { size, zoom } = pen;
  const sprite = pen.sprites.ofTile(written.tile!, { ...pen, zoom: 1 });
  if (!sprite) return undefined;
  const { tileset } = pen.sprites.find(written.tile!)!;
  const [width, height] = [written.width || sprite.width, written.height || sprite.height];
  const stretch = { x: width / sprite.width, y: height / sprite.height };
  const nudge = rotated(
    { x: (tileset.offset?.x ?? 0) * stretch.x, y: (tileset.offset?.y ?? 0) * stretch.y },
    written.rotation,
  );
  const object = { ...written, width, height, x: pen.x + written.x + nudge.x, y: pen.y + written.y + nudge.y };
  const corners = outlineOf(object, tileset);
  const reach = (axis: "x" | "y", limit: number) => {
    const ends = corners.map((corner) => corner[axis] * zoom);
    return [Math.max(0, Math.floor(Math.min(...ends))), Math.min(limit, Math.max(...ends))] as const;
  };
  const [[west, east], [north, south]] = [reach("x", size.width), reach("y", size.height)];
  const anchor = anchorOf(tileset);
  const { x: cos, y: sin } = rotated({ x: 1, y: 0 }, object.rotation);
  const cover = coverOf(pen.opacity * Number(object.extra?.opacity ?? 1));
  // A centre that falls exactly between two pixels takes the earlier one.
  const pixelOf = (place: number) => Math.ceil(place - 1e-9) - 1;
  return (target, top) => {
    for (let y = Math.max(north, top); y < Math.min(south, top + target.height); y++) {
      for (let x = west; x < east; x++) {
        const dx = (x + 0.5) / zoom - object.x;
        const dy = (y + 0.5) / zoom - object.y;
        const column = pixelOf((dx * cos + dy * sin + anchor.x * width) / stretch.x);
        const row = pixelOf((dy * cos - dx * sin + anchor.y * height) / stretch.y);
        const at = (y - top) * target.width + x;
        target.words[at] = (pen.blend ?? over)(pixelAt(sprite, column, row), target.words[at]!, cover);
      }
    }
  };
}
