import type { Rng } from "../../../core/random.ts";
import { MAX_ROOMS, NO_POOL, NOTHING, type Triple } from "../blueprint.ts";
import { hasExit } from "../compile/targets.ts";
import { type Candidate, MAIN, type Model, type Port, type Variant } from "../model.ts";
import { type Body, Space } from "./space.ts";

/** Why a template was not placed somewhere. The constants index `RULES`. */
export const RULES = [
  "overlap",
  "depth",
  "count",
  "floor",
  "bounds",
  "rooms",
  "required",
  "backtrack",
  "condition",
] as const;
export const OVERLAP = 0;
export const DEPTH = 1;
export const COUNT = 2;
export const FLOOR = 3;
export const BOUNDS = 4;
export const ROOMS = 5;
export const REQUIRED = 6;
const BACKTRACK = 7;
export const CONDITION = 8;
export const ALLOWED = -1;

/** Past the budget by this factor, even a chain that was begun is given up. */
const BUDGETS_TO_FINISH = 1.25;
/** Sizes the collision grid for a level with no limit on its rooms. More rooms only share its buckets. */
const USUAL_MOST_ROOMS = 256;
/** A power of two, so that a z of either sign wraps. Heights this far apart share a count, which only guides a choice. */
const STOREYS = 64;
export const storeyOf = (z: number): number => z & (STOREYS - 1);

/** A connector of a placed piece. Its joint is in the level's half cells. */
export interface Socket extends Port {
  piece: Placed;
  /** Index into the model's connectors. */
  connector: number;
  mate: Socket | null;
  /** It won its chance, and has not drawn "nothing". */
  wanted: boolean;
}

export interface Placed extends Body {
  index: number;
  template: number;
  /** The parent's socket that it is attached to. */
  from: Socket | null;
  sockets: Socket[];
  /** Along the chain of parents. */
  depth: number;
  /** Like depth, but by the shortest way, loops included. */
  distance: number;
  /** For a decoration, the piece that it lies in. */
  host: Placed | null;
  decorations: Placed[] | null;
  /** The box around this piece and all before it, as six numbers like a variant's. */
  hull: number[];
  /** The template that the weights called for here, which is not always the one that was placed. */
  drawn: number;
  /** The pool that it was drawn from and the templates that were permitted; `NO_POOL` when it was planned. */
  pool: number;
  permitted: Uint8Array | null;
  /** Its entry in the pool. The start has none. */
  candidate: Candidate | null;
  /** Index into the model's paths, or -1; and which branch of that kind, from 1. */
  path: number;
  branch: number;
  /** Scratch for walks over the graph. */
  visit: number;
}

export interface Loop {
  ends: [Socket, Socket];
  /** The pieces that it brought closer to the start, with their distances before. */
  shortened: [Placed, number][];
}

export interface Refused extends Body {
  rule: number;
}

/** The layout so far. Whatever is added can be taken back, in reverse order, to a mark. */
export class Assembly {
  readonly model: Model;
  readonly rng: Rng;
  readonly space: Space;
  readonly pieces: Placed[] = [];
  readonly sockets: Socket[] = [];
  readonly loops: Loop[] = [];
  readonly countByTemplate: number[];
  /** How many more times each template was drawn than placed. Later draws make up for it. */
  readonly owedByTemplate: number[];
  /** For each of the model's paths, how many have been built. */
  readonly branchesByPath: number[];
  /** At `template * RULES.length + rule`. */
  readonly refusals: number[];
  /** Rooms at each z, by `storeyOf`. */
  readonly roomsByStorey: number[] = new Array(STOREYS).fill(0);
  /** Everything that was placed or refused, in order. Kept only for a trace. */
  readonly log: (Placed | Refused)[] | undefined;
  /** A list of weights for each level of nested attachment. */
  readonly scratch: number[][] = [];
  /** For the report: what became of the chains whose two ends met. */
  readonly loopTries = { unmatched: 0, shortcuts: 0, closed: 0 };
  /** What the model's bounds are measured from. */
  centre: Triple = [0, 0, 0];
  /** Pieces that are not decorations. */
  rooms = 0;
  /** No room is placed that would leave too few of this many for the minimums. */
  roomLimit = MAX_ROOMS;
  /** Pieces that minimum counts still call for. */
  unmet = 0;
  steps = 0;
  /** The last template that was drawn, did not fit, and had no stand-in. */
  missed = NOTHING;
  visits = 0;
  /** While required connectors are being met: the steps and pieces that there were before the first. */
  demand: { steps: number; pieces: number } | undefined = undefined;
  private readonly trail: (Placed | Loop)[] = [];

