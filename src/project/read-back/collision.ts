// The cells that a game's player is stopped in, by the collision layer of an exported map.
import { boxOf, fillBox } from "../../core/boxes.ts";
import type { Box, Point } from "../../core/geometry.ts";
import {
  type Drawing,
  eachTileIn,
  type FoundTile,
  INT_GRID,
  type ObjectLayer,
  TILE_NUMBER,
  type TileLayer,
  tileFinder,
  valuesOf,
} from "../../drawing/drawing.ts";
import { outlineOf } from "../../drawing/object-geometry.ts";
import { cellsUnderShapes } from "./collision-shapes.ts";

export interface Collision {
  /** For each cell: 0 where it is open, or else the place in `classes` of what blocks it. */
  blockers: Uint8Array;
  classes: string[];
  /** Cells that stop a player in some games only: a tile lacks `collides: true`, or a tile or shape is in a second layer. */
  doubtful: number[];
}

/** What one tile number does. Its box is in cells, from the cell that holds it. */
interface Blocker extends Box {
  index: number;
  isSure: boolean;
}

/** A tile may overlap a cell by this share without blocking it, which forgives rounding in a saved offset. */
const SLACK = 0.001;

/** Each layer comes with its offset in pixels. `sureOnly` leaves what is doubtful out. */
export function collisionOf(
  drawing: Drawing,
  layers: [TileLayer, Point][],
  shapes: [ObjectLayer, Point][],
  sureOnly: boolean,
): Collision {
  const frame = boxOf(drawing);
  const blockers = new Uint8Array(frame.width * frame.height);
  const classes = [""];
  const doubtful: number[] = [];
  const findTile = tileFinder(drawing.tilesets);
  // The first layer is read last, so that its classes win.
  for (const [order, [layer, offset]] of [...layers.entries()].reverse()) {
    const blockerByNumber = new Map<number, Blocker | undefined>();
    const blockerOf = (number: number): Blocker | undefined => {
      const found = findTile(number);
      const { collides } = valuesOf(found?.tile?.properties ?? []);
      if (!found || (collides === false && !found.tile?.collision?.objects.length)) return undefined;
      const name = found.tile?.class ?? "";
      if (classes.indexOf(name, 1) < 0 && classes.length < 256) classes.push(name);
      const box = cellsTouched(colliderOf(found, number, drawing), offset, drawing);
      const isSure = order === 0 && (collides === true || layer.class === INT_GRID);
      return { ...box, index: classes.indexOf(name, 1) & 255, isSure };
    };
    let last = 0;
    let blocker: Blocker | undefined;
    eachTileIn(layer, layer, (number, column, row) => {
      if (number !== last) {
        if (!blockerByNumber.has(number)) blockerByNumber.set(number, blockerOf(number));
        blocker = blockerByNumber.get(number);
        last = number;
      }
      if (!blocker || (sureOnly && !blocker.isSure)) return;
      const x = layer.x + column + blocker.x;
      const y = layer.y + row + blocker.y;
      const isInside = x >= 0 && y >= 0 && x < frame.width && y < frame.height;
      if (isInside && !blocker.isSure) doubtful.push(y * frame.width + x);
      if (isInside && blocker.width * blocker.height === 1) blockers[y * frame.width + x] = blocker.index;
      else fillBox(blockers, frame, { ...blocker, x, y }, blocker.index);
    });
  }
  for (const cell of sureOnly ? [] : cellsUnderShapes(drawing, shapes)) {
    if (blockers[cell] !== 0) continue;
    if (!classes.includes("", 1) && classes.length < 256) classes.push("");
    blockers[cell] = classes.indexOf("", 1) & 255;
    doubtful.push(cell);
  }
  return { blockers, classes, doubtful };
}

/** In pixels from the top left of its cell: the cell, or the bounds of the tile's shapes where they reach further. */
function colliderOf(found: FoundTile, number: number, { tileWidth, tileHeight }: Drawing): Point[] {
  const corners = [
    { x: 0, y: 0 },
    { x: tileWidth, y: tileHeight },
  ];
  const shapes = number === (number & TILE_NUMBER) ? (found.tile?.collision?.objects ?? []) : [];
  // A tile stands on its cell's lower left corner.
  for (const { x, y } of shapes.flatMap((shape) => outlineOf(shape)))
    corners.push({ x, y: y + tileHeight - found.height });
  const { x: across, y: down } = found.tileset.offset ?? { x: 0, y: 0 };
  return corners.map(({ x, y }) => ({ x: x + across, y: y + down }));
}

/** A player fills a cell, so a collider that lies across two blocks both. */
function cellsTouched(corners: Point[], offset: Point, { tileWidth, tileHeight }: Drawing): Box {
  const spread = (values: number[]) => {
    const first = Math.floor(values.reduce((a, b) => Math.min(a, b)) + SLACK);
    return [first, Math.ceil(values.reduce((a, b) => Math.max(a, b)) - SLACK) - first] as const;
  };
  const [x, width] = spread(corners.map((corner) => (corner.x + offset.x) / tileWidth));
  const [y, height] = spread(corners.map((corner) => (corner.y + offset.y) / tileHeight));
  return { x, y, width, height };
}
