// A floor's cells in an exported map.
import { addSwatches } from "../../drawing/add-tileset.ts";
import { artFlags, NOTHING_DRAWN } from "../../drawing/art-flags.ts";
import {
  createObject,
  createObjectLayer,
  createTileLayer,
  type Drawing,
  type Layer,
  propertiesOf,
  type TileLayer,
} from "../../drawing/drawing.ts";
import { CELLS, COLLISION, SOLID_THING, solidThingCells } from "../../drawing/level-objects.ts";
import { sightToWrite, walkableByType } from "../../level/cells.ts";
import type { Floor } from "../../level/level.ts";

export { CELLS };

const TILESET = "undercroft-cells";

/** Engines find a tileset by its name, and a room that was cut from an export brings one that has ours. */
function freeTilesetName(drawing: Drawing): void {
  const taken = new Set(drawing.tilesets.map(({ name }) => name));
  let name = TILESET;
  for (let copy = 2; taken.has(name); copy++) name = `${TILESET}-${copy}`;
  drawing.tilesets = drawing.tilesets.map((tileset) => (tileset.name === TILESET ? { ...tileset, name } : tileset));
}

/**
 * Adds the tileset of cell types to the drawing, and gives the hidden layers that use it. The flip flags of `cells`,
 * which a flat colour does not show, record what the art says. As a layer, the record stays in step when the map is resized.
 */
export function cellLayersOf(drawing: Drawing, art: Layer[], floor: Floor): TileLayer[] {
  const { legend, cells } = floor;
  const flags = artFlags(drawing, art);
  const size = { width: drawing.tileWidth, height: drawing.tileHeight };
  // Godot's and Unity's importers make their colliders from shapes.
  const shape = createObjectLayer("", [createObject(1, "rectangle", { x: 0, y: 0, ...size })]);
  const thing = { name: SOLID_THING, symbol: undefined, walkable: false, sight: {} };
  const types = legend.map((type) => ({ ...type, sight: sightToWrite(type) }));
  const swatches = [...types, thing].map(({ name, symbol, walkable, sight }) => ({
    class: name,
    color: walkable ? 0x5be37d60 : 0xff3b3b90,
    properties: propertiesOf({ symbol, collides: !walkable, ...sight }),
    collision: walkable ? undefined : shape,
  }));
  freeTilesetName(drawing);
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
