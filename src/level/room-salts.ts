import { hashText } from "../core/hash.ts";
import { sortedEntries } from "../core/order.ts";
import { streamFor } from "../core/random.ts";

/** Which rooms a recipe has rerolled, and how many times. */
export type Rerolls = [room: string, times: number][];

export const rerollsOf = (timesByRoom: Record<string, number>): Rerolls =>
  sortedEntries(timesByRoom).filter(([, times]) => times > 0);

/** Gives each room's salt for one concern: the seed of its own streams, which only its id and its rerolls decide. */
export function saltsByRoom(seed: string, concern: string, rerolls: Rerolls): (room: string) => number {
  const salt = streamFor(seed, concern).word();
  const timesByRoom = new Map(rerolls);
  return (room) => hashText(room, rerolls.length ? salt + (timesByRoom.get(room) ?? 0) : salt);
}
