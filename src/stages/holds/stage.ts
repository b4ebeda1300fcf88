import type { Place, Point } from "../../core/geometry.ts";
import { flood } from "../../grid/flood.ts";
import { FloorLookup } from "../../level/floor-lookup.ts";
import { looseThing } from "../../level/new-thing.ts";
import { standingRoom } from "../../level/standing-room.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { FreeCells } from "../../pipeline/free-cells.ts";
import type { Run } from "../../pipeline/pass.ts";
import { isGate } from "../../play/step.ts";

export type HoldsPlan = [item: string, count: number][];

/** It runs last and puts down nothing solid, so the rest of the level is as it would be without. */
const placeHeld: Run<HoldsPlan> = (draft, items, { report }) => {
  const { goal, floors } = draft.level;
  for (const [item, count] of items) {
    const isSpent = floors.some(({ doors }) => doors.some(({ key, spends }) => spends && key === item));
    const spot = goal && !isSpent && spotBy(draft, goal);
    if (!spot) {
      const why = isSpent ? "a door here would use it up" : "there is no free cell by the goal";
      const message = `The level cannot hold ${item}: ${why}.`;
      report.findings.push({ severity: "error", rule: "holds", subject: item, message, setting: ["holds", item] });
      continue;
    }
    const room = new FloorLookup(floors[goal.floor]!).roomAt(spot)?.id ?? null;
    const prize = looseThing(`prize-${item}`, "prize", spot, "south", room);
    draft.addThing(goal.floor, { ...prize, variant: item, contents: new Array(count).fill(item) });
  }
};
export default placeHeld;

/**
 * The nearest free cell with no gate between it and the goal, so that whoever reaches one reaches the other. In a
 * crowded room, any bare cell will do, even one before a door or the goal's own.
 */
function spotBy(draft: Draft, goal: Place): Point | undefined {
  const floor = draft.level.floors[goal.floor]!;
  const { width } = floor;
  const [open, free] = [standingRoom(floor), new FreeCells(draft, goal.floor)];
  for (const door of floor.doors) if (isGate(door)) for (const [x, y] of door.cells) open.remove(x, y);
  const bare = open.copy();
  for (const thing of floor.things) if (thing.mount === "floor") bare.setBox(thing, false);
  for (const { cells } of floor.doors) for (const [x, y] of cells) bare.remove(x, y);
  let spot: Point | undefined;
  let crowded: Point | undefined;
  flood(floor, [goal.y * width + goal.x], (cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (spot || !open.has(x, y)) return false;
    if (free.has(x, y)) spot = { x, y };
    else if (bare.has(x, y) && (!crowded || (crowded.x === goal.x && crowded.y === goal.y))) crowded = { x, y };
    return true;
  });
  return spot ?? crowded;
}
