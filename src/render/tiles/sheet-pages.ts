// Unity shrinks a texture that is over 2048 pixels, and its importers then refuse the tiles. So the default sheet is cut
// across into several tilesets, in which every tile keeps its number.
import type { Image, Tileset } from "../../drawing/drawing.ts";
import { LAZY_SHEETS } from "../images.ts";
import { PAGE_HEIGHT, pagesOfSheet, SHIPPED_SHEET } from "../png/shipped-sheet.ts";

const pagesBySheet = new WeakMap<Image, Promise<Image[]>>();

async function cut(sheet: Image, pageHeight: number): Promise<Image[]> {
  const { path, width, height } = sheet;
  const packed = path === SHIPPED_SHEET ? (sheet.bytes ?? (await LAZY_SHEETS.get(sheet)!.readPng!())) : undefined;
  const files = packed && pagesOfSheet(packed, sheet);
  return Array.from({ length: Math.ceil(height / pageHeight) }, (_, page) => {
    const [top, bottom] = [page * pageHeight, Math.min(height, (page + 1) * pageHeight)];
    const content = files
      ? { bytes: files[page], embedded: true }
      : { pixels: sheet.pixels!.subarray(4 * width * top, 4 * width * bottom) };
    return { path, width, height: bottom - top, ...content };
  });
}

/** Any tileset but a tall sheet of our own is left whole. */
export async function pagesOf(tileset: Tileset): Promise<Tileset[]> {
  const { image: sheet, name, firstNumber, columns, tileHeight } = tileset;
  const isOurs = sheet && (LAZY_SHEETS.has(sheet) || sheet.path === SHIPPED_SHEET);
  if (!isOurs || sheet.height <= PAGE_HEIGHT) return [tileset];
  const rows = Math.floor(PAGE_HEIGHT / tileHeight);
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
