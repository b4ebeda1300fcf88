import { streamFor } from "../../core/random.ts";
import type { Report } from "../../core/report.ts";
import { spansOfCells } from "../../level/spans.ts";
import type { FoundRoom } from "../../pipeline/find-rooms/find-rooms.ts";
import { layFound } from "../../pipeline/find-rooms/lay-found.ts";
import { pickStart } from "../../pipeline/find-rooms/pick-start.ts";
import type { Draft, Job } from "../../pipeline/pass.ts";
import { Hollower } from "./chambers.ts";
import { joinChambers } from "./network.ts";
import type { CavePlan } from "./plan.ts";
import { Rock } from "./rock.ts";

/** A cave may miss the share that it should open by this much before the report says so. */
const OPEN_TOLERANCE = 0.06;

/** Hollows out chambers, and joins them by winding passages. The chambers are the rooms. */
export default function layOutCave(draft: Draft, plan: CavePlan, { seed, report, trace }: Job): void {
  const rock = new Rock(plan, trace);
  new Hollower(rock, plan, streamFor(seed, "cave", "chambers")).hollowAll();
  const loops = joinChambers(rock, plan, streamFor(seed, "cave", "passages"));
  reportMisses(rock, loops, plan, report);
  layFound(rock.floor, 0, { rooms: roomsOf(rock), narrows: [] }, trace);
  draft.layFloor(0, rock.floor);
  draft.setStart(pickStart(draft, 0, streamFor(seed, "start")));
}

function roomsOf({ chambers, hollowByCell, width }: Rock): FoundRoom[] {
  const cellsByChamber = chambers.map((): number[] => []);
  const inReadingOrder: number[][] = [];
  for (let cell = 0; cell < hollowByCell.length; cell++) {
    const hollow = hollowByCell[cell]!;
    if (hollow > 0 && hollow <= chambers.length && cellsByChamber[hollow - 1]!.push(cell) === 1)
      inReadingOrder.push(cellsByChamber[hollow - 1]!);
  }
  return inReadingOrder.map((cells) => ({ spans: spansOfCells(cells, width), rough: true }));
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
