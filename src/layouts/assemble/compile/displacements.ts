// Loops almost never close by luck. These tables say which gaps a chain of rooms could bridge, so that only those are
// tried. They are hashed sets of bits and know only geometry: a yes may be wrong, which costs a few steps.
import { hashPlace } from "../../../core/hash.ts";
import { opposite, UP } from "../blueprint.ts";
import { type Joint, LOOP_ROOM, type Model } from "../model.ts";

/** In rooms. Longer chains reach almost anywhere, so their table would rule nothing out. */
export const LONGEST_CHAIN = 3;
/** These bound the time and the memory of loading. What they leave out is only a loop that is never tried. */
const MOST_SUMS = 3_000_000;
const MOST_KEPT = 60_000;
/** In bytes, and powers of two so that a table can be folded in half. */
const LARGEST_TABLE = 1 << 19;
const SMALLEST_TABLE = 64;
/** With one bit in sixteen set, that is how often a yes is wrong. */
const BYTES_A_MARK = 2;

const COSINE_BY_TURN = [1, 0, -1, 0];
const SINE_BY_TURN = [0, 1, 0, -1];

/** The same for every rotation of a pair: it is measured as if `from` faced north. */
function hashOf(dx: number, dy: number, dz: number, from: number, to: number): number {
  const cosine = COSINE_BY_TURN[from]!;
  const sine = SINE_BY_TURN[from]!;
  return hashPlace(dz * 4 + ((to - from) & 3), dx * cosine + dy * sine, dy * cosine - dx * sine) >>> 0;
}

/** Whether `rooms` rooms might lead from the joint at x, y, z that faces `side` to the open joint `to`. */
export function mayBridge(model: Model, rooms: number, x: number, y: number, z: number, side: number, to: Joint) {
  const heading = opposite(to.side);
  if (rooms === 0) return x === to.x && y === to.y && z === to.z && side === heading;
  const table = model.displacements[rooms - 1]!;
  const hash = hashOf(to.x - x, to.y - y, to.z - z, side, heading);
  return (table[(hash >>> 3) & (table.length - 1)]! & (1 << (hash & 7))) !== 0;
}

export function tabulateDisplacements(model: Model): Uint8Array[] {
  const moves = movesOf(model);
  const tables: Uint8Array[] = [];
  let ends: Joint[] = [{ x: 0, y: 0, z: 0, side: 0 }];
  while (tables.length < LONGEST_CHAIN) {
    const table = new Uint8Array(LARGEST_TABLE);
    const next: Joint[] = [];
    let marked = 0;
    for (const end of ends.slice(0, Math.ceil(MOST_SUMS / (moves.length + 1)))) {
      for (const move of moves) {
        const sum = follow(end, move);
        const hash = hashOf(sum.x, sum.y, sum.z, 0, sum.side);
        const byte = (hash >>> 3) & (LARGEST_TABLE - 1);
        if (table[byte]! & (1 << (hash & 7))) continue;
        table[byte]! |= 1 << (hash & 7);
        if (marked++ < MOST_KEPT) next.push(sum);
      }
    }
    tables.push(shrink(table, marked));
    ends = next;
  }
  return tables;
}

/** Where `move`, which is measured from a joint that faces north, leads from `joint`. */
function follow(joint: Joint, move: Joint): Joint {
  const cosine = COSINE_BY_TURN[joint.side]!;
  const sine = SINE_BY_TURN[joint.side]!;
  return {
    x: joint.x + move.x * cosine - move.y * sine,
    y: joint.y + move.x * sine + move.y * cosine,
    z: joint.z + move.z,
    side: (joint.side + move.side) & 3,
  };
}

/** The distinct ways through one room, in at one connector and out at another. */
function movesOf({ variants, targets, templates, connectors }: Model): Joint[] {
  const moveByKey = new Map<string, Joint>();
  // Turning a room makes no new move, so one variant stands for all its turns.
  const unturned = new Map(variants.map((variant) => [2 * variant.template + Number(variant.mirror), variant]));
  for (const { template, ports } of unturned.values()) {
    if (!targets[LOOP_ROOM]!.members[template]) continue;
    const { firstConnector } = templates[template]!;
    const level = ports.filter(({ side }, port) => side < UP && !connectors[firstConnector + port]!.slides);
    for (const entry of level) {
      const back = { x: 0, y: 0, z: 0, side: -opposite(entry.side) & 3 };
      for (const exit of level) {
        if (exit === entry || moveByKey.size === MOST_KEPT) continue;
        const move = follow(back, { x: exit.x - entry.x, y: exit.y - entry.y, z: exit.z - entry.z, side: exit.side });
        moveByKey.set(`${move.x},${move.y},${move.z},${move.side}`, move);
      }
    }
  }
  return [...moveByKey.values()];
}

/** Folds a table down to the size that its marks need. */
function shrink(table: Uint8Array, marked: number): Uint8Array {
  let length = SMALLEST_TABLE;
  while (length < BYTES_A_MARK * marked && length < table.length) length *= 2;
  const folded = new Uint8Array(length);
  for (let byte = 0; byte < table.length; byte++) folded[byte & (length - 1)]! |= table[byte]!;
  return folded;
}
