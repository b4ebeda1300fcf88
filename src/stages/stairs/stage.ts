import { holds } from "../../core/boxes.ts";
import type { Place } from "../../core/geometry.ts";
import { flood } from "../../grid/flood.ts";
import { DOOR } from "../../level/cells.ts";
import { FloorLookup } from "../../level/floor-lookup.ts";
import type { Thing } from "../../level/level.ts";
import { looseThing } from "../../level/new-thing.ts";
import type { Draft } from "../../pipeline/draft.ts";
import type { Run } from "../../pipeline/pass.ts";

/** Whether there is a floor above this one, and below it. */
export interface StairsPlan {
  up: boolean;
  down: boolean;
}

/** Puts stairs up at the start and stairs down at the goal, so that the goal's lock is the one on the way down. */
const placeStairs: Run<StairsPlan> = (draft, { up, down }, { report }) => {
  const { start, goal } = draft.level;
  const foot = start && up ? addStairs(draft, start, "up") : start;
  if (foot) draft.setStart({ ...start!, ...foot });
  const head = goal && down ? addStairs(draft, goal, "down") : goal;
  if (head) draft.setGoal(head);
  if (foot && (head || !down)) return;
  const message = `There is no free cell for the stairs ${foot ? "down" : "up"}.`;
  report.findings.push({ severity: "error", rule: "stairs", subject: "floors", message, setting: ["floors"] });
};
export default placeStairs;

/** They stand on the nearest free cell that is behind the same doors. */
function addStairs(draft: Draft, wanted: Place, way: "up" | "down"): Place | undefined {
  const { floor: index } = wanted;
  const floor = draft.level.floors[index]!;
  const { width, cells, legend } = floor;
  const variant = `stairs_${way}`;
  const thingsAt = (x: number, y: number) =>
    floor.things.filter((thing) => thing.mount === "floor" && holds(thing, x, y));
  const isLinked = (x: number, y: number) =>
    draft.level.links.some((link) =>
      [link.from, link.to].some((end) => end.floor === index && end.x === x && end.y === y),
    );
  const here = thingsAt(wanted.x, wanted.y);
  if (here.some((thing) => thing.variant === variant) && !isLinked(wanted.x, wanted.y)) return wanted;
  const lifts = here.filter(({ type }) => type === "lift");
  if (lifts.length > 0) draft.removeThings(index, new Set(lifts));

  let place: Place | undefined;
  flood(floor, [wanted.y * width + wanted.x], (cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (place || !legend[cells[cell]!]!.walkable || cells[cell] === DOOR) return false;
    const things = thingsAt(x, y);
    if (things.length === 0 && !isLinked(x, y)) place = { floor: index, x, y };
    return !things.some(({ solid }) => solid);
  });
  if (!place) return undefined;
  const room = new FloorLookup(floor).roomAt(place)?.id ?? null;
  const stairs: Thing = { ...looseThing(`stairs-${way}`, "stairs", place, "south", room), variant };
  draft.addThing(index, stairs);
  return place;
}
