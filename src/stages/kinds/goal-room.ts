import { Distances } from "../../grid/distances.ts";
import type { Level } from "../../level/level.ts";
import { walkableCells } from "../../level/standing-room.ts";

/** A room at the start suits the goal as ill as one that misses its size by this many cells. */
const NEARNESS_COST = 24;

/** For each room of a floor, how ill its place suits the goal: 0 for the longest walk from where the player arrives. */
export function goalCostByRoom({ floors, start, links }: Level, index: number): number[] {
  const floor = floors[index]!;
  const arrival = [start, ...links.flatMap(({ from, to }) => [to, from])].find((place) => place?.floor === index);
  const steps = new Distances(walkableCells(floor), arrival ? [arrival] : []);
  const walks = floor.rooms.map(({ spans }) => steps.at(spans[0]![1], spans[0]![0]));
  const longest = walks.reduce((most, walk) => Math.max(most, walk), 1);
  return walks.map((walk) => NEARNESS_COST * (1 - walk / longest));
}
