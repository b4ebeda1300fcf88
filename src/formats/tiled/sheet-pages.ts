// Unity shrinks a texture that is over 2048 pixels, and SuperTiled2Unity then refuses its tiles. So the default sheet is
// cut across into several tilesets, in which every tile keeps its number.
import { SHIPPED } from "../../core/files.ts";
import type { Image, Tileset } from "../../drawing/drawing.ts";
import { bytesOfBitmap } from "../../render/bitmap.ts";
import { bitmapOf, encodePng, LAZY_SHEETS } from "../../render/images.ts";

const MAX_TEXTURE_SIDE = 2048;

const pagesBySheet = new WeakMap<Image, Promise<Image[]>>();

async function cut(sheet: Image, pageHeight: number): Promise<Image[]> {
  const { path, width, height } = sheet;
  const bytes = await LAZY_SHEETS.get(sheet)?.readPng?.();
  const { words } = await bitmapOf(bytes ? { path, width, height, bytes } : sheet);
  const pages: Image[] = [];
  for (let top = 0; top < height; top += pageHeight) {
    const size = { width, height: Math.min(pageHeight, height - top) };
    const pixels = bytesOfBitmap({ ...size, words: words.slice(top * width, (top + size.height) * width) });
    pages.push({ path, ...size, bytes: await encodePng({ ...size, pixels }), embedded: true });
  }
  return pages;
}

/** Any tileset but a tall sheet of our own is left whole. */
export async function pagesOf(tileset: Tileset): Promise<Tileset[]> {
  const { image: sheet, name, firstNumber, columns, tileHeight } = tileset;
  const isOurs = sheet && (LAZY_SHEETS.has(sheet) || sheet.path.startsWith(SHIPPED));
  if (!isOurs || sheet.height <= MAX_TEXTURE_SIDE) return [tileset];
  const rows = Math.floor(MAX_TEXTURE_SIDE / tileHeight);
  if (!pagesBySheet.has(sheet)) pagesBySheet.set(sheet, cut(sheet, rows * tileHeight));
  return (await pagesBySheet.get(sheet)!).map((image, page) => {
    const [first, tileCount] = [page * rows * columns, (image.height / tileHeight) * columns];
    const isHere = (id: number) => id >= first && id < first + tileCount;
    return {
      ...tileset,
      name: page ? `${name}-page-${page + 1}` : name,
      firstNumber: firstNumber + first,
      tileCount,
      image,
      tiles: tileset.tiles.filter(({ id }) => isHere(id)).map((tile) => ({ ...tile, id: tile.id - first })),
      wangSets: page
        ? []
        : tileset.wangSets.map((set) => ({ ...set, tiles: set.tiles.filter(({ tile }) => isHere(tile)) })),
    };
  });
}
