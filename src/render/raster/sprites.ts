// The pixels of a drawing's tiles, ready to lay down: cut out, flipped, tinted and scaled.
import {
  allLayers,
  type Drawing,
  FLIP_X,
  FLIP_Y,
  type FoundTile,
  type Image,
  TRANSPOSE,
  tileFinder,
} from "../../drawing/drawing.ts";
import { type Bitmap, crop, flipX, flipY, isOpaque, paint, resize, transpose } from "../bitmap.ts";
import { bitmapOf, LAZY_SHEETS } from "../images.ts";
import type { Zlib } from "../png/chunks.ts";
import { SHIPPED_SHEET } from "../png/shipped-sheet.ts";

/** What is done to every tile of a layer. `tint` multiplies red, green, blue and alpha, each from 0 to 1. */
export interface Finish {
  zoom: number;
  tint: number[];
}

export interface Sprite extends Bitmap {
  /** No pixel lets anything through. */
  opaque: boolean;
}

const MAX_KEPT_SPRITES = 20_000;
const spritesByImage = new WeakMap<Bitmap | Image, Map<string, Sprite>>();

export class Sprites {
  readonly find: (number: number) => FoundTile | undefined;
  private readonly drawing: Drawing;
  private readonly bitmaps = new Map<Image, Bitmap>();

  constructor(drawing: Drawing) {
    this.drawing = drawing;
    this.find = tileFinder(drawing.tilesets);
  }

  async load(zlib?: Zlib): Promise<this> {
    const { tilesets, layers } = this.drawing;
    const owners = [...tilesets, ...tilesets.flatMap(({ tiles }) => tiles), ...allLayers(layers)];
    for (const owner of owners)
      if ("image" in owner && owner.image && !LAZY_SHEETS.has(owner.image))
        this.bitmaps.set(owner.image, await bitmapOf(owner.image, zlib));
    // Where drawn rooms have had the shipped sheet unpacked, its tiles need not be painted.
    const shipped = [...this.bitmaps].find(([{ path }]) => path === SHIPPED_SHEET)?.[1];
    for (const { image } of tilesets)
      if (shipped && image?.path === SHIPPED_SHEET && LAZY_SHEETS.has(image)) this.bitmaps.set(image, shipped);
    return this;
  }

  ofImage(image: Image, finish: Finish): Bitmap {
    return finished(this.bitmaps.get(image)!, finish);
  }

  /** An animated tile shows its first frame. */
  ofTile(number: number, finish: Finish): Sprite | undefined {
    const named = this.find(number);
    const frame = named?.tile?.animation?.[0];
    const found = frame ? this.find(named!.tileset.firstNumber + frame.tile) : named;
    const image = found?.tile?.image ?? found?.tileset.image;
    if (!found || !image) return undefined;
    const { tileset, id, width, height } = found;
    const sheet = this.bitmaps.get(image);
    const { margin, spacing, columns } = tileset;
    const { x, y } = found.tile?.image
      ? (found.tile.crop ?? { x: 0, y: 0 })
      : { x: margin + (id % columns) * (width + spacing), y: margin + Math.floor(id / columns) * (height + spacing) };
    const kept = spritesByImage.get(sheet ?? image) ?? new Map<string, Sprite>();
    spritesByImage.set(sheet ?? image, kept);
    const key = `${x} ${y} ${width} ${height} ${number >>> 29} ${finish.zoom} ${finish.tint}`;
    if (!kept.has(key)) {
      let bitmap = sheet ? crop(sheet, { x, y, width, height }) : LAZY_SHEETS.get(image)!.paintTile(id);
      if (number & TRANSPOSE) bitmap = transpose(bitmap);
      if (number & FLIP_X) bitmap = flipX(bitmap);
      if (number & FLIP_Y) bitmap = flipY(bitmap);
      bitmap = finished(bitmap, finish);
      if (kept.size >= MAX_KEPT_SPRITES) kept.clear();
      kept.set(key, { ...bitmap, opaque: isOpaque(bitmap) });
    }
    return kept.get(key);
  }
}

function finished(source: Bitmap, { zoom, tint }: Finish): Bitmap {
  const [width, height] = [source.width, source.height].map((side) => Math.max(1, Math.round(side * zoom)));
  const sized = (zoom < 1 ? averaged : resize)(source, width!, height!);
  if (tint.every((share) => share === 1)) return sized;
  const tinted = (color: number) =>
    tint.reduce(
      (sum, share, channel) => sum | (Math.round(((color >>> (8 * channel)) & 255) * share) << (8 * channel)),
      0,
    );
  return { ...sized, words: sized.words.map(tinted) };
}

/** Shrinks without losing thin lines. */
function averaged(source: Bitmap, width: number, height: number): Bitmap {
  const [across, down] = [source.width / width, source.height / height];
  return paint(width, height, (x, y) => {
    let [red, green, blue, alpha, count] = [0, 0, 0, 0, 0];
    for (let row = Math.floor(y * down); row < Math.min(source.height, (y + 1) * down); row++) {
      for (let column = Math.floor(x * across); column < Math.min(source.width, (x + 1) * across); column++) {
        const color = source.words[row * source.width + column]!;
        const weight = color >>> 24;
        red += (color & 255) * weight;
        green += ((color >>> 8) & 255) * weight;
        blue += ((color >>> 16) & 255) * weight;
        alpha += weight;
        count++;
      }
    }
    return (red / alpha) | ((green / alpha) << 8) | ((blue / alpha) << 16) | ((alpha / count) << 24);
  });
}
