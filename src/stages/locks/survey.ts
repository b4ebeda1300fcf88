import type { Box, Place, Point } from "../../core/geometry.ts";
import { extended } from "../../core/lists.ts";
import type { CellBits } from "../../grid/cell-bits.ts";
import type { Floor, Level, Room } from "../../level/level.ts";
import { standingRoom } from "../../level/standing-room.ts";
import { findThresholds } from "../../pipeline/area-thresholds.ts";
import { beyond, type Zone, ZoneMap } from "../../pipeline/area-zones.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { FreeCells } from "../../pipeline/free-cells.ts";
import type { KindTraits, LocksPlan } from "./plan.ts";

/** A room, or the part of it that lies in one zone. Its place is about its middle. */
export interface Site extends Point {
  zone: Zone;
  room: Room;
  traits: KindTraits | undefined;
  /** It has a free cell for a key. */
  hasSpace: boolean;
  /** Another part of its room is reached first. */
  isLater: boolean;
  /** How many things the stage has hidden in it. */
  holds: number;
}

/** A cell of a site. */
export interface Spot extends Point {
  site: Site;
}

export interface FloorSurvey {
  index: number;
  /** Those that can be reached. The first is where the player arrives. */
  zones: Zone[];
  arrival: Place;
  isOutdoors: boolean;
  /** The goal, or on another floor the way on. A dead-end floor has neither. */
  end: Place | undefined;
  /** Where a player can stand. */
  open: CellBits;
  free: FreeCells;
}

/** What the stage knows of a level before it locks anything. */
export interface Survey {
  map: ZoneMap;
  floors: FloorSurvey[];
  sitesByZone: Site[][];
  /** For each item that lies in the level already, the first zone that holds it. */
  zoneByItem: Map<string, Zone>;
}

/** Where a new door could be set on a floor. */
export type FindThresholds = (floor: Floor, open: CellBits, passage: CellBits, plan: LocksPlan) => Box[];

export function surveyLevel(
  draft: Draft,
  start: Place,
  plan: LocksPlan,
  find: FindThresholds = findThresholds,
): Survey {
  const { level } = draft;
  const floors = level.floors.map(
    (floor, index): FloorSurvey => ({
      index,
      zones: [],
      arrival: start,
      isOutdoors: floor.outdoors !== undefined,
      end: undefined,
      open: standingRoom(floor),
      free: new FreeCells(draft, index),
    }),
  );
  const grounds = floors.map(({ index, open, free }) => {
    const floor = level.floors[index]!;
    const passage = free.passages(open);
    return { open, thresholds: find(floor, open, passage, plan) };
  });
  const map = new ZoneMap(level, start, grounds);
  const survey: Survey = { map, floors, sitesByZone: map.zones.map(() => []), zoneByItem: new Map() };
  const met = new Set<Room>();
  const traitsByKind = new Map(plan.kinds.map((traits) => [traits.id, traits]));
  for (const zone of map.reached) {
    const floor = floors[zone.floor]!;
    if (floor.zones.push(zone) === 1) floor.arrival = landingIn(zone) ?? start;
    for (const room of zone.rooms) {
      const span = room.spans[room.spans.length >> 1]!;
      const isLater = map.divided.has(room) && met.has(room);
      if (map.divided.has(room)) met.add(room);
      const traits = traitsByKind.get(room.kind!);
      const site = { x: (span[1] + span[2]) >> 1, y: span[0], zone, room, traits, isLater, hasSpace: false, holds: 0 };
      site.hasSpace = isFree(survey, zone, site.x, site.y) || firstFreeCell(survey, site) !== undefined;
      survey.sitesByZone[zone.index] = extended(survey.sitesByZone[zone.index]!, site);
    }
  }
  findEnds(level, survey);
  findItems(level, survey);
  return survey;
}

/** Where the stairs come out, in a zone that is first reached by stairs. */
export function landingIn({ from, floor }: Zone): Place | undefined {
  return from?.link && (from.link.to.floor === floor ? from.link.to : from.link.from);
}

/** Whether a key could go on a cell, and it belongs to the zone. */
export const isFree = ({ map, floors }: Survey, zone: Zone, x: number, y: number): boolean =>
  map.at(zone.floor, x, y) === zone && floors[zone.floor]!.free.has(x, y);

export function firstFreeCell(survey: Survey, { zone, room }: Site): Point | undefined {
  for (const span of room.spans)
    for (let x = span[1]; x <= span[2]; x++) if (isFree(survey, zone, x, span[0])) return { x, y: span[0] };
  return undefined;
}

/** A floor's way on is the link by which the walk to the goal last leaves it, or else one that leads somewhere new. */
function findEnds({ goal }: Level, { map, floors }: Survey): void {
  const noteDeparture = ({ from, floor }: Zone) => {
    if (!from?.link || from.one.floor === from.other.floor) return;
    const departure = from.link.to.floor === floor ? from.link.from : from.link.to;
    floors[departure.floor]!.end ??= departure;
  };
  if (goal) floors[goal.floor]!.end = goal;
  if (floors.length === 1) return;
  for (let zone = goal ? map.zoneAt(goal) : undefined; zone?.from; zone = beyond(zone.from, zone)) noteDeparture(zone);
  map.reached.forEach(noteDeparture);
}

function findItems({ floors }: Level, { map, zoneByItem }: Survey): void {
  for (const [floor, { things }] of floors.entries()) {
    for (const { contents, x, y } of things) {
      const zone = contents?.length ? map.zoneAt({ floor, x, y }) : undefined;
      if (zone) for (const item of contents!) if (!zoneByItem.has(item)) zoneByItem.set(item, zone);
    }
  }
}
