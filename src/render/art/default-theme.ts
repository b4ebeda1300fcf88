import type { Theme } from "../../content/theme.ts";
import type { Size } from "../../core/geometry.ts";
import type { Tileset } from "../../drawing/drawing.ts";
import { type Bitmap, bytesOfBitmap, copy, createBitmap, resize } from "../bitmap.ts";
import { LAZY_SHEETS } from "../images.ts";
import { SHIPPED_SHEET } from "../png/shipped-sheet.ts";
import { TILE } from "./art-source.ts";
import { Painter } from "./painter.ts";
import { SHEET_COLUMNS } from "./sheet.ts";
import { readShippedPng } from "./shipped-png.ts";

/** Tiles of one size, each painted only when it is asked for. */
export interface LazyTiles extends Size {
  columns: number;
  count: number;
  paintTile(id: number): Bitmap;
  /** Called before the whole sheet is painted. */
  beforeAll?(): void;
}

export function lazyTileset(name: string, tiles: LazyTiles): Tileset & Required<Pick<Tileset, "image">> {
  const { width: tileWidth, height: tileHeight, columns, count } = tiles;
  const rows = Math.ceil(count / columns);
  const paintTile = (id: number) => resize(tiles.paintTile(id), tileWidth, tileHeight);
  function paint(): Uint8Array {
    tiles.beforeAll?.();
    const sheet = createBitmap(image.width, image.height);
    for (let id = 0; id < count; id++)
      copy(sheet, paintTile(id), (id % columns) * tileWidth, Math.floor(id / columns) * tileHeight);
    return bytesOfBitmap(sheet);
  }
  let pixels: Uint8Array | undefined;
  const image = {
    path: `${name}.png`,
    width: columns * tileWidth,
    height: rows * tileHeight,
    get pixels() {
      pixels ??= paint();
      return pixels;
    },
  };
  LAZY_SHEETS.set(image, { paintTile });
  const grid = { tileWidth, tileHeight, margin: 0, spacing: 0, columns, tileCount: columns * rows };
  return { firstNumber: 1, name, ...grid, image, tiles: [], wangSets: [], properties: [] };
}

/** The painter's sheet. */
export const tilesetOf = (painter: Painter, name: string, tile: Size = { width: TILE, height: TILE }) =>
  lazyTileset(name, {
    ...tile,
    columns: SHEET_COLUMNS,
    count: SHEET_COLUMNS * painter.sheet.rows,
    paintTile: (id) => painter.sheet.paintTile(id),
    beforeAll: () => painter.finish(),
  });

let painted: { painter: Painter; theme: Omit<Theme, "tilesets"> } | undefined;
const themeBySize = new Map<string, Theme>();

/** The default art, stretched where it must stand beside tiles of another size. Treat it as read-only. */
export function defaultTheme(tileWidth = TILE, tileHeight = TILE): Theme {
  const size = `${tileWidth}x${tileHeight}`;
  if (!painted) {
    const painter = new Painter();
    painted = { painter, theme: painter.theme() };
  }
  if (!themeBySize.has(size)) {
    const tileset = tilesetOf(painted.painter, `undercroft-${size}`, { width: tileWidth, height: tileHeight });
    if (tileWidth === TILE && tileHeight === TILE) {
      // At this size it is the designers' sheet, which is ready packed.
      tileset.image.path = SHIPPED_SHEET;
      LAZY_SHEETS.get(tileset.image)!.readPng = readShippedPng;
    }
    themeBySize.set(size, { ...painted.theme, tileWidth, tileHeight, tilesets: [tileset] });
  }
  return themeBySize.get(size)!;
}
