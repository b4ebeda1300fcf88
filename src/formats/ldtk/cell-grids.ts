// A floor's cells as IntGrids: `collision` for what blocks the way, and `cells` for the kinds of open ground.
import { addSwatches } from "../../drawing/add-tileset.ts";
import { createTileLayer, type Drawing, INT_GRID, type TileLayer } from "../../drawing/drawing.ts";
import { CELLS, COLLISION, SOLID_THING, solidThingCells } from "../../drawing/level-objects.ts";
import { type CellType, COMMON_LEGEND, DOOR, FLOOR } from "../../level/cells.ts";
import type { Floor, Level, Span } from "../../level/level.ts";

const [RED, GREEN] = [0xff3b3bff, 0x5be37dff];

/** Floor and doors go without saying. */
const isNamedGround = ({ walkable }: CellType, type: number): boolean => walkable && type !== FLOOR && type !== DOOR;

/** The cells of each kind of open ground, by its name. */
export function groundSpansOf({ legend, cells, width }: Floor): Record<string, Span[]> {
  const spansByType = legend.map((each, type) => (isNamedGround(each, type) ? ([] as Span[]) : undefined));
  for (let first = 0, end = 1; first < cells.length; first = end++) {
    while (end % width && cells[end] === cells[first]) end++;
    spansByType[cells[first]!]?.push([Math.floor(first / width), first % width, (end - 1) % width]);
  }
  return Object.fromEntries(spansByType.flatMap((spans, type) => (spans?.length ? [[legend[type]!.name, spans]] : [])));
}

/** The value of the field `legend`, with what an IntGrid cannot say of a floor's own types of cell. */
export const ownLegendOf = ({ legend }: Floor): CellType[] | undefined =>
  legend.length > COMMON_LEGEND.length ? legend.slice(COMMON_LEGEND.length) : undefined;

/** A hidden IntGrid whose values have these names, from 1. `valueAt` gives 0 for an empty cell. */
export function gridLayerOf(
  drawing: Drawing,
  name: string,
  names: string[],
  valueAt: (cell: number) => number,
): TileLayer {
  const color = name === COLLISION ? RED : GREEN;
  const swatches = names.map((each) => ({ class: each, color, properties: [] }));
  const first = addSwatches(drawing, name, { width: 1, height: 1 }, swatches);
  const layer = { ...createTileLayer(name, drawing), class: INT_GRID, visible: false, opacity: 0.5 };
  for (let cell = 0; cell < layer.tiles.length; cell++) {
    const value = valueAt(cell);
    if (value) layer.tiles[cell] = first + value - 1;
  }
  return layer;
}

/** All floors share the layers' definitions, so a value has one meaning in the whole level. Wall is 1. */
export function cellGridsOf(drawing: Drawing, level: Level, floor: Floor): TileLayer[] {
  const { legend, cells } = floor;
  const names = [...new Set(level.floors.flatMap((each) => each.legend.map(({ name }) => name))), SOLID_THING];
  const valuesIf = (test: (each: CellType, type: number) => boolean) =>
    legend.map((each, type) => (test(each, type) ? names.indexOf(each.name) + 1 : 0));
  const [grounds, blockers] = [valuesIf(isNamedGround), valuesIf(({ walkable }) => !walkable)];
  const covered = solidThingCells(floor);
  const hasGrounds = cells.some((type) => grounds[type]);
  return [
    ...(hasGrounds ? [gridLayerOf(drawing, CELLS, names, (cell) => grounds[cells[cell]!]!)] : []),
    gridLayerOf(drawing, COLLISION, names, (cell) => blockers[cells[cell]!] || covered[cell]! * names.length),
  ];
}
