// Stamps drawings into another: rooms, prefabs and pre-placed rooms alike.
import { boxOf, holds } from "../core/boxes.ts";
import type { Box, Orientation, Point, Size } from "../core/geometry.ts";
import { InputError } from "../core/input-error.ts";
import { type Cut, cutWalls } from "./cut-walls.ts";
import {
  allLayers,
  allObjects,
  type Drawing,
  highestObjectId,
  type ObjectLayer,
  type Property,
  type TileLayer,
  tileFinder,
} from "./drawing.ts";
import { roleOf } from "./layer-roles.ts";
import { cellsUnder, outlineOf } from "./object-geometry.ts";
import { type LayerPair, mergeLayers, tilesetMerger } from "./stamp-merge.ts";
import { orientDrawing } from "./stamp-orient.ts";

/** A `Stamp` of a floor, with its drawing. x and y are the top left of the oriented footprint, in cells. */
export interface Placement extends Point, Orientation {
  drawing: Drawing;
  /** What was there shows wherever the drawing is empty, and its ground shows through the rest. */
  keepTerrain?: boolean;
  /** Boxes, in the target's cells, that stay as they were. */
  openings?: Box[];
  /** Those of the openings that are drawn in its own tiles instead. */
  cuts?: Cut[];
}

/** A drawing in one orientation, with the target's tile numbers. */
interface Prepared extends Size {
  pairs: LayerPair[];
  /** 1 where it shows a tile, other than one that hangs overhead. */
  painted: Uint8Array;
  /** An object is clipped along with one cell: the nearest to its middle. */
  objects: { id: number; cell: Point }[];
}

/**
 * Stamps into a finite `target`, in place and clipped to it. The tiles that it already has are cleared under each
 * stamp, so stamp after drawing the terrain and before drawing things. One stamp never clears another.
 */
export function stampDrawings(target: Drawing, placements: Placement[]): void {
  const terrain = allLayers(target.layers).filter((layer) => layer.kind === "tiles");
  const aboveGround = terrain.filter((layer) => roleOf(layer.name) !== "ground");
  const prepare = preparer(target);
  const stamps = placements.map((placement) => {
    const prepared = prepare(placement);
    return { placement, prepared, cells: cellsOf(placement, prepared, target) };
  });
  for (const { placement, prepared, cells } of stamps) {
    for (const layer of placement.keepTerrain ? aboveGround : terrain)
      for (let from = 0; from < cells.length; from++)
        if (cells[from]! >= 0 && (!placement.keepTerrain || prepared.painted[from])) layer.tiles[cells[from]!] = 0;
  }
  // The id of an object that was deleted is not given out again: a property may still point at it.
  let lastId = Math.max(highestObjectId(target.layers), (Number(target.extra?.nextobjectid) || 1) - 1);
  for (const { placement, prepared, cells } of stamps) {
    const kept = prepared.objects.filter(({ cell }) => landsOn(target, placement, cell));
    const freshIds = new Map(kept.map(({ id }) => [id, ++lastId]));
    for (const [from, into] of prepared.pairs) {
      if (from.kind === "tiles") copyTiles(from, into as TileLayer, cells);
      else copyObjects(from, into as ObjectLayer, placement, freshIds, target);
    }
    if (placement.cuts?.length) drawCuts(placement, prepared, target, terrain);
  }
}

function drawCuts(placement: Placement, prepared: Prepared, target: Drawing, terrain: TileLayer[]): void {
  const intoByLayer = new Map(prepared.pairs.filter(([{ kind }]) => kind === "tiles") as [TileLayer, TileLayer][]);
  const patches = cutWalls([...intoByLayer.keys()], prepared, placement.cuts!, target.tilesets);
  const changes = [...patches].flatMap(([layer, patch]) =>
    [...patch].flatMap(([from, tile]) => {
      const [x, y] = [from % prepared.width, Math.floor(from / prepared.width)];
      if (!landsOn(target, placement, { x, y })) return [];
      const isCut = placement.cuts!.some((cut) => holds(cut, x, y));
      return { layer, tile, isCut, cell: (placement.y + y) * target.width + placement.x + x };
    }),
  );
  for (const { cell, isCut } of changes) if (isCut) for (const { tiles } of terrain) tiles[cell] = 0;
  for (const { layer, cell, tile } of changes) intoByLayer.get(layer)!.tiles[cell] = tile;
}

