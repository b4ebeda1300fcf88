import { DX_BY_SIDE, DY_BY_SIDE, type Point } from "../core/geometry.ts";
import type { CellBits } from "../grid/cell-bits.ts";
import type { CellType } from "./cells.ts";
import type { Door, Floor, Room, Thing } from "./level.ts";
import { roomNumberByCell } from "./spans.ts";
import { standingRoom } from "./standing-room.ts";

/** A list of things for each cell, as chains of entries. Entry 0 ends a chain. */
interface ThingChains {
  firstByCell: Int32Array;
  nextByEntry: number[];
  thingByEntry: Thing[];
}

/** What is on each cell of one floor. Each table is made by the first question that needs it. */
export class FloorLookup {
  readonly floor: Floor;
  private standing?: CellBits;
  private roomNumbers?: Uint16Array | Uint32Array;
  private doorByCell?: Map<number, Door>;
  private things?: ThingChains;

  constructor(floor: Floor) {
    this.floor = floor;
  }

  /** The walkable cells that no solid thing covers. */
  get clear(): CellBits {
    this.standing ??= standingRoom(this.floor);
    return this.standing;
  }

  /** -1 for what is not a cell of this floor, which no table has an entry for. */
  cellOf({ x, y }: Point): number {
    const { width, height } = this.floor;
    return x >>> 0 === x && y >>> 0 === y && x < width && y < height ? y * width + x : -1;
  }

  typeAt(point: Point): CellType | undefined {
    const cell = this.cellOf(point);
    return cell < 0 ? undefined : this.floor.legend[this.floor.cells[cell]!];
  }

  roomAt(point: Point): Room | undefined {
    this.roomNumbers ??= roomNumberByCell(this.floor);
    const number = this.roomNumbers[this.cellOf(point)];
    return number ? this.floor.rooms[number - 1] : undefined;
  }

  doorAt(point: Point): Door | undefined {
    if (!this.doorByCell) {
      this.doorByCell = new Map();
      for (const door of this.floor.doors)
        for (const [x, y] of door.cells) this.doorByCell.set(this.cellOf({ x, y }), door);
      this.doorByCell.delete(-1);
    }
    return this.doorByCell.get(this.cellOf(point));
  }

  thingsAt(point: Point): Thing[] {
    this.things ??= chainThings(this.floor);
    const { firstByCell, nextByEntry, thingByEntry } = this.things;
    const found: Thing[] = [];
    for (let entry = firstByCell[this.cellOf(point)]; entry; entry = nextByEntry[entry])
      found.push(thingByEntry[entry - 1]!);
    return found;
  }

  /** The rooms at a door's sides. Two rooms may keep a wall and a door each, so it looks through a door behind it. */
  roomsBeside(door: Door): Room[] {
    const rooms = new Set<Room | undefined>();
    for (const [x, y] of door.cells) {
      for (let side = 0; side < 4; side++) {
        const away = (steps: number) => ({ x: x + steps * DX_BY_SIDE[side]!, y: y + steps * DY_BY_SIDE[side]! });
        const behind = this.doorAt(away(1));
        if (behind !== door) rooms.add(this.roomAt(away(behind ? 2 : 1)));
      }
    }
    return [...rooms].filter((room) => room !== undefined);
  }
}

function chainThings({ width, height, things }: Floor): ThingChains {
  const chains: ThingChains = { firstByCell: new Int32Array(width * height), nextByEntry: [0], thingByEntry: [] };
  // Backwards, so that each chain is in the floor's order.
  for (let index = things.length - 1; index >= 0; index--) {
    const thing = things[index]!;
    const { x: west, y: north } = thing;
    const east = Math.min(width, west + thing.width);
    const south = Math.min(height, north + thing.height);
    for (let y = Math.max(0, north); y < south; y++) {
      for (let x = Math.max(0, west); x < east; x++) {
        chains.nextByEntry.push(chains.firstByCell[y * width + x]!);
        chains.firstByCell[y * width + x] = chains.thingByEntry.push(thing);
      }
    }
  }
  return chains;
}
