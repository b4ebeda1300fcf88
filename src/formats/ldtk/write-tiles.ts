// The art of a drawing's layers as LDtk's tiles, by the sheet that each comes from.
import { boxOf, holds } from "../../core/boxes.ts";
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
  isBaked?: true;
  image(): Image;
}

/** Four numbers for each tile: its column and row in the level, its id in the sheet, and its mirror bits. */
export type TilesBySheet = Map<Sheet, number[]>;

export function tileWriter(grid: number) {
  const { bake, image } = baker(grid);
  const baked: Sheet = {
    name: "baked",
    isBaked: true,
    margin: 0,
    spacing: 0,
    columns: BAKED_COLUMNS,
    tiles: [],
    image,
  };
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

  /** Baked tiles are moved by `shift` cells. */
  return async function tilesOf(drawing: Drawing, layer: Layer, tints: string[], shift: Point): Promise<TilesBySheet> {
    const findTile = tileFinder(drawing.tilesets);
    const bounds = footprintOf(drawing);
    const tilesBySheet: TilesBySheet = new Map();
    const add = (sheet: Sheet, pieces: Piece[], at: Point, mirrors = 0) => {
      if (!tilesBySheet.has(sheet)) tilesBySheet.set(sheet, []);
      const from = sheet === baked ? { x: at.x + shift.x, y: at.y + shift.y } : at;
      for (const piece of pieces) {
        const [x, y] = [from.x + piece.x, from.y + piece.y];
        if (x >= 0 && y >= 0 && x < bounds.width && y < bounds.height)
          tilesBySheet.get(sheet)!.push(x, y, piece.id, mirrors);
      }
    };

    async function addTiles(tiles: TileLayer): Promise<void> {
      const numbers = new Set<number>();
      eachTileIn(tiles, bounds, (number) => numbers.add(number));
      const sheetByNumber = new Map<number, Sheet>();
      const piecesByNumber = new Map<number, Piece[]>();
      for (const number of numbers) {
        const sheet = tints.length || number & TRANSPOSE ? undefined : sheetOf(findTile(number)!);
        if (sheet) sheetByNumber.set(number, sheet);
        else piecesByNumber.set(number, await bakeTile(number));
      }
      // Each sheet is a layer of its own, so a tile that a larger one overlaps is baked too, to keep their order.
      const overlapped = new Set<number>();
      if (sheetByNumber.size && piecesByNumber.size)
        eachTileIn(tiles, bounds, (number, x, y) => {
          for (const piece of piecesByNumber.get(number) ?? [])
            if (holds(boxOf(bounds), x + piece.x, y + piece.y) && (piece.x || piece.y))
              overlapped.add((y + piece.y) * bounds.width + x + piece.x);
        });
      const alsoBaked = new Set<number>();
      if (overlapped.size)
        eachTileIn(tiles, bounds, (number, x, y) => overlapped.has(y * bounds.width + x) && alsoBaked.add(number));
      for (const number of alsoBaked)
        if (!piecesByNumber.has(number)) piecesByNumber.set(number, await bakeTile(number));
      const wholeByNumber = new Map([...numbers].map((number) => [number, [{ x: 0, y: 0, id: findTile(number)!.id }]]));
      eachTileIn(tiles, bounds, (number, x, y) => {
        const sheet = overlapped.has(y * bounds.width + x) ? undefined : sheetByNumber.get(number);
        if (sheet)
          add(sheet, wholeByNumber.get(number)!, { x, y }, (number & FLIP_X ? 1 : 0) | (number & FLIP_Y ? 2 : 0));
        else add(baked, piecesByNumber.get(number)!, { x, y });
      });
    }

    function bakeTile(number: number): Promise<Piece[]> {
      const found = findTile(number)!;
      const { x, y } = found.tileset.offset ?? { x: 0, y: 0 };
      const side = Math.max(found.width, found.height);
      const box = cellsOver([
        { x, y: grid + y - side },
        { x: x + side, y: grid + y },
      ]);
      const alone = { ...createTileLayer("", { width: 1, height: 1 }), tiles: Uint32Array.of(number) };
      return bake({ ...drawing, tilesets: [found.tileset] }, alone, tints, box);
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
