// Finds the things that a drawing's tiles show, in the drawing's own cells.
import { boxOf, holds } from "../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE, type Point } from "../core/geometry.ts";
import {
  type Drawing,
  eachTileIn,
  FLIP_X,
  FLIP_Y,
  footprintOf,
  INT_GRID,
  type Layer,
  type ObjectLayer,
  type TileLayer,
  TRANSPOSE,
  tileFinder,
} from "../drawing/drawing.ts";
import { THING_TYPES } from "../drawing/drawn-things.ts";
import { offsetsOf } from "../drawing/layer-offsets.ts";
import { fold, roleOf } from "../drawing/layer-roles.ts";
import { cellsUnder, outlineOf } from "../drawing/object-geometry.ts";
import type { FigureFinder, TileFigure } from "./tile-figures.ts";

export interface Sighting extends Box {
  figure: TileFigure;
  /** The figure's own, after the flips of its tiles. */
  sides: number[];
}

/** Where the flags of a tile number take a step. */
function flipped({ x, y }: Point, number: number): Point {
  const [east, south] = number & TRANSPOSE ? [y, x] : [x, y];
  return { x: number & FLIP_X ? -east : east, y: number & FLIP_Y ? -south : south };
}

function sidesOf({ sides }: TileFigure, number: number, quarters = 0): number[] {
  return sides.map((side) => {
    const { x, y } = flipped({ x: DX_BY_SIDE[side]!, y: DY_BY_SIDE[side]! }, number);
    return ((x ? 2 - x : 1 + y) + quarters) & 3;
  });
}

export function boundsOfCells(cells: Point[]): Box {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

function shownLayers(layers: Layer[]): Layer[] {
  return layers
    .filter((layer) => layer.visible || layer.class === INT_GRID)
    .flatMap((layer) => (layer.kind === "group" ? shownLayers(layer.layers) : layer));
}

export function sightingsIn(drawing: Drawing, figuresOf: FigureFinder): Sighting[] {
  const { tileWidth, tileHeight } = drawing;
  const footprint = footprintOf(drawing);
  const findTile = tileFinder(drawing.tilesets);
  const offsetByLayer = offsetsOf(drawing.layers);

  function find(number: number) {
    const found = findTile(number);
    if (!found) return undefined;
    const { tileset, id } = found;
    const figure = figuresOf(tileset, drawing).get(id);
    return figure && { ...found, figure, part: figure.parts.find((part) => part.id === id)! };
  }

  /** Each tile says where its whole picture must lie, and tiles that agree are one thing, on whatever layers. */
  const groups = new Map<string, { whole: Sighting; cells: Point[] }>();
  function readTiles(layer: TileLayer, offset: Point): void {
    const shift = { x: Math.round(offset.x / tileWidth), y: Math.round(offset.y / tileHeight) };
    const isOverhead = roleOf(layer.name) === "fringe";
    eachTileIn({ ...layer, x: layer.x + shift.x, y: layer.y + shift.y }, footprint, (number, x, y) => {
      const found = find(number);
      if (!found) return;
      const { figure, part } = found;
      // What is overhead is the top of a tall thing, unless that thing hangs.
      if (isOverhead && figure.mount !== "ceiling") return;
      if (!figure.mount && !holds(boxOf(figure), part.x, part.y)) return;
      const corners = [
        { x: -part.x, y: -part.y },
        { x: figure.width - 1 - part.x, y: figure.height - 1 - part.y },
      ].map((corner) => flipped(corner, number));
      const box = boundsOfCells(corners.map((corner) => ({ x: x + corner.x, y: y + corner.y })));
      if (found.width > tileWidth || found.height > tileHeight) Object.assign(box, { x, y: y + 1 - box.height });
      const key = `${found.tileset.firstNumber + figure.parts[0]!.id} ${number >>> 28} ${box.x} ${box.y}`;
      if (!groups.has(key)) groups.set(key, { whole: { ...box, figure, sides: sidesOf(figure, number) }, cells: [] });
      groups.get(key)!.cells.push({ x, y });
    });
  }

  const sightings: Sighting[] = [];
  function readObjects({ objects }: ObjectLayer, offset: Point): void {
    for (const object of objects) {
      const found = object.visible && find(object.tile ?? 0);
      // An object with the class of a thing is among the level's own.
      if (!found || THING_TYPES.includes(fold(object.class || found.tile?.class || ""))) continue;
      const { figure, tileset, part } = found;
      if (!holds(boxOf(figure), part.x, part.y)) continue;
      const box = cellsUnder(
        outlineOf(object, tileset).map(({ x, y }) => ({
          x: (x + offset.x) / tileWidth - footprint.x,
          y: (y + offset.y) / tileHeight - footprint.y,
        })),
      );
      const quarters = Math.round(object.rotation / 90);
      const height = quarters & 1 ? box.height : Math.min(box.height, figure.height);
      const sides = sidesOf(figure, object.tile!, quarters);
      sightings.push({ ...box, y: box.y + box.height - height, height, figure, sides });
    }
  }

  for (const layer of shownLayers(drawing.layers)) {
    if (layer.kind === "tiles") readTiles(layer, offsetByLayer.get(layer)!);
    if (layer.kind === "objects") readObjects(layer, offsetByLayer.get(layer)!);
  }
  for (const { whole, cells } of groups.values()) {
    const { figure } = whole;
    const standing = figure.parts.filter(({ x, y }) => holds(boxOf(figure), x, y));
    const isWhole = cells.length >= standing.length || (figure.mount && !figure.isGuessed);
    sightings.push(isWhole ? whole : { ...whole, ...boundsOfCells(cells) });
  }
  return sightings;
}