  constructor(model: Model, rng: Rng, logged: boolean) {
    this.model = model;
    this.rng = rng;
    this.space = new Space(model.gridShift, model.rooms?.max ?? USUAL_MOST_ROOMS);
    this.countByTemplate = new Array(model.templates.length).fill(0);
    this.owedByTemplate = new Array(model.templates.length).fill(0);
    this.branchesByPath = new Array(model.paths.length).fill(0);
    this.refusals = new Array(model.templates.length * RULES.length).fill(0);
    this.log = logged ? [] : undefined;
    for (const { count } of model.templates) this.unmet += count.min;
  }

  get mark(): number {
    return this.trail.length;
  }

  get last(): Placed {
    return this.pieces[this.pieces.length - 1]!;
  }

  get floors(): number {
    return this.last.hull[5]! - this.last.hull[2]!;
  }

  /** Rooms that may still be added for no particular rule. */
  get spare(): number {
    return this.roomLimit - this.rooms - this.unmet;
  }

  /** Past the budget, with a margin in which what was begun is finished. */
  get exhausted(): boolean {
    return this.steps > BUDGETS_TO_FINISH * this.model.steps;
  }

  lacks(template: number): boolean {
    return this.countByTemplate[template]! < this.model.templates[template]!.count.min;
  }

  /** Whether placing a template here would use up a room that only later leads to a target. */
  squanders(template: number, socket: Socket, hops: Uint8Array, roomsToGo: number): boolean {
    const away = hops[socket.connector]!;
    const last = this.countByTemplate[template]! + 1 === this.model.templates[template]!.count.max;
    return last && roomsToGo > away && hasExit(this.model, template, -1, hops, away - 1);
  }

  /** The piece that whatever is attached to a socket must lie in. */
  hostAt(socket: Socket): Placed | null {
    return this.model.connectors[socket.connector]!.inward ? socket.piece : socket.piece.host;
  }

  refuse(rule: number, variant: Variant, x: number, y: number, z: number): void {
    this.refusals[variant.template * RULES.length + rule]!++;
    this.log?.push({ variant, x, y, z, rule });
  }

  /** Adds a piece, unchecked, with its port `entry` joined to `from`. */
  place(variant: Variant, x: number, y: number, z: number, from: Socket | null, entry: number): Placed {
    const { template } = variant;
    const host = from && this.hostAt(from);
    const piece: Placed = {
      variant,
      x,
      y,
      z,
      index: this.pieces.length,
      template,
      from,
      sockets: [],
      depth: from ? from.piece.depth + 1 : 1,
      distance: from ? from.piece.distance + 1 : 1,
      host,
      decorations: null,
      hull: hullWith(from && this.last.hull, variant, x, y, z),
      drawn: template,
      pool: NO_POOL,
      permitted: null,
      candidate: null,
      path: -1,
      branch: 0,
      visit: 0,
    };
    this.addSockets(piece);
    if (from) mate(from, piece.sockets[entry]!);
    if (host) {
      host.decorations ??= [];
      host.decorations.push(piece);
    } else {
      this.space.add(piece);
      this.rooms++;
      this.roomsByStorey[storeyOf(z)]!++;
    }
    if (this.lacks(template)) this.unmet--;
    this.countByTemplate[template]!++;
    this.pieces.push(piece);
    this.trail.push(piece);
    this.log?.push(piece);
    return piece;
  }

