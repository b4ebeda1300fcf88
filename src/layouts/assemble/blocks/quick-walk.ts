// The walk over whole areas, from each room's ways and each join's crossings. It looks at no block.
import type { Piece } from "../../../level/level.ts";
import { holds, posed } from "../../../level/walk/ground.ts";
import type { Visit } from "../../../level/walk/tour.ts";
import type { Triple } from "../blueprint.ts";
import type { Assembly, Placed, Socket } from "../search/assembly.ts";
import { altersFooting, altersWays, crossingsOf, type Side } from "./seams.ts";
import { areaAt, type Ways } from "./ways.ts";

/** Null for a decoration that alters its host's ways. */
type Seam = number[] | null;

const MOST_SEAMS_KEPT = 100_000;
const NO_CROSSINGS: number[] = [];
/** For a decoration that stands in the way without barring it. Two of them together might. */
const OBSTACLE: number[] = [];
/** Only a memory of answers, which no level depends on. */
const seamsByRooms = new WeakMap<Ways[], Map<number | string, Seam>>();

const REACHED = 1;
const RETURNING = 2;

export interface Walked {
  /** Where the walk began. */
  at: Triple;
  /** By piece, for those that are rooms. */
  visits: (Visit | undefined)[];
}

/** Every area of every room is a node, and those of one piece are numbered in a run. */
export class QuickWalk {
  private readonly assembly: Assembly;
  private readonly pieces: Piece[];
  private readonly rooms: Ways[];
  private readonly firstByPiece: number[] = [];
  /** For each piece, four numbers to a crossing that touches it: the piece and area that it leaves, and those it enters. */
  private readonly crossings: number[][] = [];
  private nodes = 0;
  /** False where a decoration alters a way, and only a walk over the blocks themselves can tell. */
  readonly isSure: boolean = true;

  constructor(assembly: Assembly, pieces: Piece[], rooms: Ways[]) {
    this.assembly = assembly;
    this.pieces = pieces;
    this.rooms = rooms;
    if (!seamsByRooms.has(rooms)) seamsByRooms.set(rooms, new Map());
    const seams = seamsByRooms.get(rooms)!;
    const { crossings } = this;
    const cluttered = new Set<Placed | null>();
    const cross = (one: Socket, other: Socket) => {
      const seam = seamOf(one, other, assembly, pieces, rooms, seams);
      const [a, b] = [one.piece.index, other.piece.index];
      for (const end of seam ?? NO_CROSSINGS) {
        crossings[a]!.push(end & 1 ? b : a, end >> 1);
        crossings[b]!.push(end & 1 ? b : a, end >> 1);
      }
      if (seam !== OBSTACLE) return seam !== null;
      return !cluttered.has(other.piece.host) && Boolean(cluttered.add(other.piece.host));
    };
    for (const { template, host, from } of assembly.pieces) {
      this.firstByPiece.push(this.nodes);
      crossings.push(host ? NO_CROSSINGS : []);
      if (!host) this.nodes += rooms[template]!.inside.length;
      if (from && !cross(from, from.mate!)) this.isSure = false;
    }
    for (const { ends } of assembly.loops) cross(...ends);
  }

  /** From a piece's `given` spawn point, as its room has it, or else from safe floor there. Undefined without either. */
  from(home: number, given?: Triple): Walked | undefined {
    const { pieces, rooms, assembly } = this;
    const ways = rooms[assembly.pieces[home]!.template]!;
    const area = given ? areaAt(ways, given) : this.widestWayOut(home, ways);
    for (const own of area < 0 ? [] : given ? [given] : ways.spawns[area]!) {
      const at = posed(own, ways.size, pieces[home]!);
      const isCovered = assembly.pieces[home]!.decorations?.some(({ index }) => covers(pieces[index]!, at));
      if (!isCovered) return { at, visits: this.visitsFrom(home, area) };
    }
    return undefined;
  }

  private visitsFrom(home: number, first: number): Walked["visits"] {
    const { rooms, firstByPiece, crossings } = this;
    const placed = this.assembly.pieces;
    const marks = new Uint8Array(this.nodes);
    const visits = placed.map(({ host, template }) =>
      !host && rooms[template]!.hollow ? { reached: 0, returning: 0 } : undefined,
    );
    for (let mark = REACHED; mark <= RETURNING; mark++) {
      const stack = [home, first];
      while (stack.length > 0) {
        const area = stack.pop()!;
        const piece = stack.pop()!;
        const node = firstByPiece[piece]! + area;
        if (marks[node] !== mark - 1) continue;
        marks[node] = mark;
        const ways = rooms[placed[piece]!.template]!;
        const visit = visits[piece];
        if (visit && mark === REACHED) visit.reached += ways.inside[area]!;
        else if (visit) visit.returning += ways.inside[area]!;
        for (const next of (mark === REACHED ? ways.leadsTo : ways.comesFrom)[area]!) stack.push(piece, next);
        const ends = crossings[piece]!;
        for (let end = mark === REACHED ? 0 : 2; end < ends.length; end += 4)
          if (ends[end] === piece && ends[end + 1] === area) stack.push(ends[end ^ 2]!, ends[(end ^ 2) + 1]!);
      }
    }
    return visits;
  }

  /** The largest area with firm floor from which a join leads on or, if none does, the largest of all; else -1. */
  private widestWayOut(piece: number, { inside, spawns }: Ways): number {
    const ends = this.crossings[piece]!;
    const leading = ends.filter((_, end) => end % 4 === 1 && ends[end - 1] === piece);
    let best = -1;
    for (const area of leading.length > 0 ? leading : inside.keys())
      if (spawns[area]!.length > 0 && (best < 0 || inside[area]! > inside[best]!)) best = area;
    return best;
  }
}

/** The floor, the feet or the head of someone who stands there. */
const covers = (piece: Piece, [x, y, z]: Triple) =>
  holds(piece, [x, y, Math.max(z - 1, Math.min(z + 1, piece.min[2]))]);

function seamOf(
  one: Socket,
  other: Socket,
  { model }: Assembly,
  pieces: Piece[],
  rooms: Ways[],
  seams: Map<number | string, Seam>,
) {
  const [a, b] = [one.piece.variant, other.piece.variant];
  // Turning both pieces together changes nothing.
  const pose = ((b.turn - a.turn) & 3) + (a.mirror ? 4 : 0) + (b.mirror ? 8 : 0);
  const { host } = other.piece;
  // What hangs on another decoration is known by where it lies in their host.
  const key = one.piece.host
    ? [host!.variant.index, b.index, other.piece.x - host!.x, other.piece.y - host!.y, other.piece.z - host!.z].join()
    : (one.connector * model.connectors.length + other.connector) * 16 + pose;
  let seam = seams.get(key);
  if (seam !== undefined) return seam;
  const sideOf = ({ template, index }: Socket["piece"]): Side => ({ ways: rooms[template]!, piece: pieces[index]! });
  if (!other.piece.host) seam = crossingsOf([sideOf(one.piece), sideOf(other.piece)]);
  else {
    const sides: [Side, Side] = [sideOf(other.piece.host), sideOf(other.piece)];
    seam = !altersFooting(sides) ? NO_CROSSINGS : altersWays(sides) ? null : OBSTACLE;
  }
  if (seams.size < MOST_SEAMS_KEPT) seams.set(key, seam);
  return seam;
}
