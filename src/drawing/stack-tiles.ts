// One LDtk layer can stack tiles in a cell, fade them and push them off its grid, so it may need several of ours.
import type { Point } from "../core/geometry.ts";
import {
  createObject,
  createObjectLayer,
  createTileLayer,
  type Drawing,
  type ObjectLayer,
  type TileLayer,
} from "./drawing.ts";

/** In the level's pixels. */
export interface PlacedTile extends Point {
  number: number;
  alpha: number;
}

export interface Stacking {
  name: string;
  /** Of the tiles and of the layer's own grid, in pixels. */
  size: number;
  grid: number;
  nextId(): number;
  /** Called before each layer of cells is made. */
  spend(): void;
}

/** As few layers as show the tiles in their order. A tile that is off the grid becomes an object. */
export function stackTiles(
  tiles: Iterable<PlacedTile>,
  drawing: Drawing,
  { name, size, grid, nextId, spend }: Stacking,
) {
  const cell = drawing.tileWidth;
  const layers: (TileLayer | ObjectLayer)[] = [];
  const indicesByLook = new Map<string, number[]>();
  /** For each square of the layer's grid, how many layers lie under the next tile there. */
  const depthBySquare = new Map<number, number>();

  for (const { x, y, number, alpha } of tiles) {
    const [column, row] = [Math.floor(x / cell), Math.ceil((y + size) / cell) - 1];
    const inCell =
      x % grid === 0 && y % grid === 0 && column >= 0 && row >= 0 && column < drawing.width && row < drawing.height;
    const offset = { x: x - column * cell, y: y + size - (row + 1) * cell };
    const look = inCell ? `${alpha} ${offset.x} ${offset.y}` : `${alpha}`;
    const squares: number[] = [];
    for (let down = Math.floor(y / grid); down * grid < y + size; down++)
      for (let across = Math.floor(x / grid); across * grid < x + size; across++) squares.push(down * 0x4000 + across);
    const depth = squares.reduce((most, square) => Math.max(most, depthBySquare.get(square) ?? 0), 0);

    if (!indicesByLook.has(look)) indicesByLook.set(look, []);
    const indices = indicesByLook.get(look)!;
    // An object can share a layer with the object under it.
    let index = indices.find((each) => each >= depth - Number(!inCell));
    if (index === undefined) {
      if (inCell) spend();
      const numbered = layers.length ? `${name} ${layers.length + 1}` : name;
      const layer = inCell
        ? { ...createTileLayer(numbered, drawing), offset }
        : { ...createObjectLayer(numbered), extra: { draworder: "index" } };
      index = layers.push({ ...layer, opacity: alpha }) - 1;
      indices.push(index);
    }
    const layer = layers[index]!;
    if (layer.kind === "tiles") layer.tiles[row * drawing.width + column] = number;
    else
      layer.objects.push({
        ...createObject(nextId(), "tile", { x, y: y + size, width: size, height: size }),
        tile: number,
      });
    for (const square of squares) depthBySquare.set(square, index + 1);
  }
  return layers.length ? layers : [createTileLayer(name, drawing)];
}
