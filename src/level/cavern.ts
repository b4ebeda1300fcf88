import type { Floor } from "./level.ts";

/** Three quarters of its rooms are rough, so the plain floor between them is shown as rock too. */
export function isCavern({ rooms, outdoors }: Floor): boolean {
  return !outdoors && rooms.length > 0 && 4 * rooms.filter(({ rough }) => rough).length >= 3 * rooms.length;
}
