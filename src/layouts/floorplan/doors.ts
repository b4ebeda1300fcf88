// Chooses the doors: from the corridor wherever a room has one, then from room to room, and then a few more for loops.
import { type KindPlan, LIKED, NO_KIND } from "../../content/kinds.ts";
import type { Box } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { lengthAlong, lowFlank, slice } from "./boxes.ts";
import type { FloorplanPlan } from "./plan.ts";
import { across, type SharedWall, type Space } from "./storey-grid.ts";

/** A room at least this long each way has double doors on the corridor. */
const GRAND_SIDE = 8;

/** Sets `door` on shared walls, and `root` on every room that can be reached. The lift hall gets one door. */
export function chooseDoors(rooms: Space[], liftHall: Space, plan: FloorplanPlan, rng: Rng): void {
  const joiner = new Joiner(liftHall, plan.kinds, rng);
  for (const room of rooms) joiner.joinToCorridor(room);
  joiner.joinBackRooms(rooms);
  for (const room of rooms) if (joiner.isThoroughfare(room) && rng.chance(plan.loops)) joiner.addLoop(room);
}

const lengthOf = ({ box, side }: SharedWall) => lengthAlong(box, side);

/** A corridor that stops at this wall, and does not run along it. */
const endsAt = ({ other, side, box }: SharedWall) =>
  other.kind === NO_KIND &&
  lengthAlong(other.box, side) <= lengthAlong(box, side) + 1 &&
  lengthAlong(other.box, side) < lengthAlong(other.box, side ^ 1);

class Joiner {
  private readonly liftHall: Space;
  private readonly plan: KindPlan;
  private readonly rng: Rng;

  constructor(liftHall: Space, plan: KindPlan, rng: Rng) {
    this.liftHall = liftHall;
    this.plan = plan;
    this.rng = rng;
  }

  isThoroughfare(space: Space): boolean {
    return (
      space.root !== undefined &&
      space !== this.liftHall &&
      (space.kind === NO_KIND || !this.plan.kinds[space.kind]!.deadEnd)
    );
  }

  joinToCorridor(room: Space): void {
    let best: SharedWall | undefined;
    for (const wall of room.walls) {
      if (wall.other.kind !== NO_KIND) continue;
      if (endsAt(wall) && room !== this.liftHall) this.enter(room, wall);
      else if (!best || lengthOf(wall) > lengthOf(best)) best = wall;
    }
    if (best && !room.root) this.enter(room, best);
  }

  /** Outwards from the corridors, a rank of rooms at a time. A dead end is opened only to a room with no other way. */
  joinBackRooms(rooms: Space[]): void {
    const open = rooms.filter((room) => this.isThoroughfare(room));
    const deadEnds = rooms.filter((room) => room.root && !this.isThoroughfare(room));
    for (let next = 0, nextDeadEnd = 0; next < open.length || nextDeadEnd < deadEnds.length; ) {
      const from = next < open.length ? open[next++]! : deadEnds[nextDeadEnd++]!;
      if (from === this.liftHall) continue;
      for (const wall of from.walls) {
        const room = across(wall, from);
        if (room.root) continue;
        this.enter(room, this.bestWayInto(room));
        (this.isThoroughfare(room) ? open : deadEnds).push(room);
      }
    }
  }

  /** Joins a room to a neighbour that is reached another way, best of all from another corridor. */
  addLoop(room: Space): void {
    let best: SharedWall | undefined;
    let bestScore = 0;
    let doors = 0;
    for (const wall of room.walls) {
      const other = across(wall, room);
      if (wall.door) doors++;
      if (wall.door || lengthOf(wall) < 3 || !this.isThoroughfare(other)) continue;
      const score =
        (other.root === room.root ? 0 : 3) +
        (this.likes(room, other) ? 2 : 0) +
        Math.min(2, other.depth + room.depth - 2) +
        this.rng.fraction();
      if (score > bestScore) {
        best = wall;
        bestScore = score;
      }
    }
    if (best && bestScore >= 1 && doors < 3) best.door = this.doorIn(best);
  }

  private bestWayInto(room: Space): SharedWall {
    let best: SharedWall | undefined;
    let bestScore = -Infinity;
    for (const wall of room.walls) {
      const from = across(wall, room);
      if (!from.root || from === this.liftHall) continue;
      const score =
        (this.isThoroughfare(from) ? 100 : 0) +
        (this.likes(room, from) ? 3 : 0) +
        2 * Math.min(3, lengthOf(wall)) -
        2 * from.depth +
        this.rng.fraction();
      if (score > bestScore) {
        best = wall;
        bestScore = score;
      }
    }
    return best!;
  }

  private likes(room: Space, other: Space): boolean {
    return other.kind !== NO_KIND && this.plan.feelingByPair[room.kind * this.plan.kinds.length + other.kind] === LIKED;
  }

  private enter(room: Space, wall: SharedWall): void {
    const from = across(wall, room);
    room.root = from.root;
    room.depth = from.depth + 1;
    wall.door = this.doorIn(wall);
  }

  /** In the middle of the wall or one cell from an end, as a builder would put it. */
  private doorIn(wall: SharedWall): Box {
    const { room, other, box, side } = wall;
    const length = lengthOf(wall);
    const rough = this.isRough(room) || this.isRough(other);
    const grand = other.kind === NO_KIND && (endsAt(wall) || Math.min(room.box.width, room.box.height) >= GRAND_SIDE);
    const width = grand && !rough && length % 2 === 0 ? 2 : 1;
    const middle = (length - width) >> 1;
    const choice = grand || rough || length < 4 ? 0 : this.rng.below(length % 2 ? 4 : 2) + (length % 2 ? -1 : 1);
    return slice(box, lowFlank(side), choice === 1 ? 1 : choice === 2 ? length - 2 : middle, width);
  }

  private isRough({ kind }: Space): boolean {
    return kind !== NO_KIND && this.plan.kinds[kind]!.outline === "rough";
  }
}
