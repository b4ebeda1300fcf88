import { type Distances, UNREACHED } from "../grid/distances.ts";
import { NO_REGION, Regions } from "../grid/regions.ts";
import { hasGateFields } from "../level/gates.ts";
import type { Floor, Room } from "../level/level.ts";
import { walkableCells } from "../level/standing-room.ts";
import type { Draft } from "./draft.ts";

/** What passing a gate, or finding a secret door, adds to the effort of a place. */
const GATE = 0.25;
const SECRET = 0.25;

/** The part of a chained level that lies between one lock and the next. */
interface Leg {
  nearest: number;
  farthest: number;
}

/** How far through a level each place lies, and how much it takes to get there. Danger and reward both follow it. */
export class Effort {
  /** In the order of play. Only a level whose locks are chained has any. */
  readonly legs: Leg[] = [];
  private readonly distancesByFloor: Distances[];
  /** The cells of the longest walk from the start, on any floor. */
  private readonly longest: number;
  private readonly floors: Floor[];
  private readonly firstLegByFloor: number[] = [];
  private readonly passagesByFloor: { regions: Regions; gatesByRegion: number[] }[] = [];

  constructor(draft: Draft, chained: boolean) {
    this.floors = draft.level.floors;
    this.distancesByFloor = draft.distances;
    this.longest = 1 + Math.max(0, ...this.distancesByFloor.map(({ farthest }) => farthest));
    if (chained) for (const floor of this.floors.keys()) this.addLegs(floor);
  }

  /** From 0 at the start to 1 at the far end: by legs where there are any, and by steps. A cell is one of a `RimmedGrid`. */
  progressAt(floor: number, cell: number, room: Room | undefined): number {
    const steps = this.distancesByFloor[floor]!.stepsTo(cell);
    const gates = this.legs.length === 0 ? undefined : room ? (room.gates ?? 0) : this.gatesOfPassage(floor, cell);
    const index = this.firstLegByFloor[floor]! + (gates ?? 0);
    const leg = gates === undefined ? undefined : this.legs[index];
    if (!leg) return (1 + steps) / this.longest;
    const within = (steps - leg.nearest) / (leg.farthest - leg.nearest + 1);
    return (index + Math.max(0, Math.min(0.99, within))) / this.legs.length;
  }

  /** From 0 to 1: progress, and what bars the way. */
  at(floor: number, cell: number, room: Room | undefined): number {
    const progress = this.progressAt(floor, cell, room);
    const walked = this.legs.length > 0 ? progress : (1 - GATE) * progress + (room?.gates || room?.lock ? GATE : 0);
    return Math.min(1, walked + (room?.secret ? SECRET : 0));
  }

  private addLegs(floor: number): void {
    const { legs } = this;
    const first = legs.length;
    this.firstLegByFloor.push(first);
    for (const { spans, gates = 0 } of this.floors[floor]!.rooms) {
      while (legs.length <= first + gates) legs.push({ nearest: Number.MAX_SAFE_INTEGER, farthest: 0 });
      const leg = legs[first + gates]!;
      for (const span of spans) {
        const steps = this.distancesByFloor[floor]!.at((span[1] + span[2]) >> 1, span[0]);
        if (steps === UNREACHED) continue;
        leg.nearest = Math.min(leg.nearest, steps);
        leg.farthest = Math.max(leg.farthest, steps);
      }
    }
  }

  /** Only rooms record their gates, so a passage takes those of the rooms that it joins with no gate between. */
  private gatesOfPassage(floor: number, cell: number): number | undefined {
    this.passagesByFloor[floor] ??= passagesOf(this.floors[floor]!);
    const { regions, gatesByRegion } = this.passagesByFloor[floor];
    const grid = this.distancesByFloor[floor]!;
    return gatesByRegion[regions.at(grid.xOf(cell), grid.yOf(cell))];
  }
}

function passagesOf(floor: Floor) {
  const open = walkableCells(floor);
  for (const door of floor.doors)
    if (door.key !== null || hasGateFields(door)) for (const [x, y] of door.cells) open.remove(x, y);
  const regions = new Regions(open);
  const gatesByRegion: number[] = [];
  for (const { spans, gates = 0 } of floor.rooms) {
    const region = spans[0] ? regions.at(spans[0][1], spans[0][0]) : NO_REGION;
    if (region !== NO_REGION) gatesByRegion[region] = Math.min(gatesByRegion[region] ?? gates, gates);
  }
  return { regions, gatesByRegion };
}
