// What the tiles of drawn rooms stand for. It is worked out from the art, so that no tileset or theme changes a level.
import type { Art } from "../content/art.ts";
import { namesFor, own } from "../content/stand-ins.ts";
import { boxOf, gapBetween, grown, holds, isWithin } from "../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE, FACINGS, orientBox, orientSide, orientSize } from "../core/geometry.ts";
import { type Drawing, footprintOf } from "../drawing/drawing.ts";
import { COLUMN, DOOR, legendIndexOf, WALL } from "../level/cells.ts";
import { FloorLookup } from "../level/floor-lookup.ts";
import type { Floor, Level, Stamp, Thing } from "../level/level.ts";
import { catalogue } from "./catalogue.ts";
import { figureFinder } from "./tile-figures.ts";
import { boundsOfCells, type Sighting, sightingsIn } from "./tile-things.ts";

/** How far a drawn lamp shines. */
const LIGHT = 3;

const cellsOf = ({ x, y, width, height }: Box) =>
  Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));

/**
 * The things that the tiles of a floor's drawings stand for, apart from those that the level already lists. Each is a
 * `prop` that is `drawn`, and blocks the way only as its cells do.
 */
export const thingsOfTiles = (level: Level, index: number, art: Art): Thing[] =>
  furnishDrawn(level, index, art).things.slice(level.floors[index]!.things.length);

/** A copy of a floor with those things, in which the cells that they stand on, and drawn water, are not wall. */
export function furnishDrawn(level: Level, index: number, { drawings = [], theme }: Art): Floor {
  const floor = level.floors[index]!;
  if (!floor.stamps.some(({ asset }) => drawings[asset])) return floor;
  const tables = [catalogue.models, catalogue.terrain, theme?.models, theme?.things, level.standIns.things];
  const isKnown = (name: string) => tables.some((table) => table && Object.hasOwn(table, name));
  const figuresOf = figureFinder(theme, isKnown);
  const sightingsByDrawing = new Map<Drawing, Sighting[]>();
  const furnisher = new Furnisher(level, floor);
  for (const [number, stamp] of floor.stamps.entries()) {
    const drawing = drawings[stamp.asset];
    if (!drawing) continue;
    if (!sightingsByDrawing.has(drawing)) sightingsByDrawing.set(drawing, sightingsIn(drawing, figuresOf));
    const frame = footprintOf(drawing);
    const covered = { x: stamp.x, y: stamp.y, ...orientSize(frame, stamp) };
    for (const [count, sighting] of sightingsByDrawing.get(drawing)!.entries()) {
      const box = orientBox(sighting, frame, stamp);
      const sides = sighting.sides.map((side) => orientSide(side, stamp));
      const placed = { ...sighting, ...box, x: stamp.x + box.x, y: stamp.y + box.y, sides };
      furnisher.add(placed, `${stamp.of}/tile-${number + 1}-${count + 1}`, stamp, covered);
    }
  }
  return furnisher.furnished;
}

class Furnisher {
  readonly furnished: Floor;
  private readonly level: Level;
  private readonly floor: Floor;
  private readonly lookup: FloorLookup;
  private readonly shown = new Set<string>();

  constructor(level: Level, floor: Floor) {
    this.level = level;
    this.floor = floor;
    this.lookup = new FloorLookup(floor);
    this.furnished = { ...floor, cells: floor.cells.slice(), things: [...floor.things] };
  }

  add(sighting: Sighting, id: string, { openings = [] }: Stamp, covered: Box): void {
    const { floor, furnished } = this;
    const { name, mount = "floor", light } = sighting.figure;
    if (!isWithin(sighting, boxOf(floor)) || openings.some((box) => gapBetween(box, sighting) < 0)) return;
    const blocked = cellsOf(sighting).filter(({ x, y }) => !this.isWalkable(x, y));
    const walls = blocked.filter(({ x, y }) => this.typeAt(x, y) === WALL);
    // Opening a room's outer wall would show the room beyond it.
    const isInRim = !floor.outdoors && walls.some(({ x, y }) => !holds(grown(covered, -1), x, y));
    if (own(catalogue.terrain, name)) {
      const type = legendIndexOf(furnished, { symbol: "~", name, walkable: false, blocksSight: false });
      if (!isInRim) for (const { x, y } of walls) furnished.cells[y * floor.width + x] = type;
      return;
    }
    if (mount !== "wall" && isInRim) return;
    const { x, y, width, height } = sighting.figure.isGuessed && blocked.length ? boundsOfCells(blocked) : sighting;
    const box = { x, y, width, height };
    const model = namesFor("things", name, this.level.standIns)
      .map((each) => own(catalogue.models, each))
      .find(Boolean);
    const side = this.sideOf(box, sighting.sides, model?.size);
    const isBare = mount === "wall" && blocked.length === 0 && !this.hasWall(box, side ^ 2);
    if (isBare || this.typeAt(x, y) === DOOR) return;
    if (mount === "floor") for (const cell of walls) furnished.cells[cell.y * floor.width + cell.x] = COLUMN;
    const solid = mount === "floor" && blocked.length > 0;
    const thing: Thing = { id, type: "prop", variant: name, ...box, facing: FACINGS[side]!, mount, solid, room: null };
    const key = [name, x, y].join();
    if (this.shown.has(key) || this.isListed(thing)) return;
    this.shown.add(key);
    const rooms = [0, 1].flatMap((reach) => cellsOf(grown(box, reach))).map((cell) => this.lookup.roomAt(cell));
    const shines = light ?? (model?.light && LIGHT);
    furnished.things.push({
      ...thing,
      room: rooms.find(Boolean)?.id ?? null,
      ...(shines && { light: shines }),
      drawn: true,
    });
  }

  /** A designer may have put an object on its tiles, or on the wall that it hangs from. */
  private isListed(thing: Thing): boolean {
    const near = cellsOf(grown(thing, thing.mount === "wall" ? 1 : 0));
    const isSameBox = (other: Thing) => isWithin(other, thing) && isWithin(thing, other);
    return near
      .flatMap((cell) => this.lookup.thingsAt(cell))
      .some(
        (other) =>
          other.drawn &&
          ((other.variant ?? other.type) === thing.variant || (other.mount === thing.mount && isSameBox(other))),
      );
  }

  /** Of the ways that it may face and that its model fits, one with its back to a wall, or else not its front. */
  private sideOf(box: Box, sides: number[], [across, deep] = [1, 1]): number {
    const fits = (side: number) => (box.width - box.height) * (across - deep) * (side & 1 ? -1 : 1) >= 0;
    const merit = (side: number) =>
      4 * Number(fits(side)) - 2 * Number(this.hasWall(box, side)) + Number(this.hasWall(box, side ^ 2));
    return sides.reduce((best, side) => (merit(side) > merit(best) ? side : best));
  }

  private hasWall(box: Box, side: number): boolean {
    const beyond = cellsOf(box).map(({ x, y }) => ({ x: x + DX_BY_SIDE[side]!, y: y + DY_BY_SIDE[side]! }));
    return beyond.every(({ x, y }) => holds(box, x, y) || this.typeAt(x, y) === WALL);
  }

  private typeAt(x: number, y: number): number {
    return holds(boxOf(this.floor), x, y) ? this.furnished.cells[y * this.floor.width + x]! : WALL;
  }

  private isWalkable(x: number, y: number): boolean {
    return this.furnished.legend[this.typeAt(x, y)]!.walkable;
  }
}
