import { streamFor } from "../../core/random.ts";
import type { Report } from "../../core/report.ts";
import type { Span } from "../../level/level.ts";
import type { Draft } from "../../pipeline/draft.ts";
import type { FoundRoom } from "../../pipeline/find-rooms/find-rooms.ts";
import { layFound } from "../../pipeline/find-rooms/lay-found.ts";
import { pickStart } from "../../pipeline/find-rooms/pick-start.ts";
import type { Job } from "../../pipeline/pass.ts";
import { Hollower } from "./chambers.ts";
import { joinChambers } from "./network.ts";
import type { CavePlan } from "./plan.ts";
import { Rock, SOLID } from "./rock.ts";

/** A cave may miss the share that it should open by this much before the report says so. */
const OPEN_TOLERANCE = 0.06;

/** Hollows out chambers, and joins them by winding passages. The chambers are the rooms. */
export default function layOutCave(draft: Draft, plan: CavePlan, { seed, report, trace }: Job): void {
  const rock = new Rock(plan, trace);
  new Hollower(rock, plan, streamFor(seed, "cave", "chambers")).hollowAll();
  const { loops, end } = joinChambers(rock, plan, streamFor(seed, "cave", "passages"));
  reportMisses(rock, loops, plan, report);
  layFound(rock.floor, 0, { rooms: roomsOf(rock), narrows: [] }, trace);
  draft.layFloor(0, rock.floor);
  // Starting at one end leaves the longest walk to the goal, and the most to put behind locks.
  const { x, y } = end;
  draft.setStart(
    draft.isClaimed(0, x, y) ? pickStart(draft, 0, streamFor(seed, "start")) : { floor: 0, x, y, facing: "south" },
  );
}

/** In reading order of their first cells. */
function roomsOf({ chambers, hollowByCell, width, height }: Rock): FoundRoom[] {
  const spansByChamber = chambers.map((): Span[] => []);
  const rooms: FoundRoom[] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, row = y * width; x < width - 1; x++) {
      const hollow = hollowByCell[row + x]!;
      if (hollow === SOLID || hollow > chambers.length) continue;
      const first = x;
      const spans = spansByChamber[hollow - 1]!;
      while (hollowByCell[row + x + 1] === hollow) x++;
      if (spans.push([y, first, x]) === 1) rooms.push({ spans, rough: true });
    }
  }
  return rooms;
}

function reportMisses({ openCount, chambers }: Rock, loops: number, plan: CavePlan, { findings }: Report): void {
  const note = (key: string, message: string) =>
    findings.push({ severity: "note", rule: key, subject: "cave", message, setting: ["cave", key] });
  const open = openCount / (plan.width * plan.height);
  if (Math.abs(open - plan.open) > OPEN_TOLERANCE)
    note(
      "open",
      `The cave opens ${open.toFixed(2)} of the map and not ${plan.open}: chambers of this size come no nearer.`,
    );
  if (loops < plan.loops)
    note(
      "loops",
      `The cave has ${loops} of ${plan.loops} loops: its ${chambers.length} chambers leave space for no more.`,
    );
}