  /** Notes which template the weights called for where `piece` now stands. */
  credit(piece: Placed, drawn: number, pool: number, permitted: Uint8Array | null): void {
    piece.drawn = drawn;
    piece.pool = pool;
    piece.permitted = permitted;
    this.owedByTemplate[drawn]!++;
    this.owedByTemplate[piece.template]!--;
  }

  /** Forgets every turn that is owed. */
  forgive(): void {
    this.owedByTemplate.fill(0);
  }

  /** Joins two open sockets, unless that shortens the main path, or brings a room nearer than its minimum depth. */
  closeLoop(a: Socket, b: Socket): boolean {
    const loop: Loop = { ends: [a, b], shortened: [] };
    mate(a, b);
    this.loops.push(loop);
    this.trail.push(loop);
    const queue = [a.piece, b.piece];
    for (const piece of queue) {
      this.steps++;
      for (const socket of piece.sockets) {
        const next = socket.mate?.piece;
        if (!next || next.distance <= piece.distance + 1) continue;
        loop.shortened.push([next, next.distance]);
        next.distance = piece.distance + 1;
        queue.push(next);
        if (next.path !== MAIN && next.distance >= this.model.templates[next.template]!.depth.min) continue;
        this.loopTries.shortcuts++;
        this.refuse(DEPTH, next.variant, next.x, next.y, next.z);
        this.undo(this.mark - 1);
        return false;
      }
    }
    this.loopTries.closed++;
    return true;
  }

  undo(mark: number): void {
    while (this.trail.length > mark) {
      const change = this.trail.pop()!;
      if ("ends" in change) {
        this.loops.pop();
        for (const end of change.ends) end.mate = null;
        for (const [piece, distance] of change.shortened.reverse()) piece.distance = distance;
      } else this.remove(change);
    }
  }

  private addSockets(piece: Placed): void {
    let connector = this.model.templates[piece.template]!.firstConnector;
    for (const port of piece.variant.ports) {
      const { chance } = this.model.connectors[connector]!;
      const socket: Socket = {
        x: 2 * piece.x + port.x,
        y: 2 * piece.y + port.y,
        z: 2 * piece.z + port.z,
        side: port.side,
        top: port.top,
        piece,
        connector: connector++,
        mate: null,
        wanted: chance === 1 || this.rng.chance(chance),
      };
      piece.sockets.push(socket);
      this.sockets.push(socket);
    }
  }

  private remove(piece: Placed): void {
    const { template } = piece;
    this.pieces.pop();
    for (let left = piece.sockets.length; left > 0; left--) this.sockets.pop();
    if (piece.from) piece.from.mate = null;
    if (piece.host) piece.host.decorations!.pop();
    else {
      this.space.removeLast(piece);
      this.rooms--;
      this.roomsByStorey[storeyOf(piece.z)]!--;
    }
    if (piece.path >= 0) this.branchesByPath[piece.path] = piece.branch - 1;
    this.countByTemplate[template]!--;
    if (this.lacks(template)) this.unmet++;
    this.owedByTemplate[piece.drawn]!--;
    this.owedByTemplate[template]!++;
    this.refuse(BACKTRACK, piece.variant, piece.x, piece.y, piece.z);
  }
}

function mate(a: Socket, b: Socket): void {
  a.mate = b;
  b.mate = a;
}

function hullWith(hull: number[] | null, { size }: Variant, x: number, y: number, z: number): number[] {
  if (!hull) return [x, y, z, x + size[0], y + size[1], z + size[2]];
  return [
    Math.min(hull[0]!, x),
    Math.min(hull[1]!, y),
    Math.min(hull[2]!, z),
    Math.max(hull[3]!, x + size[0]),
    Math.max(hull[4]!, y + size[1]),
    Math.max(hull[5]!, z + size[2]),
  ];
}
