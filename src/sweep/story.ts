// Measures of what there is to do in a level.
import type { Place } from "../core/geometry.ts";
import { type Distances, UNREACHED } from "../grid/distances.ts";
import { NO_REGION, Regions } from "../grid/regions.ts";
import type { Level } from "../level/level.ts";
import { walkableCells } from "../level/standing-room.ts";
import { Clearance } from "../pipeline/clearance.ts";
import { type DeadEnd, deadEndsOf } from "../pipeline/dead-ends.ts";
import { isLatched, isSwitchedShut, PlayState } from "../play/step.ts";

/** The share of the walkable cells that cannot be reached, from where each floor is entered, with every gate shut. */
export function lockedShare({ floors, start, links }: Level, distancesByFloor: Distances[]): number {
  const untouched = new PlayState();
  const stepsTo = ({ floor, x, y }: Place) => distancesByFloor[floor]!.at(x, y);
  const ways = [start!, ...links.flatMap(({ from, to }) => [from, to])].filter((way) => stepsTo(way) !== UNREACHED);
  ways.sort((one, other) => stepsTo(one) - stepsTo(other));
  let [walkable, locked] = [0, 0];
  for (const [index, floor] of floors.entries()) {
    const entry = ways.find((way) => way.floor === index);
    if (!entry) continue;
    const open = walkableCells(floor);
    const reached = () => {
      const regions = new Regions(open);
      const region = regions.at(entry.x, entry.y);
      return region === NO_REGION ? 0 : regions.areas()[region]!;
    };
    const whole = reached();
    for (const door of floor.doors)
      if (isLatched(door) || isSwitchedShut(untouched, door)) for (const [x, y] of door.cells) open.remove(x, y);
    walkable += whole;
    locked += whole - reached();
  }
  return walkable && locked / walkable;
}

export const deadEndsIn = (level: Level): DeadEnd[] =>
  level.floors.flatMap((_, floor) => deadEndsOf(level, floor, new Clearance(level, floor, undefined)));
