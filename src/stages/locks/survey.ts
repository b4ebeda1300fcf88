import type { Place, Point } from "../../core/geometry.ts";
import type { Level, Room } from "../../level/level.ts";
import { doorsInto, findGuards } from "../../pipeline/area-cuts.ts";
import { type Area, type AreaMap, NONE, type RoomPart } from "../../pipeline/areas.ts";
import { FreeCells } from "../../pipeline/free-cells.ts";
import type { Draft } from "../../pipeline/pass.ts";
import type { KindTraits, LocksPlan } from "./plan.ts";

/** An area, and the doors that shut it off. */
export interface Lock {
  area: Area;
  doors: Area[];
}

export interface FloorSurvey {
  index: number;
  /** Nearest first, so the first is where the player arrives. */
  areas: Area[];
  arrival: Place;
  /** The areas from which its keys are sought. */
  entries: Area[];
  /** The goal, or on another floor the way on. A dead-end floor has neither. */
  end: Place | undefined;
  /** The lock nearest to the end that shuts it off. */
  endLock: Lock | undefined;
}

/** What the stage knows of a level before it locks anything. */
export interface LockSurvey {
  map: AreaMap;
  freeByFloor: FreeCells[];
  guardByArea: Area[];
  /** How many of its sites have a free cell for a key. */
  placesByArea: number[];
  /** An area's place in its own floor's list. */
  slotByArea: number[];
  floors: FloorSurvey[];
  traitsOf(room: Room): KindTraits | undefined;
}

export function surveyLevel(draft: Draft, start: Place, { kinds, order }: LocksPlan): LockSurvey {
  const { level } = draft;
  const map = draft.areas;
  const freeByFloor = level.floors.map((_, index) => new FreeCells(draft, index));
  const guardByArea = findGuards(map);
  const areasByFloor = level.floors.map((): Area[] => []);
  const slotByArea = map.floorByArea.map((floor, area) => areasByFloor[floor]!.push(area) - 1);
  const placesByArea = new Array<number>(map.count).fill(0);
  for (const site of map.sites) if (firstFreeCell({ map, freeByFloor }, site)) placesByArea[site.area]!++;
  const areaOf = ({ floor, x, y }: Place) => map.areaAt(floor, x, y);
  const ends = findEnds(level, map, areaOf);
  const landings = level.links.flatMap(({ from, to }) => [from, to]);
  const sideEntries = order === "chained" ? findSideEntries(map, areasByFloor) : [];
  const floors = areasByFloor.map((areas, index) => {
    const end = ends[index];
    const arrival = index === start.floor ? start : (landings.find((place) => areaOf(place) === areas[0]) ?? start);
    const entries = [...areas.slice(0, 1), ...sideEntries.filter((area) => map.floorByArea[area] === index)];
    return { index, areas, arrival, entries, end, endLock: end && lockBefore(areaOf(end), map, guardByArea) };
  });
  const traitsOf = (room: Room) => kinds.find(({ id }) => id === room.kind);
  return { map, freeByFloor, guardByArea, placesByArea, slotByArea, floors, traitsOf };
}

/**
 * Further ways onto a floor that pass only through floors met before it. Their keys never depend on this floor's,
 * so a chain may use them and cannot deadlock.
 */
function findSideEntries({ count, floorByArea, parentByArea }: AreaMap, areasByFloor: Area[][]): Area[] {
  const entries: Area[] = [];
  const latestFloorByArea: number[] = [];
  for (let area = 0; area < count; area++) {
    const metAt = areasByFloor[floorByArea[area]!]![0]!;
    const latest = area > 0 ? latestFloorByArea[parentByArea[area]!]! : 0;
    if (latest < metAt && area > metAt) entries.push(area);
    latestFloorByArea.push(Math.max(latest, metAt));
  }
  return entries;
}

type KeyGround = Pick<LockSurvey, "map" | "freeByFloor">;

/** Whether a key could go on a cell, and it belongs to the area. */
export function isFree({ map, freeByFloor }: KeyGround, area: Area, x: number, y: number): boolean {
  const floor = map.floorByArea[area]!;
  return freeByFloor[floor]!.has(x, y) && map.areaAt(floor, x, y) === area;
}

export function firstFreeCell(ground: KeyGround, { area, room }: RoomPart): Point | undefined {
  for (const span of room.spans)
    for (let x = span[1]; x <= span[2]; x++) if (isFree(ground, area, x, span[0])) return { x, y: span[0] };
  return undefined;
}

/** A floor's way on is the link by which the walk to the goal last leaves it, or else one that leads somewhere new. */
function findEnds(
  { goal, links }: Level,
  { parentByArea }: AreaMap,
  areaOf: (place: Place) => Area,
): (Place | undefined)[] {
  const ends: (Place | undefined)[] = [];
  const departureTo = new Map<Area, Place>();
  for (const { from, to } of links) {
    for (const [here, there] of [
      [from, to],
      [to, from],
    ] as const) {
      const beyond = areaOf(there);
      if (beyond > 0 && parentByArea[beyond] === areaOf(here) && here.floor !== there.floor)
        departureTo.set(beyond, here);
    }
  }
  if (goal) ends[goal.floor] = goal;
  for (let area = goal ? areaOf(goal) : NONE; area !== NONE; area = parentByArea[area]!) {
    const departure = departureTo.get(area);
    if (departure) ends[departure.floor] ??= departure;
  }
  for (const departure of departureTo.values()) ends[departure.floor] ??= departure;
  return ends;
}

function lockBefore(end: Area, map: AreaMap, guardByArea: Area[]): Lock | undefined {
  const { floorByArea } = map;
  for (let area = end; area !== NONE && floorByArea[area] === floorByArea[end]; area = guardByArea[area]!) {
    const doors = doorsInto(area, map, guardByArea);
    if (doors) return { area, doors };
  }
  return undefined;
}
