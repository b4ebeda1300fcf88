// Walls that are drawn from a Wang set share a layer with the ground, so the layer says which of its colours they are.
import { boxOf } from "../core/boxes.ts";
import type { Point } from "../core/geometry.ts";
import { DX_BY_BIT, DY_BY_BIT } from "../grid/neighbours.ts";
import {
  type Drawing,
  eachTileIn,
  FLIP_X,
  FLIP_Y,
  type Property,
  propertiesOf,
  type TileLayer,
  TRANSPOSE,
  tileFinder,
  valuesOf,
} from "./drawing.ts";

/** `colors` count from 1, in the order of the set. */
export const blendProperties = (set: string, colors: number[]): Property[] =>
  propertiesOf(colors.length ? { wangSet: set, solidColors: [...new Set(colors)].join() } : {});

/** The slot of a tile that lies at its north-west corner, once it is flipped. */
function northWestOf(number: number): number {
  const [across, down] = [number & FLIP_X ? 1 : -1, number & FLIP_Y ? 1 : -1];
  const [x, y] = number & TRANSPOSE ? [down, across] : [across, down];
  return DX_BY_BIT.findIndex((dx, slot) => dx === x && DY_BY_BIT[slot] === y);
}

/** Visits the cells that such a layer shows in a solid colour. Any other layer has none. `offset` is in pixels. */
export function eachBlendWall(drawing: Drawing, layer: TileLayer, offset: Point, visit: (cell: number) => void): void {
  const { wangSet, solidColors } = valuesOf(layer.properties);
  if (solidColors === undefined) return;
  const solid = String(solidColors).split(",").map(Number);
  const [x, y] = [offset.x / drawing.tileWidth, offset.y / drawing.tileHeight];
  const findTile = tileFinder(drawing.tilesets);
  function isSolid(number: number): boolean {
    const found = findTile(number);
    const set = found?.tileset.wangSets.find(({ name }) => name === String(wangSet ?? ""));
    const slots = set?.tiles.find(({ tile }) => tile === found!.id)?.wangId ?? [];
    // On a layer that is shifted by half a tile, a tile's north-west corner is the middle of its cell.
    return x % 1 ? solid.includes(slots[northWestOf(number)]!) : slots.some((color) => solid.includes(color));
  }
  const solidByNumber = new Map<number, boolean>();
  const placed = { ...layer, x: layer.x + Math.floor(x), y: layer.y + Math.floor(y) };
  eachTileIn(placed, boxOf(drawing), (number, column, row) => {
    if (!solidByNumber.has(number)) solidByNumber.set(number, isSolid(number));
    if (solidByNumber.get(number)) visit(row * drawing.width + column);
  });
}
