import type { Place, Point, Size } from "../core/geometry.ts";
import type { Rng } from "../core/random.ts";
import type { Trace } from "../core/trace.ts";
import type { Distances } from "../grid/distances.ts";
import { type CellType, DOOR, legendIndexOf, WALL } from "../level/cells.ts";
import {
  createFloor,
  createLevel,
  type Door,
  type Floor,
  type Level,
  type Link,
  type Room,
  type Thing,
} from "../level/level.ts";
import { placingOf } from "../level/new-thing.ts";
import { AreaMap } from "./areas.ts";
import type { BlockSite } from "./block-site.ts";
import { Clearance, claimOf, FITS } from "./clearance.ts";
import type { Country } from "./country.ts";
import { distancesFromStart } from "./distances.ts";
import { KEEP_TERRAIN } from "./guards.ts";
import { layBeneath } from "./lay-beneath.ts";

/**
 * A level in the making. Its floors, cells, rooms, doors, things, start, goal and links are changed through these
 * methods, which keep `areas` and the clearances true. What moves nothing, such as a name or a key, is set directly.
 */
export class Draft {
  readonly level: Level;
  /** For each floor that has any, the `KEEP_` flags of each cell. */
  readonly guardsByFloor: (Uint8Array | undefined)[] = [];
  /** Set by the world layout. */
  country: Country | undefined;
  /** In place of floors, where the rooms are Minecraft blocks. */
  blocks: BlockSite | undefined;
  private readonly trace: Trace | undefined;
  private areaMap: AreaMap | undefined;
  private distancesByFloor: Distances[] | undefined;
  private readonly clearanceByFloor: (Clearance | undefined)[] = [];

  constructor(level: Level = createLevel([]), trace?: Trace) {
    this.level = level;
    this.trace = trace;
  }

  /** What can be reached from the start, which the level must have. */
  get areas(): AreaMap {
    this.areaMap ??= new AreaMap(this.level, this.level.start!);
    return this.areaMap;
  }

  /** For each floor, the steps from the start over bare cells and through every door. */
  get distances(): Distances[] {
    this.distancesByFloor ??= distancesFromStart(this.level);
    return this.distancesByFloor;
  }

  /** For a stage that places many things: it claims each one here, and adds it to the floor's list itself. */
  clearanceOf(floor: number): Clearance {
    this.areaMap = undefined;
    this.clearanceByFloor[floor] ??= new Clearance(this.level, floor, this.guardsByFloor[floor]);
    return this.clearanceByFloor[floor];
  }

  /** Lays a floor of solid wall, to be painted. */
  startFloor(index: number, size: Size): void {
    this.trace?.({ kind: "floor", floor: index, width: size.width, height: size.height, cell: WALL });
    this.layFloor(index, createFloor(size));
  }

  /** Lays a floor that a layout has made and traced. Where an earlier pass has claimed cells of that floor, they stay as they are. */
  layFloor(index: number, floor: Floor, guards?: Uint8Array): void {
    const [earlier, claims] = [this.level.floors[index], this.guardsByFloor[index]];
    this.level.floors[index] = floor;
    this.guardsByFloor[index] =
      earlier && claims ? layBeneath(floor, guards, earlier, claims, index, this.trace) : guards;
    this.reshaped(index);
  }

  /** Lays all of a level that a layout has made apart. */
  layLevel({ floors, start, goal, links, pieces, joins }: Level, guardsByFloor: Draft["guardsByFloor"] = []): void {
    for (const [index, floor] of floors.entries()) this.layFloor(index, floor, guardsByFloor[index]);
    Object.assign(this.level, { pieces, joins });
    for (const link of links) this.addLink(link);
    this.setStart(start);
    this.setGoal(goal);
  }

  isClaimed(floor: number, x: number, y: number): boolean {
    return ((this.guardsByFloor[floor]?.[y * this.level.floors[floor]!.width + x] ?? 0) & KEEP_TERRAIN) !== 0;
  }

  /** Keeps every later pass, the layout included, from changing this cell. */
  claim(floor: number, x: number, y: number, flags = KEEP_TERRAIN): void {
    const { width, height } = this.level.floors[floor]!;
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    this.guardsOf(floor)[y * width + x]! |= flags;
    this.reshaped(floor);
  }

