import type { Room } from "../level/level.ts";

export const PICK_FIELDS = ["template", "kind", "room", "note"] as const;

/** Which rooms a recipe means: those whose field has one of the values. */
export interface RoomPick {
  field: (typeof PICK_FIELDS)[number];
  values: string[];
}

/** Notes are compared as people type them: whatever the letter case and spacing. */
export const foldNote = (note: string): string => note.normalize().trim().toLowerCase().replace(/\s+/g, " ");

export function isPicked(room: Room, { field, values }: RoomPick): boolean {
  const value = field === "note" ? room.note && foldNote(room.note) : field === "room" ? room.id : room[field];
  return values.includes(value!);
}

/** As in `the kind "shrine" or "tomb"`. */
export const describePick = ({ field, values }: RoomPick): string =>
  `the ${field === "room" ? "id" : field} ${values.map((value) => `"${value}"`).join(" or ")}`;

/** A sentence for a designer whose pick matched nothing, with the space before it. */
export const adviceOn = ({ field }: RoomPick): string =>
  field === "kind" || field === "template" ? " Give it a required count." : "";
