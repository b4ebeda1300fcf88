import type { Place } from "../../core/geometry.ts";
import { Regions } from "../../grid/regions.ts";
import type { Level, Span } from "../../level/level.ts";
import { areaOf } from "../../level/spans.ts";
import { standingRoom } from "../../level/standing-room.ts";
import type { Job } from "../../pipeline/pass.ts";

/** A region that no link could be dug from. */
export interface Unlinked {
  floor: number;
  spans: Span[];
  /** A cell of its floor's largest region. */
  main: Place;
}

/** Reports the first of these regions that stairs and lifts do not join to the rest of its floor either. */
export function reportSealed(level: Level, unlinked: Unlinked[], job: Job): void {
  if (unlinked.length === 0) return;
  const regionsByFloor = level.floors.map((floor) => new Regions(standingRoom(floor)));
  const nameOf = ({ floor, x, y }: Place) => `${floor} ${regionsByFloor[floor]!.at(x, y)}`;
  const links = level.links.map(({ from, to }) => [nameOf(from), nameOf(to)]);
  for (const { floor, spans, main } of unlinked) {
    const [y, x] = spans[0]!;
    const reached = new Set([nameOf(main)]);
    for (const name of reached) for (const ends of links) if (ends.includes(name)) reached.add(ends[0]!).add(ends[1]!);
    if (reached.has(nameOf({ floor, x, y }))) continue;
    report(level, regionsByFloor[floor]!, { floor, x, y }, areaOf(spans), job);
    return;
  }
}

function report({ floors }: Level, regions: Regions, at: Place, area: number, job: Job): void {
  const region = regions.at(at.x, at.y);
  const room = floors[at.floor]!.rooms.find(({ spans: [first] }) => first && regions.at(first[1], first[0]) === region);
  const subject = room?.id ?? "region";
  const name = room ? `The part with ${room.id}${room.note ? ` (${room.note})` : ""}` : "The part";
  const message =
    `${name} at x ${at.x}, y ${at.y} is sealed: no tunnel reaches its ${area} cells without going through a wall ` +
    "that is guaranteed, drawn or closed on purpose. Give it a door, or mark it decorative.";
  job.trace?.({ kind: "refusal", subject, rule: "sealed", ...at, width: 1, height: 1, builder: "connect" });
  job.report.findings.push({ severity: "error", rule: "sealed", subject, message, at });
}
