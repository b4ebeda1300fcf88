// The layers of a map that is being filled: what they hold, erasing them, and adding to them. Boxes are in its cells.

import { fillBox, spanning } from "../../core/boxes.ts";
import type { Box, Point } from "../../core/geometry.ts";
import {
  allLayers,
  type Drawing,
  eachTileIn,
  footprintOf,
  type Layer,
  type MapObject,
  type TileLayer,
  tileFinder,
} from "../../drawing/drawing.ts";
import { cellsUnder, outlineOf } from "../../drawing/object-geometry.ts";
import { stampDrawings } from "../../drawing/stamp.ts";

/** What a cell holds, as flags. */
export const HAS_TILE = 1;
export const HAS_OBJECT = 2;

const tileLayersOf = ({ layers }: Drawing) => allLayers(layers).filter((layer) => layer.kind === "tiles");

/** Keeps the objects for which `keep`, given the cells under each, is true. */
function siftObjects(drawing: Drawing, keep: (cells: Box) => boolean): void {
  const findTile = tileFinder(drawing.tilesets);
  const sift = (layers: Layer[], around: Point) => {
    for (const layer of layers) {
      const offset = { x: around.x + (layer.offset?.x ?? 0), y: around.y + (layer.offset?.y ?? 0) };
      const inCells = ({ x, y }: Point) => ({
        x: (x + offset.x) / drawing.tileWidth,
        y: (y + offset.y) / drawing.tileHeight,
      });
      const cellsOf = (object: MapObject) =>
        cellsUnder(outlineOf(object, findTile(object.tile ?? 0)?.tileset).map(inCells));
      if (layer.kind === "group") sift(layer.layers, offset);
      else if (layer.kind === "objects") layer.objects = layer.objects.filter((object) => keep(cellsOf(object)));
    }
  };
  sift(drawing.layers, { x: 0, y: 0 });
}

const middleOf = ({ x, y, width, height }: Box) => [x + (width >> 1), y + (height >> 1)] as const;

/** The `HAS_` flags of each cell of a box. */
export function contentsOf(drawing: Drawing, box: Box): Uint8Array {
  const contents = new Uint8Array(box.width * box.height);
  siftObjects(drawing, (cells) => {
    fillBox(contents, box, cells, HAS_OBJECT);
    return true;
  });
  for (const layer of tileLayersOf(drawing))
    eachTileIn(layer, box, (_, x, y) => {
      contents[y * box.width + x]! |= HAS_TILE;
    });
  return contents;
}

/** Empties every cell for which `isErased` is true. An object goes with the cell under its middle. */
export function erase(drawing: Drawing, isErased: (x: number, y: number, layer?: TileLayer) => boolean): void {
  for (const layer of tileLayersOf(drawing)) {
    const { tiles, width } = layer;
    for (let at = 0; at < tiles.length; at++)
      if (tiles[at] !== 0 && isErased(layer.x + (at % width), layer.y + Math.floor(at / width), layer)) tiles[at] = 0;
  }
  siftObjects(drawing, (cells) => !isErased(...middleOf(cells)));
}

const isSameLayer = (one: Layer, other: Layer) =>
  one.kind === other.kind && one.name.trim().toLowerCase() === other.name.trim().toLowerCase();

/**
 * For each of a part's layers of ground (those under its walls: the ground, its blended edges and its shade), the `HAS_`
 * flags of `box` in the map's layer of that name and all below it. Where there is no tile, it hides none of the person's.
 */
export function contentsUnderGround(map: Drawing, part: Drawing, box: Box): Map<Layer | undefined, Uint8Array> {
  const grounds = part.layers.slice(
    0,
    Math.max(
      1,
      part.layers.findIndex(({ name }) => /^walls( \d+)?$/i.test(name)),
    ),
  );
  return new Map(
    grounds.map((layer) => {
      const layers = map.layers.slice(0, 1 + map.layers.findIndex((own) => isSameLayer(own, layer)));
      return [layer, contentsOf({ ...map, layers }, box)];
    }),
  );
}

/** Copies a part in at `box`, leaving every tile that the map already has. */
export function addPart(map: Drawing, part: Drawing, box: Box): void {
  const frame = map.infinite ? spanning(footprintOf(map), box) : footprintOf(map);
  for (const layer of tileLayersOf(map)) {
    const tiles = new Uint32Array(frame.width * frame.height);
    eachTileIn(layer, frame, (number, x, y) => {
      tiles[y * frame.width + x] = number;
    });
    Object.assign(layer, frame, { tiles });
  }
  // Stamping works on a finite map that starts at 0, 0, and an infinite one may start below that.
  const layers = part.layers.filter((layer) => layer.kind !== "objects" || layer.objects.length > 0);
  const finite = { ...map, infinite: false, width: frame.width, height: frame.height };
  const before = new Map(tileLayersOf(map).map((layer) => [layer, layer.tiles.slice()]));
  for (const layer of allLayers(layers))
    if (layer.kind === "objects")
      layer.objects = layer.objects.map((each) => ({
        ...each,
        x: each.x + frame.x * map.tileWidth,
        y: each.y + frame.y * map.tileHeight,
      }));
  const at = { x: box.x - frame.x, y: box.y - frame.y };
  stampDrawings(finite, [{ drawing: { ...part, layers }, ...at, turn: 0, mirror: false, keepTerrain: true }]);
  map.tilesets = finite.tilesets;
  for (const layer of tileLayersOf(map)) {
    Object.assign(layer, frame);
    const old = before.get(layer) ?? [];
    for (let cell = 0; cell < old.length; cell++) if (old[cell] !== 0) layer.tiles[cell] = old[cell]!;
  }
}
