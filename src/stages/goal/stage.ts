import type { Place } from "../../core/geometry.ts";
import { doorsInto, findGuards } from "../../level/area-cuts.ts";
import { type Area, AreaMap } from "../../level/areas.ts";
import { FreeCells } from "../../level/free-cells.ts";
import type { Level, Room } from "../../level/level.ts";
import type { Draft, Job, Stage } from "../../level/pass.ts";
import { boundsOf } from "../../level/spans.ts";
import { foldNote, type GoalPlan } from "./plan.ts";

interface Site {
  area: Area;
  room: Room;
}

export const placeGoal: Stage<GoalPlan> = (draft, { match, implied }, job) => {
  const { level } = draft;
  if (!level.start || level.floors.length === 0) return;
  const matches = (room: Room) => !match || valueIn(room, match.field) === match.value;
  if (level.goal && (implied || (match && roomsAtGoal(level, level.goal).some(matches)))) return;

  const map = new AreaMap(level, level.start);
  if (map.areas.length === 0) return;
  const sites = map.areas.flatMap((area) => area.rooms.map((room) => ({ area, room })));
  const matching = sites.filter(({ room }) => matches(room));
  if (match && matching.length === 0) reportNoMatch(match, job);
  const site = farthestSite(matching.length > 0 ? matching : sites, map);
  level.goal = null;
  level.goal = site ? middleOf(site, draft, map) : map.placeOf(map.cellsByDistance.at(-1)!);
  job.trace?.({ kind: "place", id: site?.room.id ?? "goal", label: "goal", ...level.goal, width: 1, height: 1 });
};

function valueIn(room: Room, field: NonNullable<GoalPlan["match"]>["field"]): string | null | undefined {
  if (field === "note") return room.note && foldNote(room.note);
  return field === "room" ? room.id : room[field];
}

function roomsAtGoal({ floors }: Level, { floor, x, y }: Place): Room[] {
  return floors[floor]!.rooms.filter(({ spans }) =>
    spans.some(([row, first, last]) => row === y && first <= x && x <= last),
  );
}

function reportNoMatch({ field, value }: NonNullable<GoalPlan["match"]>, { report }: Job): void {
  const wanted = `${field === "room" ? "id" : field} "${value}"`;
  const advice = field === "kind" || field === "template" ? " Give it a required count." : "";
  const message = `No room that can be reached has the ${wanted}, so the goal is in the farthest room instead.${advice}`;
  report.findings.push({ severity: "shortfall", rule: "goal", subject: value, message, setting: ["goal", field] });
}

/**
 * The farthest room with a lock of its own to be had. Failing that, one that can be locked only with a good part of
 * the level, and failing that any.
 */
function farthestSite(sites: Site[], map: AreaMap): Site | undefined {
  const { areas, cellsByDistance } = map;
  const guardByArea = findGuards(areas);
  const roomsBeyond = areas.map(({ rooms }) => rooms.length);
  for (let i = areas.length - 1; i > 0; i--) roomsBeyond[areas[i]!.parent!.index]! += roomsBeyond[i]!;
  const fewRooms = Math.max(1, roomsBeyond[0]! / 4);
  const gradeByArea = areas.map((area) => {
    if (area.rooms.length === 0 || !doorsInto(area, guardByArea)) return 0;
    return roomsBeyond[area.index]! <= fewRooms ? 2 : 1;
  });
  const bestGrade = sites.reduce((best, { area }) => Math.max(best, gradeByArea[area.index]!), 0);
  const graded = sites.filter(({ area }) => gradeByArea[area.index] === bestGrade);

  const rankByCell = new Int32Array(map.cellCount);
  for (let i = 0; i < cellsByDistance.length; i++) rankByCell[cellsByDistance[i]!] = i + 1;
  let farthest: Site | undefined;
  let farthestRank = 0;
  for (const site of graded) {
    let nearest = map.cellCount;
    for (const span of site.room.spans) {
      const row = map.cellAt(site.area.floor, 0, span[0]);
      for (let x = span[1]; x <= span[2]; x++) nearest = Math.min(nearest, rankByCell[row + x] || nearest);
    }
    if (nearest > farthestRank) [farthest, farthestRank] = [site, nearest];
  }
  return farthest;
}

/** The free cell nearest the room's middle; in a room with none, the nearest that can be reached. */
function middleOf({ area, room }: Site, draft: Draft, map: AreaMap): Place {
  const free = new FreeCells(draft, map);
  const { x: west, y: north, width, height } = boundsOf(room.spans);
  const { floor } = area;
  let best: Place | undefined;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const [y, first, last] of room.spans) {
    for (let x = first; x <= last; x++) {
      const distance = Math.abs(2 * (x - west) + 1 - width) + Math.abs(2 * (y - north) + 1 - height);
      if (distance >= leastCost || map.areaAt(floor, x, y) !== area) continue;
      const cost = free.has(area, x, y) ? distance : distance + width + height;
      if (cost < leastCost) [best, leastCost] = [{ floor, x, y }, cost];
    }
  }
  return best!;
}
