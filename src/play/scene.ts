import type { Place } from "../core/geometry.ts";
import type { CellBits } from "../grid/cell-bits.ts";
import type { Door, Level, Thing } from "../level/level.ts";
import { standingRoom } from "../level/standing-room.ts";
import { append } from "./network.ts";
import { contentsOf, isWithin } from "./things.ts";

const NO_CELL = -1;

/** What never changes in play, indexed by cell and by id. Cells are numbered on through all the floors. */
export class Scene {
  readonly doorById = new Map<string, Door>();
  readonly containerById = new Map<string, Thing>();
  private readonly level: Level;
  private readonly firstCellByFloor: number[] = [];
  private readonly clearByFloor: CellBits[];
  private readonly lockByCell = new Map<number, Door>();
  private readonly containersByCell = new Map<number, Thing[]>();
  private readonly ridesByCell = new Map<number, Place[]>();

  constructor(level: Level) {
    this.level = level;
    this.clearByFloor = level.floors.map((floor) => standingRoom(floor));
    let cellCount = 0;
    for (const [floor, { cells, doors, things }] of level.floors.entries()) {
      this.firstCellByFloor.push(cellCount);
      cellCount += cells.length;
      for (const door of doors) {
        this.doorById.set(door.id, door);
        if (door.key !== null) for (const [x, y] of door.cells) this.lockByCell.set(this.cellOf({ floor, x, y }), door);
      }
      for (const thing of things) {
        if (!contentsOf(thing)) continue;
        this.containerById.set(thing.id, thing);
        for (let y = thing.y; y < thing.y + thing.height; y++)
          for (let x = thing.x; x < thing.x + thing.width; x++)
            append(this.containersByCell, this.cellOf({ floor, x, y }), thing);
      }
    }
    for (const { from, to } of level.links) {
      append(this.ridesByCell, this.cellOf(from), to);
      append(this.ridesByCell, this.cellOf(to), from);
    }
  }

  private cellOf({ floor, x, y }: Place): number {
    const size = this.level.floors[floor];
    if (!size || !Number.isInteger(x) || !Number.isInteger(y) || !isWithin(size, x, y)) return NO_CELL;
    return this.firstCellByFloor[floor]! + y * size.width + x;
  }

  /** Walkable, and under no solid thing. */
  isClear(place: Place): boolean {
    return this.cellOf(place) !== NO_CELL && this.clearByFloor[place.floor]!.has(place.x, place.y);
  }

  lockAt(place: Place): Door | undefined {
    return this.lockByCell.get(this.cellOf(place));
  }

  containersAt(place: Place): readonly Thing[] {
    return this.containersByCell.get(this.cellOf(place)) ?? [];
  }

  ridesFrom(place: Place): readonly Place[] {
    return this.ridesByCell.get(this.cellOf(place)) ?? [];
  }
}
