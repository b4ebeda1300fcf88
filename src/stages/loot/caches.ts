// Finds for the places that a player went out of their way to reach.
import { scramble } from "../../core/hash.ts";
import { streamFor } from "../../core/random.ts";
import { countFrequency } from "../../core/report.ts";
import { UNREACHED } from "../../grid/distances.ts";
import { looseThing } from "../../level/new-thing.ts";
import { claimOf, corridorsOf, FITS } from "../../pipeline/clearance.ts";
import { type DeadEnd, deadEndsOf } from "../../pipeline/dead-ends.ts";
import type { Draft } from "../../pipeline/draft.ts";
import type { Job } from "../../pipeline/pass.ts";
import type { LootPlan } from "./plan.ts";
import type { Stocker } from "./stocker.ts";

const CLAIM = claimOf("floor", false, true);

/** Stocks every secret room that is bare, and then the share of dead-end rooms and of blind passages that is asked for. */
export function leaveCaches(draft: Draft, floor: number, plan: LootPlan, stocker: Stocker, job: Job): void {
  const { rooms, outdoors } = draft.level.floors[floor]!;
  const things = stocker.usableByFloor[floor]!;
  const secrets: number[] = [];
  for (let room = 0; room < rooms.length; room++) if (rooms[room]!.secret) secrets.push(room);
  if (outdoors || (plan.deadEnds === 0 && secrets.length === 0)) return;
  const space = draft.clearanceOf(floor);
  const distances = draft.distances[floor]!;
  const rng = streamFor(job.seed, "loot", "caches", floor);
  let inPassages = 0;

  const farthestFree = (room: number) => {
    space.enterRoom(room);
    let best = -1;
    let most = UNREACHED - 1;
    for (let index = 0; index < space.area; index++) {
      const cell = space.zoneCells[index]!;
      const steps = distances.stepsTo(cell);
      if (steps <= most || space.refusal(cell, 1, 1, CLAIM) !== FITS) continue;
      best = cell;
      most = steps;
    }
    return best;
  };
  const leave = ({ room: index, cells }: Omit<DeadEnd, "bare">): boolean => {
    const room = rooms[index];
    const cell = room ? farthestFree(index) : (cells.find((each) => space.refusal(each, 1, 1, CLAIM) === FITS) ?? -1);
    if (cell < 0 || (draft.level.start && distances.stepsTo(cell) < 0)) return false;
    const id = room ? `${room.id}/cache-1` : `${corridorsOf(floor)}/cache-${++inPassages}`;
    const thing = looseThing(id, "cache", { x: space.xOf(cell), y: space.yOf(cell) }, "south", room?.id ?? null);
    thing.variant = plan.caches[(scramble(cell) >>> 0) % plan.caches.length]!;
    thing.contents = [];
    stocker.fillCache(thing, floor, room);
    if (thing.contents.length === 0) return false;
    draft.addThing(floor, thing);
    things.push(thing);
    return true;
  };
  /** Gives how many more should hold something. They are picked bare or not, so that no room depends on another's luck. */
  const stock = (ends: DeadEnd[]): number => {
    let wanted = Math.ceil(plan.deadEnds * ends.length);
    let placed = 0;
    for (const end of rng.shuffle(ends)) {
      if (wanted === 0) break;
      if (end.bare && !leave(end)) continue;
      wanted--;
      if (end.bare) placed++;
    }
    countFrequency(job.report, "things", "cache", { asked: placed + wanted, placed });
    return wanted;
  };

  if (secrets.length > 0) {
    const rewarded = new Set(
      things.filter(({ type, contents }) => type !== "prop" && contents?.length).map(({ room }) => room),
    );
    for (const room of secrets) if (!rewarded.has(rooms[room]!.id)) leave({ room, cells: [] });
  }
  if (plan.deadEnds === 0) return;
  const ends = deadEndsOf(draft.level, floor, space, things);
  // Finding them has entered the corridors, so the passages go first.
  const missed = stock(ends.filter(({ room }) => room < 0)) + stock(ends.filter(({ room }) => room >= 0));
  if (missed === 0) return;
  const onFloor = draft.level.floors.length > 1 ? ` on floor ${floor + 1}` : "";
  const message = `${missed} more of the dead ends${onFloor} should hold something, but there is no free cell or no loot.`;
  job.report.findings.push({
    severity: "note",
    rule: "room",
    subject: "cache",
    message,
    setting: ["loot", "deadEnds"],
  });
}
