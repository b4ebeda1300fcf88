// Puts floors that were each made as a level of their own one below another.
import type { Place } from "../../core/geometry.ts";
import { countFrequency, countRefusal, type Report } from "../../core/report.ts";
import type { Trace } from "../../core/trace.ts";
import type { Level } from "../../level/level.ts";
import { prefixOf } from "./one-floor.ts";

/** Adds a level below the others. Its start is the foot of the stairs that were the goal until then. */
export function stackBelow(level: Level, part: Level, number: number): void {
  const above = level.floors.length;
  const lowered = <At extends Place>(place: At): At => ({ ...place, floor: place.floor + above });
  rename(part, prefixOf(number));
  if (above === 0) level.start = part.start;
  else if (level.goal && part.start) {
    const { floor, x, y } = lowered(part.start);
    level.links.push({ from: level.goal, to: { floor, x, y } });
  }
  level.goal = part.goal && lowered(part.goal);
  level.floors.push(...part.floors);
  for (const link of part.links) level.links.push({ ...link, from: lowered(link.from), to: lowered(link.to) });
  for (const piece of part.pieces) level.pieces.push({ ...piece, floor: (piece.floor ?? 0) + above });
  for (const join of part.joins) level.joins.push(join);
  if (part.losable) level.losable = true;
}

/** Nothing that is found on one floor opens a gate on another, so each floor is the same puzzle alone as in the whole. */
function rename({ floors, pieces, joins }: Level, prefix: string): void {
  const keys = new Set(floors.flatMap(({ doors }) => doors.map(({ key }) => key)));
  for (const { rooms, doors, things, stamps } of floors) {
    for (const room of rooms) {
      room.id = prefix + room.id;
      room.piece &&= prefix + room.piece;
      room.lock &&= prefix + room.lock;
    }
    for (const door of doors) {
      door.id = prefix + door.id;
      door.key &&= prefix + door.key;
      door.switch &&= prefix + door.switch;
    }
    for (const thing of things) {
      thing.id = prefix + thing.id;
      thing.room &&= prefix + thing.room;
      thing.switch &&= prefix + thing.switch;
      thing.contents &&= thing.contents.map((item) => (keys.has(item) ? prefix + item : item));
    }
    for (const stamp of stamps) stamp.of &&= prefix + stamp.of;
  }
  for (const piece of pieces) {
    piece.id = prefix + piece.id;
    piece.parent &&= prefix + piece.parent;
  }
  for (const join of joins) join.pieces = [prefix + join.pieces[0], prefix + join.pieces[1]];
}

/** Adds the report on one floor, which has `above` floors over it. */
export function addFloorReport(report: Report, part: Report, number: number, above: number): void {
  for (const finding of part.findings) {
    const at = finding.at && { at: { ...finding.at, floor: finding.at.floor + above } };
    report.findings.push({ ...finding, ...at, message: `Floor ${number}: ${finding.message}` });
  }
  for (const [subject, byRule] of Object.entries(part.refusals))
    for (const [rule, times] of Object.entries(byRule)) countRefusal(report, subject, rule, times);
  for (const [group, byName] of Object.entries(part.frequencies))
    for (const [name, frequency] of Object.entries(byName)) countFrequency(report, group, name, frequency);
}

/** Tells of one floor's making in the terms of the whole level. */
export function traceBelow(trace: Trace, number: number, above: number): Trace {
  return (event) => {
    if (event.kind === "pass") trace(event);
    else if (event.kind !== "place") trace({ ...event, floor: event.floor + above });
    else trace({ ...event, floor: event.floor + above, id: prefixOf(number) + event.id });
  };
}
