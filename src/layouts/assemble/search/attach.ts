import { NO_POOL, NOTHING, opposite } from "../blueprint.ts";
import type { Candidate, Variant } from "../model.ts";
import { ALLOWED, type Assembly, CONDITION, type Placed, REQUIRED, type Socket } from "./assembly.ts";
import { holdsFor } from "./conditions.ts";
import { costOfLooks, costOfPlacing, costOfRedraw } from "./costs.ts";
import { poolAt, ruleAgainst, ruleAt, ruleOfExtent } from "./fit.ts";
import { rankWays } from "./jigsaw-order.ts";

/** What the caller wants of the piece that is attached. */
export interface Wish {
  /** 1 for each template that may be placed; null for all. */
  permitted: Uint8Array | null;
  /** A rule calls for it, so even a weight of 0 will do. */
  planned: boolean;
  /** It may come to nothing, where the pool has such an entry. */
  optional: boolean;
  /** The one pool to draw from, or `NO_POOL` for those of the socket. */
  pool: number;
  /** A template that was already drawn, or `NOTHING` to draw one. */
  drawn: number;
  /** Others are tried if the drawn template does not fit. Without this it is left in the assembly's `missed`. */
  standIns: boolean;
  /** Judges a way in before it is tried: the variant, its entering port, and its least corner. */
  suits: ((variant: Variant, entry: number, x: number, y: number, z: number) => boolean) | null;
  /** Judges the piece once it stands, and may build on it. On false it is taken back and the next is tried. */
  keeps: ((piece: Placed) => boolean) | null;
}

export const wishFor = ({
  permitted,
  planned,
  optional,
  pool,
  drawn,
  standIns,
  suits,
  keeps,
}: Partial<Wish>): Wish => ({
  permitted: permitted ?? null,
  planned: planned ?? false,
  optional: optional ?? false,
  pool: pool ?? NO_POOL,
  drawn: drawn ?? NOTHING,
  standIns: standIns ?? true,
  suits: suits ?? null,
  keeps: keeps ?? null,
});

/** Required connectors are met by recursion, which must not outgrow the stack. */
const DEEPEST_NESTING = 64;
/** The steps that one room's required connectors may take, and the more that each room they bring earns them. */
const STEPS_A_DEMAND = 2000;
const STEPS_A_FOLLOWER = 200;
/** Up to this many candidates, drawing them one by one is cheaper than sifting them all. */
const FEW = 16;
/** Lets a room of weight 0 be drawn when a rule calls for it, without ever beating one that has a weight. */
const TOKEN_WEIGHT = 1e-9;
const ANYTHING = wishFor({});

/** Attaches a piece drawn by weight, with whatever its required connectors need. On failure nothing has changed. */
export function attach(assembly: Assembly, socket: Socket, wish: Wish, nesting = 0): Placed | null {
  if (nesting > 0 && (nesting > DEEPEST_NESTING || assembly.exhausted)) return null;
  assembly.scratch[nesting] ??= [];
  const weights = assembly.scratch[nesting];
  for (let choice = 0; choice < 2; choice++) {
    const pool = wish.pool === NO_POOL ? poolAt(assembly.model, socket, choice) : choice ? NO_POOL : wish.pool;
    if (pool === NO_POOL) continue;
    const candidates = assembly.model.pools[pool]!;
    weigh(assembly, socket, candidates, wish, weights);
    const drawn =
      wish.drawn === NOTHING
        ? assembly.rng.weighted(weights, candidates.length)
        : candidates.findIndex(({ template }, index) => template === wish.drawn && weights[index]! > 0);
    if (drawn < 0) continue;
    // The game owes no turn to a piece that did not fit.
    const owed =
      candidates[drawn]!.template === NOTHING || assembly.model.style === "exhaust"
        ? -1
        : mostOwed(assembly, candidates, weights);

    for (let index = owed < 0 ? drawn : owed; index >= 0; ) {
      const candidate = candidates[index]!;
      if (candidate.template === NOTHING) {
        socket.wanted = false;
        return null;
      }
      const piece = tryWays(assembly, socket, candidate, wish, nesting);
      if (piece && !wish.planned) assembly.credit(piece, candidates[drawn]!.template, pool, wish.permitted);
      if (piece) return piece;
      if (index === drawn && !wish.standIns) {
        assembly.missed = candidate.template;
        return null;
      }
      assembly.steps += costOfRedraw(candidates.length);
      weights[index] = 0;
      if (index === drawn && wish.suits && candidates.length > FEW) sift(assembly, socket, candidates, wish, weights);
      index = weights[drawn]! > 0 ? drawn : assembly.rng.weighted(weights, candidates.length);
    }
  }
  return null;
}

