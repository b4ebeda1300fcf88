import { adviceOn, describePick, isPicked, type RoomPick } from "../../content/room-pick.ts";
import type { Place } from "../../core/geometry.ts";
import { FloorLookup } from "../../level/floor-lookup.ts";
import type { Level, Room } from "../../level/level.ts";
import { areaOf, middleOf } from "../../level/spans.ts";
import { isVault } from "../../level/vault-rooms.ts";
import { doorsInto, findGuards } from "../../pipeline/area-cuts.ts";
import type { AreaMap, RoomPart } from "../../pipeline/areas.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { FreeCells } from "../../pipeline/free-cells.ts";
import type { Job, Run } from "../../pipeline/pass.ts";
import type { GoalPlan } from "./plan.ts";

/** In cells. */
const LEAST_ARENA = 20;

const placeGoal: Run<GoalPlan> = (draft, { match, implied, hasBoss }, job) => {
  const { level } = draft;
  if (!level.start || level.floors.length === 0) return;
  // A vault is a side trip, so it holds the goal only when it is asked for.
  const matches = (room: Room) => (match ? isPicked(room, match) : !isVault(room));
  if (level.goal && (implied || (match && isInRoom(level, level.goal, matches)))) return;

  draft.setGoal(null);
  const goal =
    (match && middleOfOnlyMatch(draft, matches)) ??
    findFarthest(draft, level.start, matches, hasBoss, () => match && reportNoMatch(match, job));
  draft.setGoal(goal);
  job.trace?.({ kind: "place", id: "goal", label: "goal", ...goal, width: 1, height: 1 });
};
export default placeGoal;

/** With one room to choose from, and no cell that may be out of reach, there is no need to walk the level. */
function middleOfOnlyMatch(draft: Draft, matches: (room: Room) => boolean): Place | undefined {
  const { floors } = draft.level;
  const found = floors.flatMap(({ rooms }, floor) => rooms.filter(matches).map((room) => ({ floor, room })));
  if (found.length !== 1) return undefined;
  const { floor, room } = found[0]!;
  if (room.decorative || floors[floor]!.decorative?.length || floors[floor]!.outdoors) return undefined;
  const free = new FreeCells(draft, floor);
  return middleIn(room, floor, (x, y) => free.has(x, y));
}

function findFarthest(
  draft: Draft,
  start: Place,
  matches: (room: Room) => boolean,
  hasBoss: boolean,
  onNoMatch: () => void,
): Place {
  const map = draft.areas;
  const { sites } = map;
  const matching = sites.filter(({ room }) => matches(room));
  if (matching.length === 0) onNoMatch();
  const choices = matching.length > 0 ? matching : sites;
  const arenas = hasBoss ? choices.filter(({ room }) => areaOf(room.spans) >= LEAST_ARENA) : [];
  const site = farthestSite(arenas.length > 0 ? arenas : choices, map);
  if (!site) return map.placeOf(map.cellsByDistance.at(-1) ?? map.cellAt(start.floor, start.x, start.y));
  const { area, room } = site;
  const floor = map.floorByArea[area]!;
  const free = new FreeCells(draft, floor);
  const isReached = (x: number, y: number) => map.areaAt(floor, x, y) === area;
  return middleIn(room, floor, (x, y) => free.has(x, y) && isReached(x, y)) ?? middleIn(room, floor, isReached)!;
}

function isInRoom({ floors }: Level, place: Place, matches: (room: Room) => boolean): boolean {
  const room = new FloorLookup(floors[place.floor]!).roomAt(place);
  return room !== undefined && matches(room);
}

function reportNoMatch(pick: RoomPick, { report }: Job): void {
  const message = `No room that can be reached has ${describePick(pick)}, so the goal is in the farthest room instead.${adviceOn(pick)}`;
  const setting = ["goal", pick.field];
  report.findings.push({ severity: "shortfall", rule: "goal", subject: pick.values.join(", "), message, setting });
}

/**
 * The farthest room with a lock of its own to be had. Failing that, one that can be locked only with a good part of
 * the level, and failing that any.
 */
function farthestSite(sites: RoomPart[], map: AreaMap): RoomPart | undefined {
  const { count, parentByArea, floorByArea, cellsByDistance } = map;
  const guardByArea = findGuards(map);
  const roomsBeyond = new Array<number>(count).fill(0);
  for (const { area } of map.sites) roomsBeyond[area]!++;
  for (let area = count - 1; area > 0; area--) roomsBeyond[parentByArea[area]!]! += roomsBeyond[area]!;
  const fewRooms = Math.max(1, roomsBeyond[0]! / 4);
  const gradeByArea = map.firstSiteByArea.map((site, area) => {
    if (!site || !doorsInto(area, map, guardByArea)) return 0;
    return roomsBeyond[area]! <= fewRooms ? 2 : 1;
  });
  const bestGrade = sites.reduce((best, { area }) => Math.max(best, gradeByArea[area]!), 0);
  const graded = sites.filter(({ area }) => gradeByArea[area] === bestGrade);

  const rankByCell = new Int32Array(map.cellCount);
  for (let i = 0; i < cellsByDistance.length; i++) rankByCell[cellsByDistance[i]!] = i + 1;
  let farthest: RoomPart | undefined;
  let farthestRank = 0;
  for (const site of graded) {
    let nearest = map.cellCount;
    for (const span of site.room.spans) {
      const row = map.cellAt(floorByArea[site.area]!, 0, span[0]);
      for (let x = span[1]; x <= span[2]; x++) nearest = Math.min(nearest, rankByCell[row + x] || nearest);
    }
    if (nearest > farthestRank) {
      farthest = site;
      farthestRank = nearest;
    }
  }
  return farthest;
}

function middleIn({ spans }: Room, floor: number, passes: (x: number, y: number) => boolean): Place | undefined {
  const middle = middleOf(spans, passes);
  return middle && { floor, ...middle };
}
