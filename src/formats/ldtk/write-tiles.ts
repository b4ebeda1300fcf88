// The art of a drawing's layers as LDtk's tiles, by the sheet that each comes from.
import type { Box, Point } from "../../core/geometry.ts";
import {
  createTileLayer,
  type Drawing,
  eachTileIn,
  FLIP_X,
  FLIP_Y,
  type FoundTile,
  footprintOf,
  type Image,
  type Layer,
  type ObjectLayer,
  type TileLayer,
  type Tileset,
  TRANSPOSE,
  tileFinder,
} from "../../drawing/drawing.ts";
import { outlineOf } from "../../drawing/object-geometry.ts";
import { BAKED_COLUMNS, baker, type Piece } from "./bake.ts";

/** A tileset of the project. */
export interface Sheet extends Pick<Tileset, "name" | "margin" | "spacing" | "columns" | "tiles"> {
  image(): Image;
}

/** Four numbers for each tile: its column and row in the level, its id in the sheet, and its mirror bits. */
export type TilesBySheet = Map<Sheet, number[]>;

export function tileWriter(grid: number) {
  const { bake, image } = baker(grid);
  const baked: Sheet = { name: "baked", margin: 0, spacing: 0, columns: BAKED_COLUMNS, tiles: [], image };
  const sheetByKey = new Map<string, Sheet>();

  function sheetOf({ tileset, width, height }: FoundTile): Sheet | undefined {
    const { name, image: own, margin, spacing, columns, tiles, offset } = tileset;
    if (!own || own.transparent || width !== grid || height !== grid || offset?.x || offset?.y) return undefined;
    if (columns > Math.ceil((own.width - 2 * margin) / (grid + spacing))) return undefined;
    const key = `${own.path} ${own.width} ${own.height} ${margin} ${spacing}`;
    if (!sheetByKey.has(key)) sheetByKey.set(key, { name, margin, spacing, columns, tiles, image: () => own });
    return sheetByKey.get(key);
  }

  const cellsOver = (points: Point[], margin = 0): Box => {
    const [xs, ys] = [points.map(({ x }) => x / grid), points.map(({ y }) => y / grid)];
    const [x, y] = [Math.floor(Math.min(...xs)) - margin, Math.floor(Math.min(...ys)) - margin];
    return { x, y, width: Math.ceil(Math.max(...xs)) + margin - x, height: Math.ceil(Math.max(...ys)) + margin - y };
  };

  return async function tilesOf(drawing: Drawing, layer: Layer, tints: string[]): Promise<TilesBySheet> {
    const findTile = tileFinder(drawing.tilesets);
    const bounds = footprintOf(drawing);
    const tilesBySheet: TilesBySheet = new Map();
    const add = (sheet: Sheet, pieces: Piece[], at: Point, mirrors = 0) => {
      if (!tilesBySheet.has(sheet)) tilesBySheet.set(sheet, []);
      for (const piece of pieces) {
        const [x, y] = [at.x + piece.x, at.y + piece.y];
        if (x >= 0 && y >= 0 && x < bounds.width && y < bounds.height)
          tilesBySheet.get(sheet)!.push(x, y, piece.id, mirrors);
      }
    };

    async function addTiles(tiles: TileLayer): Promise<void> {
      const numbers = new Set<number>();
      eachTileIn(tiles, bounds, (number) => numbers.add(number));
      const lookByNumber = new Map<number, [Sheet, Piece[], number]>();
      for (const number of numbers) {
        const found = findTile(number)!;
        const sheet = tints.length || number & TRANSPOSE ? undefined : sheetOf(found);
        if (sheet) {
          lookByNumber.set(number, [
            sheet,
            [{ x: 0, y: 0, id: found.id }],
            (number & FLIP_X ? 1 : 0) | (number & FLIP_Y ? 2 : 0),
          ]);
          continue;
        }
        const { x, y } = found.tileset.offset ?? { x: 0, y: 0 };
        const side = Math.max(found.width, found.height);
        const box = cellsOver([
          { x, y: grid + y - side },
          { x: x + side, y: grid + y },
        ]);
        const alone = { ...createTileLayer("", { width: 1, height: 1 }), tiles: Uint32Array.of(number) };
        lookByNumber.set(number, [baked, await bake({ ...drawing, tilesets: [found.tileset] }, alone, tints, box), 0]);
      }
      eachTileIn(tiles, bounds, (number, x, y) => {
        const [sheet, pieces, mirrors] = lookByNumber.get(number)!;
        add(sheet, pieces, { x, y }, mirrors);
      });
    }

    async function addObjects(objects: ObjectLayer): Promise<void> {
      const shown = objects.objects.filter(({ tile, visible }) => tile && visible);
      if (objects.extra?.draworder !== "index") shown.sort((a, b) => a.y - b.y);
      const piecesByLook = new Map<string, Piece[]>();
      for (const object of shown) {
        const { tileset } = findTile(object.tile!)!;
        const at = { x: Math.floor(object.x / grid), y: Math.floor(object.y / grid) };
        const alone = { ...object, x: object.x - at.x * grid, y: object.y - at.y * grid };
        const look = JSON.stringify([
          alone.tile,
          alone.x,
          alone.y,
          alone.width,
          alone.height,
          alone.rotation,
          alone.extra,
        ]);
        if (!piecesByLook.has(look)) {
          const box = cellsOver(
            outlineOf(alone, tileset),
            Math.ceil(Math.hypot(tileset.offset?.x ?? 0, tileset.offset?.y ?? 0) / grid),
          );
          piecesByLook.set(
            look,
            await bake({ ...drawing, tilesets: [tileset] }, { ...objects, objects: [alone] }, tints, box),
          );
        }
        add(baked, piecesByLook.get(look)!, at);
      }
    }

    if (layer.kind === "tiles") await addTiles(layer);
    else if (layer.kind === "objects") await addObjects(layer);
    return tilesBySheet;
  };
}
