// In open country each structure's rooms get their kinds apart, so that a region agrees with the whole.
import type { Mix } from "../../content/kinds.ts";
import { append } from "../../core/lists.ts";
import { UNLIMITED } from "../../core/range.ts";
import type { Floor } from "../../level/level.ts";
import { neighboursByRoom } from "./neighbours.ts";

/** Counts and required rooms are met over a whole floor. */
export const hasCounts = ({ rooms, countByKind }: Mix): boolean =>
  rooms.length > 0 || countByKind.some(({ min, max }) => min > 0 || max !== UNLIMITED);

/** Each structure as a floor that lists only its rooms, which have ids such as `inn-4-9/room-1`. */
export function structuresOf(floor: Floor): { id: string; floor: Floor; neighbours: number[][] }[] {
  const all = neighboursByRoom(floor);
  const roomsByOwner = new Map<string, number[]>();
  for (const [room, { id }] of floor.rooms.entries()) append(roomsByOwner, id.split("/")[0]!, room);
  return [...roomsByOwner].map(([id, own]) => ({
    id,
    floor: { ...floor, rooms: own.map((room) => floor.rooms[room]!) },
    neighbours: own.map((room) => all[room]!.map((other) => own.indexOf(other)).filter((other) => other >= 0)),
  }));
}