function weigh(assembly: Assembly, socket: Socket, candidates: Candidate[], wish: Wish, weights: number[]): void {
  assembly.steps += costOfLooks(candidates.length);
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

/** Strikes out in one pass the candidates that cannot suit, where drawing them one by one would take many. */
function sift(assembly: Assembly, socket: Socket, candidates: Candidate[], { suits }: Wish, weights: number[]): void {
  const { entrances, variants } = assembly.model;
  for (let index = 0; index < candidates.length; index++) {
    if (weights[index] === 0 || candidates[index]!.template === NOTHING) continue;
    const ways = entrances[candidates[index]!.entrance]!.waysBySide[opposite(socket.side)]!;
    let suited = false;
    for (let way = 0; way < ways.length && !suited; way += 2) {
      const variant = variants[ways[way]!]!;
      const { x, y, z } = variant.ports[ways[way + 1]!]!;
      suited = suits!(variant, ways[way + 1]!, (socket.x - x) >> 1, (socket.y - y) >> 1, (socket.z - z) >> 1);
      assembly.steps += costOfLooks(variant.ports.length);
    }
    if (!suited) weights[index] = 0;
  }
}

/** A room that was drawn and did not fit goes first next time, so that it keeps its share. -1 when none is owed. */
function mostOwed({ owedByTemplate }: Assembly, candidates: Candidate[], weights: number[]): number {
  let chosen = -1;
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
  const entrance = model.entrances[candidate.entrance]!;
  const facing = entrance.waysBySide[opposite(socket.side)]!;
  const ways = entrance.ranked ? rankWays(assembly, entrance, facing) : facing;
  const { aligned } = model.connectors[socket.connector]!;
  const first = ways.length > 2 && !entrance.ranked ? 2 * assembly.rng.below(ways.length >> 1) : 0;
  for (let tried = 0; tried < ways.length; tried += 2) {
    const way = (first + tried) % ways.length;
    const variant = model.variants[ways[way]!]!;
    const entry = ways[way + 1]!;
    const port = variant.ports[entry]!;
    assembly.steps += wish.suits ? costOfLooks(variant.ports.length) : 1;
    if (aligned && port.top !== socket.top) continue;
    const x = (socket.x - port.x) >> 1;
    const y = (socket.y - port.y) >> 1;
    const z = (socket.z - port.z) >> 1;
    if (wish.suits && !wish.suits(variant, entry, x, y, z)) continue;
    const rule = candidate.ignoresBounds
      ? ruleOfExtent(assembly, variant, x, y, z)
      : ruleAt(assembly, socket, variant, x, y, z);
    const { condition } = candidate;
    if (
      rule !== ALLOWED ||
      (condition && !holdsFor(condition, { variant, x, y, z, depth: socket.piece.depth + 1 }, assembly))
    ) {
      assembly.refuse(rule === ALLOWED ? CONDITION : rule, variant, x, y, z);
      continue;
    }
    const { mark } = assembly;
    assembly.steps += costOfPlacing(variant);
    const piece = assembly.place(variant, x, y, z, socket, entry);
    piece.candidate = candidate;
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
  const outer = assembly.demand;
  const demand = outer ?? { steps: assembly.steps, pieces: assembly.pieces.length };
  // Rooms that each require another can be tried in endless orders, and would spend the whole budget in one place.
  const isHopeless = () =>
    assembly.steps - demand.steps > STEPS_A_DEMAND + STEPS_A_FOLLOWER * (assembly.pieces.length - demand.pieces);
  assembly.demand = demand;
  const met = piece.sockets.every(
    (socket) =>
      socket.mate ||
      !connectors[socket.connector]!.required ||
      (!isHopeless() && attach(assembly, socket, follower, nesting + 1)),
  );
  assembly.demand = outer;
  if (!met) assembly.refuse(REQUIRED, piece.variant, piece.x, piece.y, piece.z);
  return met;
}
