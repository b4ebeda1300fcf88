import type { Place } from "../../core/geometry.ts";
import { doorsInto, findGuards } from "../../level/area-cuts.ts";
import { type Area, type AreaMap, areasOf, grown, NONE } from "../../level/areas.ts";
import { FreeCells } from "../../level/free-cells.ts";
import type { Level, Room } from "../../level/level.ts";
import type { Draft } from "../../level/pass.ts";
import type { KindTraits, LocksPlan } from "./plan.ts";

/** An area, and the doors that shut it off. */
export interface Lock {
  area: Area;
  doors: Area[];
}

/** A room, or the part of it within one area, that has a free cell for a key. */
export interface Site {
  area: Area;
  room: Room;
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
export interface Survey {
  map: AreaMap;
  freeByFloor: FreeCells[];
  /** Whether a key could go on a cell, and it belongs to the area. */
  isFree(area: Area, x: number, y: number): boolean;
  guardByArea: (Area | undefined)[];
  sitesByArea: (readonly Site[])[];
  /** An area's place in its own floor's list. */
  slotByArea: number[];
  floors: FloorSurvey[];
  traitsOf(room: Room): KindTraits | undefined;
}

export function surveyLevel(draft: Draft, start: Place, { kinds, order }: LocksPlan): Survey {
  const { level } = draft;
  const map = areasOf(draft, start);
  const freeByFloor = level.floors.map((_, index) => new FreeCells(draft, index));
  const isFree = (area: Area, x: number, y: number) =>
    freeByFloor[area.floor]!.has(x, y) && map.areaAt(area.floor, x, y) === area;
  const guardByArea = findGuards(map.areas);
  const areasByFloor = level.floors.map((): Area[] => []);
  const slotByArea = map.areas.map((area) => areasByFloor[area.floor]!.push(area) - 1);
  const sitesByArea = new Array<Site[]>(map.areas.length).fill(NONE);
  for (const [floor, { rooms }] of level.floors.entries()) {
    for (const room of rooms) {
      const area = firstFreeArea(room, floor, map, freeByFloor[floor]!);
      if (area) sitesByArea[area.index] = grown(sitesByArea[area.index]!, { area, room });
    }
  }
  const areaOf = ({ floor, x, y }: Place) => map.areaAt(floor, x, y);
  const ends = findEnds(level, areaOf);
  const landings = level.links.flatMap(({ from, to }) => [from, to]);
  const sideEntries = order === "chained" ? findSideEntries(map.areas, areasByFloor) : [];
  const floors = areasByFloor.map((areas, index) => {
    const end = ends[index];
    const arrival = index === start.floor ? start : (landings.find((place) => areaOf(place) === areas[0]) ?? start);
    const entries = [...areas.slice(0, 1), ...sideEntries.filter(({ floor }) => floor === index)];
    return { index, areas, arrival, entries, end, endLock: end && lockBefore(areaOf(end), guardByArea) };
  });
  const traitsOf = (room: Room) => kinds.find(({ id }) => id === room.kind);
  return { map, freeByFloor, isFree, guardByArea, sitesByArea, slotByArea, floors, traitsOf };
}

/**
 * Further ways onto a floor that pass only through floors met before it. Their keys never depend on this floor's,
 * so a chain may use them and cannot deadlock.
 */
function findSideEntries(areas: Area[], areasByFloor: Area[][]): Area[] {
  const entries: Area[] = [];
  const latestFloorByArea: number[] = [];
  for (const area of areas) {
    const metAt = areasByFloor[area.floor]![0]!.index;
    const latest = area.parent ? latestFloorByArea[area.parent.index]! : 0;
    if (latest < metAt && area.index > metAt) entries.push(area);
    latestFloorByArea.push(Math.max(latest, metAt));
  }
  return entries;
}

function firstFreeArea({ spans }: Room, floor: number, map: AreaMap, free: FreeCells): Area | undefined {
  for (const span of spans) {
    for (let x = span[1]; x <= span[2]; x++) {
      const area = free.has(x, span[0]) && map.areaAt(floor, x, span[0]);
      if (area) return area;
    }
  }
  return undefined;
}

/** A floor's way on is the link by which the walk to the goal last leaves it, or else one that leads somewhere new. */
function findEnds({ goal, links }: Level, areaOf: (place: Place) => Area | undefined): (Place | undefined)[] {
  const ends: (Place | undefined)[] = [];
  const departureTo = new Map<Area, Place>();
  for (const { from, to } of links) {
    for (const [here, there] of [
      [from, to],
      [to, from],
    ] as const) {
      const beyond = areaOf(there);
      if (beyond?.parent && beyond.parent === areaOf(here) && here.floor !== there.floor) departureTo.set(beyond, here);
    }
  }
  if (goal) ends[goal.floor] = goal;
  for (let area = goal ? areaOf(goal) : undefined; area; area = area.parent) {
    const departure = departureTo.get(area);
    if (departure) ends[departure.floor] ??= departure;
  }
  for (const departure of departureTo.values()) ends[departure.floor] ??= departure;
  return ends;
}

function lockBefore(end: Area | undefined, guardByArea: Survey["guardByArea"]): Lock | undefined {
  for (let area = end; area && area.floor === end!.floor; area = guardByArea[area.index]) {
    const doors = doorsInto(area, guardByArea);
    if (doors) return { area, doors };
  }
  return undefined;
}
