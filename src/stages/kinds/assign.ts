import { type Kind, type KindPlan, type Mix, NO_KIND } from "../../content/kinds.ts";
import { hashText } from "../../core/hash.ts";
import { streamFor } from "../../core/random.ts";
import { formatRange, inRange } from "../../core/range.ts";
import type { Level, Room } from "../../level/level.ts";
import { boundsOf } from "../../level/spans.ts";
import type { Job } from "../../pipeline/pass.ts";

/** Has `choose` give a kind to each room that has none, and gives a name, a step and a lamp level to each that is new to its kind. */
export function assignKinds(level: Level, plan: KindPlan, job: Job, choose?: (floor: number, mix: Mix) => void): void {
  const kindById = new Map(plan.kinds.map(({ id }, kind) => [id, kind]));
  for (const [index, floor] of level.floors.entries()) {
    const mix = plan.mixes[index] ?? plan.mixes[0]!;
    const bare = floor.rooms.filter(({ kind, name }) => kind === null || name === "");
    choose?.(index, mix);

    const roomsByKind = plan.kinds.map((): Room[] => []);
    for (const room of floor.rooms) {
      const kind = kindById.get(room.kind!);
      if (kind !== undefined) roomsByKind[kind]!.push(room);
    }
    const where = level.floors.length > 1 ? `Floor ${index + 1}` : "The level";
    for (const [kind, { id }] of plan.kinds.entries())
      checkCount(id, roomsByKind[kind]!.length, mix.countByKind[kind]!, where, job);
    if (mix.rooms.length) handOutNotes(roomsByKind, mix, index, job);

    const namer = namerFor(job.seed, index, plan.kinds);
    for (const room of bare) {
      const kind = kindById.get(room.kind!);
      if (kind === undefined) continue;
      room.name ||= namer(kind, floor.outdoors && room.id);
      dress(room, plan.kinds[kind]!);
      job.trace?.({ kind: "place", floor: index, ...boundsOf(room.spans), id: room.id, label: room.name });
    }
  }
}

function dress(room: Room, { step, shares, outline }: Kind): void {
  room.step = step;
  room.light = Math.min(1, shares.light!);
  if (outline === "rough") room.rough = true;
}

/**
 * Goes round each kind's names from a place of its own, so that none repeats until all have been used. Given a room's
 * id, it goes by that alone, as a region must.
 */
function namerFor(seed: string, floor: number, kinds: Kind[]): (kind: number, id?: string) => string {
  const salt = streamFor(seed, "room-names", floor).word();
  const turnByKind = kinds.map(({ id }) => hashText(id, salt) >>> 8);
  return (kind, id) => {
    const { names } = kinds[kind]!;
    return names[(id ? hashText(id, salt) >>> 8 : turnByKind[kind]!++) % names.length]!;
  };
}

function checkCount(id: string, count: number, wanted: Mix["countByKind"][number], where: string, job: Job): void {
  if (inRange(count, wanted)) return;
  const reason =
    count > wanted.max
      ? "notes and the layout call for that many"
      : "no other place has the space and the right neighbours";
  const message = `${where} has ${count} of kind ${id} and should have ${formatRange(wanted)}: ${reason}.`;
  job.report.findings.push({ severity: "shortfall", rule: "count", subject: id, message, setting: ["mix", id] });
}

/** Picks the room that stands for each required one, among those of its kind that have no note of their own. */
function handOutNotes(roomsByKind: Room[][], mix: Mix, floor: number, job: Job): void {
  const rng = streamFor(job.seed, "required-rooms", floor);
  const drawn = roomsByKind.filter((_, kind) => mix.weightByKind[kind]! > 0).flat();
  const taken = new Set<Room>();
  const poolByKind = new Map<number, Room[]>();
  const take = (kind: number) => {
    if (!poolByKind.has(kind)) poolByKind.set(kind, rng.shuffle((roomsByKind[kind] ?? drawn).slice()));
    const pool = poolByKind.get(kind)!;
    for (let room = pool.pop(); room; room = pool.pop()) if (room.note === undefined && !taken.has(room)) return room;
    return undefined;
  };
  let missing = 0;
  for (const { kind, note, name } of mix.rooms.toSorted((a, b) => b.kind - a.kind)) {
    const room = take(kind);
    if (!room) {
      if (kind === NO_KIND) missing++;
      continue;
    }
    taken.add(room);
    if (note !== undefined) room.note = note;
    if (name !== undefined) room.name = name;
  }
  if (missing === 0) return;
  const message = `There are too few rooms: ${missing} of the required ones could not be placed.`;
  job.report.findings.push({ severity: "shortfall", rule: "count", subject: "rooms", message, setting: ["rooms"] });
}
