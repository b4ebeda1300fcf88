import type { Place } from "../../core/geometry.ts";
import type { Level } from "../../level/level.ts";
import { type Clearance, ZONE_SHIFT } from "../../pipeline/clearance.ts";

export interface Distances {
  /** By floor and then by cell of its clearance: 1 at the start, and 0 where no walk leads. */
  stepsByFloor: Int32Array[];
  farthest: number;
}

/** Walks from the start over bare cells, through every door, so that no prop or lock changes a distance. */
export function distancesFromStart({ start, links }: Level, spaces: Clearance[]): Distances {
  const stepsByFloor = spaces.map(({ stateByCell }) => new Int32Array(stateByCell.length));
  const stepsTo = ({ floor, x, y }: Place) => stepsByFloor[floor]![spaces[floor]!.cellAt(x, y)]!;
  let farthest = 1;
  let spreading = true;
  const walkFrom = ({ floor, x, y }: Place, steps: number) => {
    const space = spaces[floor]!;
    farthest = Math.max(farthest, flood(space, stepsByFloor[floor]!, space.cellAt(x, y), steps));
    spreading = true;
  };
  if (start) walkFrom(start, 1);
  while (spreading) {
    spreading = false;
    for (const { from, to } of links) {
      if (stepsTo(from) > 0 && stepsTo(to) === 0) walkFrom(to, stepsTo(from) + 1);
      else if (stepsTo(to) > 0 && stepsTo(from) === 0) walkFrom(from, stepsTo(to) + 1);
    }
  }
  return { stepsByFloor, farthest };
}

/** Gives the most steps taken. */
function flood(space: Clearance, stepsByCell: Int32Array, first: number, firstSteps: number): number {
  const { zoneCells: queue, stateByCell, stride } = space;
  queue[0] = first;
  stepsByCell[first] = firstSteps;
  let tail = 1;
  for (let head = 0; head < tail; head++) {
    const cell = queue[head]!;
    const steps = stepsByCell[cell]! + 1;
    tail = visit(stateByCell, stepsByCell, queue, tail, cell - stride, steps);
    tail = visit(stateByCell, stepsByCell, queue, tail, cell + 1, steps);
    tail = visit(stateByCell, stepsByCell, queue, tail, cell + stride, steps);
    tail = visit(stateByCell, stepsByCell, queue, tail, cell - 1, steps);
  }
  return stepsByCell[queue[tail - 1]!]!;
}

/** Queues a cell that is walkable and unseen, and gives the new tail. It has no branch, since none could be predicted. */
function visit(
  states: Int32Array,
  stepsByCell: Int32Array,
  queue: Int32Array,
  tail: number,
  cell: number,
  steps: number,
) {
  const seen = stepsByCell[cell]!;
  const fresh = (-(states[cell]! >> ZONE_SHIFT) & (seen - 1)) >> 31;
  stepsByCell[cell] = seen | (steps & fresh);
  queue[tail] = cell;
  return tail - fresh;
}
