import type { Place } from "../core/geometry.ts";
import { Distances, UNREACHED } from "../grid/distances.ts";
import type { Level } from "../level/level.ts";
import { walkableCells } from "../level/standing-room.ts";

/** For each floor. It walks over bare cells and through every door, so that no prop or lock changes a distance. */
export function distancesFromStart({ start, links, floors }: Level): Distances[] {
  const byFloor = floors.map((floor) => new Distances(walkableCells(floor)));
  const stepsTo = ({ floor, x, y }: Place) => byFloor[floor]!.at(x, y);
  const ride = (from: Place, to: Place) =>
    stepsTo(from) !== UNREACHED && byFloor[to.floor]!.spreadFrom([to], stepsTo(from) + 1).length > 0;
  if (start) byFloor[start.floor]!.spreadFrom([start]);
  for (let spreading = true; spreading; ) {
    spreading = false;
    for (const { from, to, oneWay } of links) if (ride(from, to) || (!oneWay && ride(to, from))) spreading = true;
  }
  return byFloor;
}
