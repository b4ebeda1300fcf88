// A floor's cells in an exported map, and what a person's edits make of them.
import { addSwatches } from "../../drawing/add-tileset.ts";
import {
  allLayers,
  createObject,
  createObjectLayer,
  createTileLayer,
  type Drawing,
  eachTileIn,
  FLIP_X,
  FLIP_Y,
  footprintOf,
  type Layer,
  propertiesOf,
  TILE_NUMBER,
  type TileLayer,
  valuesOf,
} from "../../drawing/drawing.ts";
import { roleOf } from "../../drawing/layer-roles.ts";
import { COLLISION, SOLID_THING, solidThingCells } from "../../drawing/level-objects.ts";
import { sketchOf } from "../../drawing/sketch-of.ts";
import { type CellType, COLUMN, COMMON_LEGEND, FLOOR, VOID, WALL, walkableByType } from "../../level/cells.ts";
import type { Floor } from "../../level/level.ts";

/**
 * Each cell's terrain. Its flip flags, which a flat colour does not show, record what the art said when it was
 * exported, so an edit can be told apart later. As a layer, the record stays in step when the map is resized.
 */
export const CELLS = "cells";
const TILESET = "undercroft-cells";
const [IN_WALL_LAYER, DRAWN_SOLID] = [FLIP_X, FLIP_Y];

/** For each cell, the flags of what the art says, or `NOTHING_DRAWN`. */
const NOTHING_DRAWN = 1;
function artFlags(drawing: Drawing, art: Layer[]): Int32Array {
  // Hiding a layer is no edit, and older releases of Tiled drop a layer's class.
  const shown = (layer: Layer): Layer => ({
    ...layer,
    visible: true,
    class: undefined,
    ...(layer.kind === "group" && { layers: layer.layers.map(shown) }),
  });
  const cellsOf = (layers: Layer[]) => sketchOf({ ...drawing, layers: layers.map(shown) }, drawing.path ?? "").cells;
  const all = cellsOf(art);
  const walls = cellsOf(allLayers(art).filter((layer) => layer.kind === "tiles" && roleOf(layer.name) === "wall"));
  const flags = new Int32Array(all.length);
  const isSolid = (type: number) => type === WALL || type === COLUMN;
  for (let cell = 0; cell < all.length; cell++)
    flags[cell] =
      all[cell] === VOID
        ? NOTHING_DRAWN
        : (isSolid(walls[cell]!) ? IN_WALL_LAYER : 0) | (isSolid(all[cell]!) ? DRAWN_SOLID : 0);
  return flags;
}

/** Adds the tileset of cell types to the drawing, and gives the hidden layers that use it. */
export function cellLayersOf(drawing: Drawing, art: Layer[], floor: Floor): TileLayer[] {
  const { legend, cells } = floor;
  const flags = artFlags(drawing, art);
  const size = { width: drawing.tileWidth, height: drawing.tileHeight };
  // Godot's and Unity's importers make their colliders from shapes.
  const shape = createObjectLayer("", [createObject(1, "rectangle", { x: 0, y: 0, ...size })]);
  const thing = { name: SOLID_THING, symbol: undefined, walkable: false };
  const swatches = [...legend, thing].map(({ name, symbol, walkable }) => ({
    class: name,
    color: walkable ? 0x5be37d60 : 0xff3b3b90,
    properties: propertiesOf({ symbol, collides: !walkable }),
    collision: walkable ? undefined : shape,
  }));
  const first = addSwatches(drawing, TILESET, size, swatches);
  const record = { ...createTileLayer(CELLS, drawing), visible: false, opacity: 0, extra: { locked: true } };
  const collision = { ...createTileLayer(COLLISION, drawing), visible: false };
  const walkable = walkableByType(legend);
  const covered = solidThingCells(floor);
  for (let cell = 0; cell < cells.length; cell++) {
    record.tiles[cell] = (first + cells[cell]!) | (flags[cell]! & ~NOTHING_DRAWN);
    if (!walkable[cells[cell]!]) collision.tiles[cell] = first + cells[cell]!;
    else if (covered[cell]) collision.tiles[cell] = first + legend.length;
  }
  return [record, collision];
}

/**
 * A wall that was painted or erased counts, whether in the collision layer or in the art. Painting wins.
 * `covered` marks the solid things: a collision tile that one has left behind still stops a player, so it is a wall.
 */
export function editedCells(
  drawing: Drawing,
  art: Layer[],
  layers: { record?: TileLayer; collision: TileLayer },
  covered: Uint8Array,
) {
  const tileset = drawing.tilesets.find(({ name }) => name === TILESET);
  const types = (tileset?.tiles ?? []).filter(({ properties }) => "symbol" in valuesOf(properties));
  const own = types.slice(COMMON_LEGEND.length, 255).map((tile): CellType => {
    const { symbol, collides } = valuesOf(tile.properties);
    return { symbol: String(symbol), name: tile.class ?? "", walkable: collides === false };
  });
  const legend = [...COMMON_LEGEND, ...own];
  const walkable = walkableByType(legend);
  const [record, collision] = [layers.record, layers.collision].map((layer) => {
    const tiles = new Int32Array(drawing.width * drawing.height);
    if (layer)
      eachTileIn(layer, footprintOf(drawing), (number, x, y) => {
        tiles[y * drawing.width + x] = number;
      });
    return tiles;
  }) as [Int32Array, Int32Array];
  const flags = artFlags(drawing, art);
  const cells = new Uint8Array(flags.length);
  /** 1 where a wall now stands on what was walkable. */
  const walled = new Uint8Array(flags.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const recorded = (record[cell]! & TILE_NUMBER) - (tileset?.firstNumber ?? 0);
    const known = tileset !== undefined && recorded >= 0 && recorded < legend.length;
    const type = known ? recorded : flags[cell] === NOTHING_DRAWN ? VOID : FLOOR;
    const [then, now] = [record[cell]! & ~TILE_NUMBER, flags[cell]! & ~NOTHING_DRAWN];
    const painted = (now & ~then) !== 0;
    const isThing =
      covered[cell] === 1 && (collision[cell]! & TILE_NUMBER) === (tileset?.firstNumber ?? 0) + types.length;
    if (walkable[type]) walled[cell] = Number(painted || (collision[cell] !== 0 && !isThing));
    const opened = known && !walkable[type] && !painted && (collision[cell] === 0 || (then & ~now) !== 0);
    cells[cell] = walled[cell] ? WALL : opened ? FLOOR : type;
  }
  return { legend, cells, walled };
}
