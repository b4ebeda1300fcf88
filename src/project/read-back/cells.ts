// The cells of an exported map. Collision alone says which are walkable; the record only says what they are called.
import { boxOf } from "../../core/boxes.ts";
import type { Size } from "../../core/geometry.ts";
import {
  type Drawing,
  eachTileIn,
  TILE_NUMBER,
  type TileLayer,
  type Tileset,
  tileFinder,
  valuesOf,
} from "../../drawing/drawing.ts";
import { SOLID_THING } from "../../drawing/level-objects.ts";
import { identifierFor } from "../../formats/ldtk/names.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { Regions } from "../../grid/regions.ts";
import { type CellType, COMMON_LEGEND, FLOOR, VOID, WALL, walkableByType, withSightRead } from "../../level/cells.ts";
import { TERRAIN_CELLS } from "../../level/terrain-cells.ts";
import type { Collision } from "./collision.ts";

export const UNRECORDED = 255;

/** Each cell as it was exported. */
export interface CellRecord {
  legend: CellType[];
  types: Uint8Array;
  /** What the art said of each cell. */
  flags: Int32Array;
}

function typeOfTile(tile: Tileset["tiles"][number]): CellType {
  const { symbol, collides, blocksSight } = valuesOf(tile.properties);
  const sight = typeof blocksSight === "boolean" && { blocksSight };
  return withSightRead({ symbol: String(symbol), name: tile.class ?? "", walkable: collides === false, ...sight });
}

/** Its tileset is known by the tiles in use, since a drawing may bring another of the same name. */
export function recordOf(drawing: Drawing, layer: TileLayer): CellRecord | undefined {
  const findTile = tileFinder(drawing.tilesets);
  const hasSymbol = (tile?: { properties: { name: string }[] }) =>
    tile?.properties.some(({ name }) => name === "symbol") === true;
  const tileset = findTile(layer.tiles.find((number) => hasSymbol(findTile(number)?.tile)) ?? 0)?.tileset;
  if (!tileset) return undefined;
  const legend = [
    ...COMMON_LEGEND,
    ...tileset.tiles.filter(hasSymbol).slice(COMMON_LEGEND.length, UNRECORDED).map(typeOfTile),
  ];
  // A later fill may bring a tileset of its own, whose types are in another order.
  function typeOf(number: number): number {
    const found = findTile(number);
    if (!found?.tile || !hasSymbol(found.tile)) return UNRECORDED;
    if (found.tileset === tileset) return found.id < legend.length ? found.id : UNRECORDED;
    const type = typeOfTile(found.tile);
    const known = legend.findIndex(({ name }) => name === type.name);
    if (known >= 0) return known;
    return legend.length < UNRECORDED && legend.every(({ symbol }) => symbol !== type.symbol)
      ? legend.push(type) - 1
      : UNRECORDED;
  }
  const typeByNumber = new Map<number, number>();
  const types = new Uint8Array(drawing.width * drawing.height).fill(UNRECORDED);
  const flags = new Int32Array(types.length);
  eachTileIn(layer, boxOf(drawing), (number, x, y) => {
    if (!typeByNumber.has(number)) typeByNumber.set(number, typeOf(number));
    const type = typeByNumber.get(number)!;
    if (type === UNRECORDED) return;
    types[y * drawing.width + x] = type;
    flags[y * drawing.width + x] = number & ~TILE_NUMBER;
  });
  return { legend, types, flags };
}

type Named = Pick<CellRecord, "legend" | "types">;

/** LDtk reduces a name to the letters that it allows. */
const isCalled = (type: CellType, name?: string) => type.name === name || identifierFor(type.name, "value") === name;

/** What an LDtk level has in place of a record: its own types in a field, and an IntGrid that names its open ground. */
export function namedGroundOf(drawing: Drawing, layer: TileLayer | undefined, own?: CellType[]): Named | undefined {
  if (!layer && !own) return undefined;
  const legend = [...COMMON_LEGEND, ...(own ?? [])].slice(0, UNRECORDED);
  const types = new Uint8Array(drawing.width * drawing.height).fill(UNRECORDED);
  if (!layer) return { legend, types };
  const findTile = tileFinder(drawing.tilesets);
  const typeOf = (number: number) => legend.findIndex((type) => isCalled(type, findTile(number)?.tile?.class));
  const typeByNumber = new Map([...new Set(layer.tiles)].map((number) => [number, typeOf(number)]));
  eachTileIn(layer, boxOf(drawing), (number, x, y) => {
    const type = typeByNumber.get(number)!;
    if (type >= 0) types[y * drawing.width + x] = type;
  });
  return { legend, types };
}

export interface Cells {
  legend: CellType[];
  cells: Uint8Array;
  /** 1 where a cell that was walkable, or may have been, is blocked by something other than a solid thing. */
  walled: Uint8Array;
}

/** `covered` marks the solid things. A tile that one has left behind still stops a player, so it is a wall. */
export function cellsOf({ blockers, classes }: Collision, record: Named | undefined, covered: Uint8Array): Cells {
  const legend = record?.legend ?? legendOf(classes);
  const walkable = walkableByType(legend);
  const typeByBlocker = classes.map((name) => {
    const type = legend.findIndex((each) => isCalled(each, name) && !each.walkable);
    return type < 0 ? WALL : type;
  });
  const thing = classes.indexOf(SOLID_THING);
  const cells = new Uint8Array(blockers.length);
  const walled = new Uint8Array(blockers.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const blocker = blockers[cell]!;
    const recorded = record?.types[cell] ?? UNRECORDED;
    const type = recorded === UNRECORDED ? FLOOR : recorded;
    if (blocker === 0 || (blocker === thing && covered[cell])) cells[cell] = walkable[type] ? type : FLOOR;
    else {
      walled[cell] = walkable[type]!;
      cells[cell] = walkable[type] ? typeByBlocker[blocker]! : type;
    }
  }
  return { legend, cells, walled };
}

/** With no record, the classes of the collision tiles are all that names a terrain. */
function legendOf(classes: string[]): CellType[] {
  const known = ["", SOLID_THING, ...COMMON_LEGEND.map(({ name }) => name)];
  const own = classes.filter((name) => !known.includes(name));
  const types = own.map((name, index) => {
    const symbol = TERRAIN_CELLS.find((type) => type.name === name)?.symbol ?? String.fromCharCode(0x100 + index);
    return withSightRead({ name, symbol, walkable: false });
  });
  return [...COMMON_LEGEND, ...types].slice(0, UNRECORDED);
}

/** The blank margin of a map that was made larger is no part of the level, unless a player can walk out into it. */
export function voidBlankMargin({ legend, cells }: Cells, { width, height }: Size, isBlank: (cell: number) => boolean) {
  const walkable = walkableByType(legend);
  if (!cells.some((type, cell) => walkable[type] && isBlank(cell))) return;
  const regions = new Regions(CellBits.ofTypes({ width, height, cells }, walkable));
  for (const spans of regions.spans()) {
    const holdsLevel = spans.some(([y, first, last]) => {
      for (let x = first; x <= last; x++) if (!isBlank(y * width + x)) return true;
      return false;
    });
    if (!holdsLevel) for (const [y, first, last] of spans) cells.fill(VOID, y * width + first, y * width + last + 1);
  }
}
