import { ALLOWED, type Assembly, type Placed, REQUIRED, type Socket } from "./assembly.ts";
import { NO_POOL, NOTHING, opposite } from "./blueprint.ts";
import { poolAt, ruleAgainst, ruleAt } from "./fit.ts";
import type { Candidate, Variant } from "./model.ts";

/** What the caller wants of the piece that is attached. */
export interface Wish {
  /** 1 for each template that may be placed; null for all. */
  permitted: Uint8Array | null;
  /** A rule calls for it, so even a weight of 0 will do. */
  planned: boolean;
  /** It may come to nothing, where the pool has such an entry. */
  optional: boolean;
  /** Judges a way in before it is tried: the variant, its entering port, and its least corner. */
  suits: ((variant: Variant, entry: number, x: number, y: number, z: number) => boolean) | null;
  /** Judges the piece once it stands, and may build on it. On false it is taken back and the next is tried. */
  keeps: ((piece: Placed) => boolean) | null;
}

export const wishFor = ({ permitted, planned, optional, suits, keeps }: Partial<Wish>): Wish => ({
  permitted: permitted ?? null,
  planned: planned ?? false,
  optional: optional ?? false,
  suits: suits ?? null,
  keeps: keeps ?? null,
});

const DEEPEST_NESTING = 64;
const TOKEN_WEIGHT = 1e-9;
const ANYTHING = wishFor({ planned: false });

/** Attaches a piece drawn by weight, with whatever its required connectors need. On failure nothing has changed. */
export function attach(assembly: Assembly, socket: Socket, wish: Wish, nesting = 0): Placed | null {
  if (nesting > 0 && (nesting > DEEPEST_NESTING || assembly.exhausted)) return null;
  assembly.scratch[nesting] ??= [];
  const weights = assembly.scratch[nesting];
  for (let choice = 0; choice < 2; choice++) {
    const pool = poolAt(assembly.model, socket, choice);
    if (pool === NO_POOL) continue;
    const candidates = assembly.model.pools[pool]!;
    weigh(assembly, socket, candidates, wish, weights);
    let index = assembly.rng.weighted(weights, candidates.length);
    if (index < 0) continue;
    const drawn = candidates[index]!.template;
    if (drawn !== NOTHING && assembly.owedByTemplate[drawn]! < 0)
      index = mostOwed(assembly, candidates, weights, index);
    for (; index >= 0; index = assembly.rng.weighted(weights, candidates.length)) {
      const candidate = candidates[index]!;
      if (candidate.template === NOTHING) {
        socket.wanted = false;
        return null;
      }
      const piece = tryWays(assembly, socket, candidate, wish, nesting);
      if (piece) {
        if (wish.planned) return piece;
        assembly.credit(piece, drawn);
        piece.pool = pool;
        piece.permitted = wish.permitted;
        return piece;
      }
      weights[index] = 0;
      assembly.steps += candidates.length >> 4;
    }
  }
  return null;
}

function weigh(assembly: Assembly, socket: Socket, candidates: Candidate[], wish: Wish, weights: number[]): void {
  assembly.steps += 1 + (candidates.length >> 3);
  for (let index = 0; index < candidates.length; index++) {
    const { template, weight } = candidates[index]!;
    weights[index] = 0;
    if (template === NOTHING) {
      if (wish.optional) weights[index] = weight;
    } else if (!wish.permitted || wish.permitted[template]) {
      const rule = ruleAgainst(assembly, socket, template);
      if (rule === ALLOWED) weights[index] = weight || (wish.planned || assembly.lacks(template) ? TOKEN_WEIGHT : 0);
      else if (wish.planned) {
        const { variants, templates } = assembly.model;
        assembly.refuse(
          rule,
          variants[templates[template]!.variants[0]!]!,
          socket.x >> 1,
          socket.y >> 1,
          socket.z >> 1,
        );
      }
    }
  }
}

/** A room that has stood in for others gives its turn back, so that rooms that are hard to fit keep their share. */
function mostOwed({ owedByTemplate }: Assembly, candidates: Candidate[], weights: number[], drawn: number): number {
  let chosen = drawn;
  let most = 0;
  for (let index = 0; index < candidates.length; index++) {
    const { template } = candidates[index]!;
    if (template === NOTHING || weights[index] === 0 || owedByTemplate[template]! <= most) continue;
    chosen = index;
    most = owedByTemplate[template]!;
  }
  return chosen;
}

function tryWays(assembly: Assembly, socket: Socket, candidate: Candidate, wish: Wish, nesting: number): Placed | null {
  const { model } = assembly;
  const ways = model.entrances[candidate.entrance]!.waysBySide[opposite(socket.side)]!;
  const { aligned } = model.connectors[socket.connector]!;
  const first = ways.length > 2 ? 2 * assembly.rng.below(ways.length >> 1) : 0;
  for (let tried = 0; tried < ways.length; tried += 2) {
    const way = (first + tried) % ways.length;
    const variant = model.variants[ways[way]!]!;
    const entry = ways[way + 1]!;
    const port = variant.ports[entry]!;
    assembly.steps++;
    if (aligned && port.top !== socket.top) continue;
    const x = (socket.x - port.x) >> 1;
    const y = (socket.y - port.y) >> 1;
    const z = (socket.z - port.z) >> 1;
    if (wish.suits && !wish.suits(variant, entry, x, y, z)) continue;
    const rule = ruleAt(assembly, socket, variant, x, y, z);
    if (rule !== ALLOWED) {
      assembly.refuse(rule, variant, x, y, z);
      continue;
    }
    const { mark } = assembly;
    assembly.steps += 2 + (variant.ports.length >> 1) + (variant.boxes.length >> 4);
    const piece = assembly.place(variant, x, y, z, socket, entry);
    if (meetDemands(assembly, piece, wish, nesting) && (!wish.keeps || wish.keeps(piece))) return piece;
    assembly.undo(mark);
  }
  return null;
}

/** Attaches something to each of a piece's required connectors. After false, the caller takes the piece back. */
export function meetDemands(assembly: Assembly, piece: Placed, wish = ANYTHING, nesting = 0): boolean {
  const { templates, connectors } = assembly.model;
  if (!templates[piece.template]!.demanding) return true;
  const follower = wish.planned ? ANYTHING : wishFor({ permitted: wish.permitted });
  for (const socket of piece.sockets) {
    if (socket.mate || !connectors[socket.connector]!.required) continue;
    if (attach(assembly, socket, follower, nesting + 1)) continue;
    assembly.refuse(REQUIRED, piece.variant, piece.x, piece.y, piece.z);
    return false;
  }
  return true;
}