  /** The `KEEP_` flags of a floor, for a pass that claims many cells. */
  guardsOf(floor: number): Uint8Array {
    this.guardsByFloor[floor] ??= new Uint8Array(this.level.floors[floor]!.cells.length);
    return this.guardsByFloor[floor];
  }

  /** A cell type's place in a floor's legend, to which it is added if it is new there. */
  cellType(floor: number, type: CellType): number {
    const target = this.level.floors[floor]!;
    const rival = target.legend.find(({ symbol }) => symbol === type.symbol);
    if (rival && target.legend.every(({ name }) => name !== type.name))
      throw new RangeError(`"${type.symbol}" stands for ${rival.name}, so ${type.name} needs another symbol.`);
    return legendIndexOf(target, type);
  }

  /** Sets one cell to an entry of the legend. It gives false, and does nothing, off the floor or on a claimed cell. */
  paint(floor: number, x: number, y: number, type: number, builder?: string): boolean {
    const { width, height, cells } = this.level.floors[floor]!;
    if (x < 0 || y < 0 || x >= width || y >= height || this.isClaimed(floor, x, y)) return false;
    cells[y * width + x] = type;
    this.reshaped(floor);
    this.trace?.({ kind: "paint", cells: type, floor, x, y, width: 1, height: 1, builder });
    return true;
  }

  addRoom(floor: number, room: Room): void {
    this.level.floors[floor]!.rooms.push(room);
    this.reshaped(floor);
  }

  /** Lists a door and paints its cells. */
  addDoor(floor: number, door: Door, builder?: string): void {
    for (const [x, y] of door.cells) this.paint(floor, x, y, DOOR, builder);
    this.level.floors[floor]!.doors.push(door);
    this.reshaped(floor);
    const [[x, y], [right, bottom]] = [door.cells[0]!, door.cells.at(-1)!];
    const box = { x, y, width: right - x + 1, height: bottom - y + 1 };
    this.trace?.({ kind: "place", id: door.id, label: "door", floor, ...box, builder });
  }

  /** Takes doors off the list. Their cells are the caller's to paint. */
  removeDoors(floor: number, doors: ReadonlySet<Door>): void {
    const target = this.level.floors[floor]!;
    target.doors = target.doors.filter((door) => !doors.has(door));
    this.reshaped(floor);
  }

  /** A cell of a room, picked at random, where a thing would stand in nobody's way. */
  freeCellIn(floor: number, room: Room, random: Rng, { solid = false } = {}): Point | undefined {
    const space = this.clearanceOf(floor);
    space.enterRoom(this.level.floors[floor]!.rooms.indexOf(room));
    const cells = random.shuffle(space.zoneCells.slice(0, space.area));
    const cell = cells.find((each) => space.refusal(each, 1, 1, claimOf("floor", solid)) === FITS);
    return cell === undefined ? undefined : { x: space.xOf(cell), y: space.yOf(cell) };
  }

  /** Later stages keep clear of it. */
  addThing(floor: number, thing: Thing, label = thing.variant ?? thing.type): void {
    this.level.floors[floor]!.things.push(thing);
    if (thing.solid) this.areaMap = undefined;
    this.clearanceByFloor[floor]?.markThings([thing]);
    this.trace?.(placingOf(thing, floor, label));
  }

  removeThings(floor: number, things: ReadonlySet<Thing>): void {
    const target = this.level.floors[floor]!;
    target.things = target.things.filter((thing) => !things.has(thing));
    this.reshaped(floor);
  }

  addLink(link: Link): void {
    this.level.links.push(link);
    this.reshaped(link.from.floor);
    this.reshaped(link.to.floor);
  }

  setStart(start: Level["start"]): void {
    this.level.start = start;
    this.distancesByFloor = undefined;
    this.areaMap = undefined;
    this.clearanceByFloor.length = 0;
  }

  setGoal(goal: Place | null): void {
    this.level.goal = goal;
    this.clearanceByFloor.length = 0;
  }

  /** For a pass that has changed a floor in bulk, by writing to it. */
  reshaped(floor: number): void {
    this.distancesByFloor = undefined;
    this.areaMap = undefined;
    this.clearanceByFloor[floor] = undefined;
  }
}
