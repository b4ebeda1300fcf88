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
  type Bitmap,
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
  target: Bitmap;
  sprites: Sprites;
  drawing: Drawing;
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

export async function rasterize(drawing: Drawing, options: RasterOptions = {}): Promise<Picture> {
  const { tileWidth, tileHeight, orientation } = drawing;
  if (orientation !== "orthogonal")
    throw new InputError({
      file: drawing.path,
      message: `this map is ${orientation}; only orthogonal maps can be drawn`,
    });
  const { scale = tileWidth, box = footprintOf(drawing) } = options;
  const zoom = scale / tileWidth;
  const target = createBitmap(...checkSize(box, { width: scale, height: tileHeight * zoom }));
  const sprites = await new Sprites(drawing).load(options.zlib);
  const origin = { x: -box.x * tileWidth, y: -box.y * tileHeight };
  drawLayers(drawing.layers, { target, sprites, drawing, zoom, tint: [1, 1, 1, 1], opacity: 1, ...origin });
  return pictureOf(target);
}

function drawLayers(layers: Layer[], outer: Pen): void {
  for (const layer of layers) {
    if (!layer.visible) continue;
    const argb = (layer.tint?.replace("#", "") ?? "").padStart(8, "f");
    const pen = {
      ...outer,
      x: outer.x + (layer.offset?.x ?? 0),
      y: outer.y + (layer.offset?.y ?? 0),
      opacity: outer.opacity * layer.opacity,
      blend: blendOf(layer, outer.drawing.path) ?? outer.blend,
      tint: [2, 4, 6, 0].map(
        (at, channel) => (outer.tint[channel]! * Number.parseInt(argb.slice(at, at + 2), 16)) / 255,
      ),
    };
    if (layer.kind === "group") drawLayers(layer.layers, pen);
    else if (layer.kind === "tiles") drawTiles(layer, pen);
    else if (layer.kind === "objects") drawObjects(layer, pen);
    else drawImage(layer, pen);
  }
}

/** Out of 255, by way of the 256ths that Tiled keeps. */
const coverOf = (opacity: number) => (Math.floor(opacity * 256) * 255) >> 8;

function lay(bitmap: Bitmap, x: number, y: number, cover: number, { target, blend }: Pen): void {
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
  return { x, y, sprite, marks: isMarked ? marksOf(sprite, pen.target.width) : undefined };
}

function drawTiles(layer: TileLayer, pen: Pen): void {
  const { target, zoom, drawing } = pen;
  const cover = coverOf(pen.opacity);
  const isPlain = cover === 255 && !pen.blend;
  const signed = signedWordsOf(target);
  const placed = new Map<number, PlacedTile>();
  const [west, north] = [pen.x + layer.x * drawing.tileWidth, pen.y + layer.y * drawing.tileHeight];

  function drawTile(number: number, column: number, row: number): void {
    if (!placed.has(number)) placed.set(number, placedTile(number, pen));
    const found = placed.get(number)!;
    const { sprite, marks } = found;
    if (!sprite) return;
    const x = Math.round((west + column * drawing.tileWidth + found.x) * zoom);
    const y = Math.round((north + (row + 1) * drawing.tileHeight + found.y) * zoom) - sprite.height;
    const isInside = x >= 0 && y >= 0 && x + sprite.width <= target.width && y + sprite.height <= target.height;
    if (isPlain && isInside && sprite.opaque) copy(target, sprite, x, y);
    else if (isPlain && isInside && marks) layMarks(signed, marks, y * target.width + x);
    else lay(sprite, x, y, cover, pen);
  }
  eachInOrder(layer, String(drawing.extra?.renderorder ?? ""), drawTile);
}

function eachInOrder(
  { tiles, width, height }: TileLayer,
  order: string,
  visit: (number: number, column: number, row: number) => void,
): void {
  const [upwards, westwards] = [order.endsWith("up"), order.startsWith("left")];
  for (let step = 0; step < height; step++) {
    const row = upwards ? height - 1 - step : step;
    for (let pace = 0; pace < width; pace++) {
      const column = westwards ? width - 1 - pace : pace;
      if (tiles[row * width + column] !== 0) visit(tiles[row * width + column]!, column, row);
    }
  }
}

function drawImage({ image, extra }: ImageLayer, pen: Pen): void {
  if (!image) return;
  const bitmap = pen.sprites.ofImage(image, pen);
  const places = (at: number, length: number, limit: number, repeats: unknown) => {
    const first = Math.round(at * pen.zoom);
    if (!repeats) return [first];
    return Array.from({ length: Math.ceil(limit / length) + 2 }, (_, index) => (first % length) + (index - 1) * length);
  };
  for (const y of places(pen.y, bitmap.height, pen.target.height, extra?.repeaty))
    for (const x of places(pen.x, bitmap.width, pen.target.width, extra?.repeatx))
      lay(bitmap, x, y, coverOf(pen.opacity), pen);
}

function drawObjects({ objects, extra }: ObjectLayer, pen: Pen): void {
  const shown = objects.filter(({ visible, tile }) => visible && tile);
  if (extra?.draworder !== "index") shown.sort((a, b) => a.y - b.y);
  for (const object of shown) drawTileObject(object, pen);
}

/** Each pixel of the picture takes the tile's pixel under its centre. */
function drawTileObject(written: MapObject, pen: Pen): void {
  const { target, zoom } = pen;
  const sprite = pen.sprites.ofTile(written.tile!, { ...pen, zoom: 1 });
  if (!sprite) return;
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
  const [[west, east], [north, south]] = [reach("x", target.width), reach("y", target.height)];
  const anchor = anchorOf(tileset);
  const { x: cos, y: sin } = rotated({ x: 1, y: 0 }, object.rotation);
  const cover = coverOf(pen.opacity * Number(object.extra?.opacity ?? 1));
  // A centre that falls exactly between two pixels takes the earlier one.
  const pixelOf = (place: number) => Math.ceil(place - 1e-9) - 1;
  for (let y = north; y < south; y++) {
    for (let x = west; x < east; x++) {
      const dx = (x + 0.5) / zoom - object.x;
      const dy = (y + 0.5) / zoom - object.y;
      const column = pixelOf((dx * cos + dy * sin + anchor.x * width) / stretch.x);
      const row = pixelOf((dy * cos - dx * sin + anchor.y * height) / stretch.y);
      const at = y * target.width + x;
      target.words[at] = (pen.blend ?? over)(pixelAt(sprite, column, row), target.words[at]!, cover);
    }
  }
}
