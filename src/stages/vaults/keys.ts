// A vault's gate may ask for an item that no vault on the floor holds. That item is hidden in a room outside.
import type { Point } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { FloorLookup } from "../../level/floor-lookup.ts";
import type { Door, Room, Thing } from "../../level/level.ts";
import { looseThing } from "../../level/new-thing.ts";
import { isVault } from "../../level/vault-rooms.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { KEEP_TERRAIN } from "../../pipeline/guards.ts";
import type { Job } from "../../pipeline/pass.ts";

/** A key lies in the farthest of this many rooms, so that it is seldom beside its door. */
const ROOMS_COMPARED = 3;
const MOST_ROOMS_TRIED = 30;

/** What the vaults of one floor have brought. */
export interface Brought {
  doors: Door[];
  things: Thing[];
}

export function hideVaultKeys(
  draft: Draft,
  index: number,
  brought: Brought,
  supplied: string[],
  random: Rng,
  job: Job,
) {
  const items = new Set(brought.doors.flatMap(({ key }) => (key === null || supplied.includes(key) ? [] : [key])));
  if (items.size === 0) return;
  const { start, floors } = draft.level;
  const floor = floors[index]!;
  const rooms = floor.rooms.filter((room) => !room.decorative && !room.preplaced && !isVault(room));
  const first = start?.floor === index ? new FloorLookup(floor).roomAt(start) : undefined;
  const held = brought.things.flatMap(({ contents = [] }) => contents);
  for (const item of items) {
    const doors = brought.doors.filter(({ key }) => key === item);
    const spent = doors.reduce((sum, { spends, count = 1 }) => sum + (spends ? count : 0), 0);
    const shown = doors.reduce((most, { spends, count = 1 }) => Math.max(most, spends ? 0 : count), 0);
    for (let found = held.filter((each) => each === item).length; found < spent + shown; found++) {
      // One that is used up lies before every lock, or spending another in its place could lose the game.
      const choices = [...(spent > 0 && first ? [first] : []), ...roomsFarFrom(doors[0]!, rooms, random)];
      const key = keyIn(draft, index, choices, `${doors[0]!.id}/key-${found + 1}`, random);
      if (key) {
        draft.claim(index, key.x, key.y, KEEP_TERRAIN);
        draft.addThing(index, { ...key, variant: item, contents: [item] });
        continue;
      }
      for (const door of doors) unlock(door);
      const message = `No room has a free cell for "${item}", so the vault's door that asks for it is left open.`;
      job.report.findings.push({ severity: "shortfall", rule: "key", subject: item, message, setting: ["vaults"] });
      break;
    }
  }
}

function roomsFarFrom({ cells }: Door, rooms: Room[], random: Rng): Room[] {
  const [x, y] = cells[0]!;
  const distanceTo = ({ spans }: Room) => Math.abs(spans[0]![1] - x) + Math.abs(spans[0]![0] - y);
  const drawn = Array.from({ length: rooms.length && MOST_ROOMS_TRIED }, () => random.pick(rooms));
  return [...drawn.splice(0, ROOMS_COMPARED).sort((a, b) => distanceTo(b) - distanceTo(a)), ...drawn];
}

function keyIn(draft: Draft, index: number, rooms: Room[], id: string, random: Rng): Thing | undefined {
  for (const room of rooms) {
    const cell: Point | undefined = draft.freeCellIn(index, room, random);
    if (cell) return looseThing(id, "key", cell, "south", room.id);
  }
  return undefined;
}

function unlock(door: Door): void {
  door.key = null;
  delete door.count;
  delete door.spends;
}
