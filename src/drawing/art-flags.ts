// What the art of an exported map says about each cell. An export records it, so that an edit can be told apart later.
import { COLUMN, VOID, WALL } from "../level/cells.ts";
import { eachBlendWall } from "./blend-walls.ts";
import { allLayers, type Drawing, FLIP_X, FLIP_Y, type Layer } from "./drawing.ts";
import { offsetsOf } from "./layer-offsets.ts";
import { roleOf } from "./layer-roles.ts";
import { sketchOf } from "./sketch-of.ts";

/** These two are flip flags, so that the tiles of a record can carry them. */
export const IN_WALL_LAYER = FLIP_X;
const DRAWN_SOLID = FLIP_Y;
export const NOTHING_DRAWN = 1;

const isSolid = (type: number) => type === WALL || type === COLUMN;

/** For each cell, the flags of what the art says, or `NOTHING_DRAWN`. */
export function artFlags(drawing: Drawing, art: Layer[]): Int32Array {
  const layers = asShown(drawing, art);
  const all = sketchOf({ ...drawing, layers }, drawing.path ?? "").cells;
  const walls = wallLayerCells(drawing, layers);
  const flags = new Int32Array(all.length);
  for (let cell = 0; cell < all.length; cell++)
    flags[cell] =
      all[cell] === VOID
        ? NOTHING_DRAWN
        : (isSolid(walls[cell]!) ? IN_WALL_LAYER : 0) | (isSolid(all[cell]!) ? DRAWN_SOLID : 0);
  for (const [layer, offset] of offsetsOf(art))
    if (layer.kind === "tiles")
      eachBlendWall(drawing, layer, offset, (cell) => (flags[cell] = IN_WALL_LAYER | DRAWN_SOLID));
  return flags;
}

/**
 * For a map with no record, which knows its walls only by the names of their layers: the cells where a wall layer has
 * a tile and nothing blocks the way, or the other way round. `typeAt` is undefined where nothing does.
 */
export function unmatchedWalls(drawing: Drawing, art: Layer[], typeAt: (cell: number) => number | undefined): number[] {
  const walls = wallLayerCells({ ...drawing, tilesets: drawing.tilesets.map(withoutMeanings) }, asShown(drawing, art));
  const cells: number[] = [];
  for (let cell = 0; cell < walls.length; cell++)
    if (typeAt(cell) === (isSolid(walls[cell]!) ? undefined : WALL)) cells.push(cell);
  return cells;
}

const withoutMeanings = (tileset: Drawing["tilesets"][number]) => ({
  ...tileset,
  tiles: tileset.tiles.map(({ id }) => ({ id, properties: [] })),
});

function wallLayerCells(drawing: Drawing, art: Layer[]): Uint8Array {
  const layers = allLayers(art).filter((layer) => layer.kind === "tiles" && roleOf(layer.name) === "wall");
  return sketchOf({ ...drawing, layers }, drawing.path ?? "").cells;
}

/** Tiles count in the cells where they show. Hiding a layer is no edit, and older releases of Tiled drop its class. */
function asShown({ tileWidth, tileHeight }: Drawing, art: Layer[]): Layer[] {
  const offsetByLayer = offsetsOf(art);
  function shown(original: Layer): Layer {
    const layer = { ...original, visible: true, class: undefined };
    if (layer.kind === "group") return { ...layer, layers: layer.layers.map(shown) };
    if (layer.kind !== "tiles") return layer;
    const { x, y } = offsetByLayer.get(original)!;
    return { ...layer, x: layer.x + Math.round(x / tileWidth), y: layer.y + Math.round(y / tileHeight) };
  }
  return art.map(shown);
}