/** Throws an `InputError` for a drawing whose cells are not the size of the target's. */
export function checkTileSize(drawing: Drawing, target: Pick<Drawing, "tileWidth" | "tileHeight" | "path">): void {
  if (drawing.tileWidth === target.tileWidth && drawing.tileHeight === target.tileHeight) return;
  const sizeOf = ({ tileWidth, tileHeight }: typeof target) => `${tileWidth}x${tileHeight}`;
  const message = `its tiles are ${sizeOf(drawing)} pixels, but those of ${target.path ?? "the level"} are ${sizeOf(target)}; a level has one tile size`;
  throw new InputError({ file: drawing.path, message });
}

function preparer(target: Drawing): (placement: Placement) => Prepared {
  const mergeTilesets = tilesetMerger(target);
  const preparedByDrawing = new Map<Drawing, Prepared[]>();

  function prepare({ drawing, turn, mirror }: Placement): Prepared {
    checkTileSize(drawing, target);
    if (turn & 1 && drawing.tileWidth !== drawing.tileHeight)
      throw new InputError({
        file: drawing.path,
        message: "its tiles are not square, so it cannot be turned by a quarter",
      });
    const { width, height, tilesets, layers } = orientDrawing(drawing, { turn, mirror });
    const renumber = mergeTilesets(tilesets);
    const pairs = mergeLayers(layers, target.layers, target);
    const painted = new Uint8Array(width * height);
    for (const [layer] of pairs) {
      if (layer.kind !== "tiles") continue;
      const covers = layer.visible && roleOf(layer.name) !== "fringe";
      for (let cell = 0; cell < painted.length; cell++) {
        if (layer.tiles[cell] === 0) continue;
        layer.tiles[cell] = renumber(layer.tiles[cell]!);
        if (covers) painted[cell] = 1;
      }
    }
    const findTile = tileFinder(tilesets);
    const objects = allObjects(layers).map((object) => {
      const outline = outlineOf(object, findTile(object.tile ?? 0)?.tileset);
      const box = cellsUnder(outline.map(({ x, y }) => ({ x: x / target.tileWidth, y: y / target.tileHeight })));
      const middle = (start: number, length: number, limit: number) =>
        Math.max(0, Math.min(limit - 1, start + (length >> 1)));
      object.tile &&= renumber(object.tile);
      return { id: object.id, cell: { x: middle(box.x, box.width, width), y: middle(box.y, box.height, height) } };
    });
    return { width, height, pairs, painted, objects };
  }

  return (placement) => {
    const byOrientation = preparedByDrawing.get(placement.drawing) ?? [];
    preparedByDrawing.set(placement.drawing, byOrientation);
    const index = placement.turn + (placement.mirror ? 4 : 0);
    byOrientation[index] ??= prepare(placement);
    return byOrientation[index];
  };
}

const landsOn = (target: Size, at: Point, cell: Point) => holds(boxOf(target), at.x + cell.x, at.y + cell.y);

/** For each cell of a stamp, the target's cell, or -1 where it is clipped or opened. */
function cellsOf(placement: Placement, { width, height }: Size, target: Size): Int32Array {
  const bounds = boxOf(target);
  const cells = new Int32Array(width * height);
  for (let y = placement.y, from = 0; y < placement.y + height; y++) {
    for (let x = placement.x; x < placement.x + width; x++, from++) {
      const stamped = holds(bounds, x, y) && !placement.openings?.some((opening) => holds(opening, x, y));
      cells[from] = stamped ? y * target.width + x : -1;
    }
  }
  return cells;
}

function copyTiles({ tiles }: TileLayer, into: TileLayer, cells: Int32Array): void {
  for (let from = 0; from < cells.length; from++)
    if (tiles[from] !== 0 && cells[from]! >= 0) into.tiles[cells[from]!] = tiles[from]!;
}

function copyObjects(
  from: ObjectLayer,
  into: ObjectLayer,
  at: Point,
  freshIds: Map<number, number>,
  target: Drawing,
): void {
  for (const object of from.objects) {
    if (!freshIds.has(object.id)) continue;
    const x = object.x + at.x * target.tileWidth;
    const y = object.y + at.y * target.tileHeight;
    const properties = redirected(object.properties, (id) => freshIds.get(id) ?? 0);
    into.objects.push({ ...object, id: freshIds.get(object.id)!, x, y, properties, template: undefined });
  }
}

function redirected(properties: Property[], newId: (id: number) => number): Property[] {
  return properties.map((property) => {
    if (Array.isArray(property.value)) return { ...property, value: redirected(property.value, newId) };
    return property.type === "object" ? { ...property, value: newId(property.value as number) } : property;
  });
}
