// Where doors slide, almost any gap can be bridged by some chain of rooms, but hardly any given pair of sockets. So no
// pair is picked: a chain grows towards the rooms that are far enough away, and its last room may meet any of them.
import { hashPlace } from "../../../core/hash.ts";
import { opposite } from "../blueprint.ts";
import { LONGEST_CHAIN } from "../compile/displacements.ts";
import { type Joint, LOOP_ROOM, type Variant } from "../model.ts";
import type { Assembly, Placed, Socket } from "./assembly.ts";
import { attach, wishFor } from "./attach.ts";
import { costOfLooks } from "./costs.ts";
import { isOpen } from "./fit.ts";
import { canEndLoop, join, SHORTEST_CYCLE, walkFrom } from "./loop-ends.ts";

const PIECES_TRIED = 6;
const SOCKETS_TRIED = 3;
/** The places at one socket from which a chain is carried on. */
const PLACES_TRIED = 2;

/** Tries to close one loop from a few of the last `recent` pieces, with as few new rooms as will do. */
export function addSlidingLoop(assembly: Assembly, recent: number): boolean {
  const tried = assembly.rng.shuffle(assembly.pieces.slice(-recent)).slice(0, PIECES_TRIED);
  const surveys = tried.map((piece) => ({ piece, ends: endsFrom(assembly, piece) }));
  const longest = Math.min(LONGEST_CHAIN, assembly.roomLimit - assembly.rooms);
  for (let rooms = 0; rooms <= longest; rooms++) {
    for (const { piece, ends } of surveys) {
      const far = ends.filter(
        ({ socket, between }) => between + rooms >= SHORTEST_CYCLE && (rooms === 0 || isOpen(assembly, socket)),
      );
      if (assembly.exhausted) return false;
      if (far.length && new Bridge(assembly, far).buildFrom(piece, rooms)) return true;
    }
  }
  return false;
}

interface End {
  socket: Socket;
  between: number;
}

/** The unused sockets on a piece's floor that a chain from it might reach. */
function endsFrom(assembly: Assembly, piece: Placed): End[] {
  const [width, height] = piece.variant.size;
  const reach = 2 * assembly.model.slideReach!;
  const ends: End[] = [];
  walkFrom(assembly, piece, (socket, between) => {
    const away = Math.max(Math.abs(socket.x - 2 * piece.x - width), Math.abs(socket.y - 2 * piece.y - height));
    if (between + LONGEST_CHAIN >= SHORTEST_CYCLE && socket.z >> 1 === piece.z && away <= 2 * reach)
      ends.push({ socket, between });
  });
  return ends;
}

class Bridge {
  private readonly assembly: Assembly;
  private readonly ends: Socket[];
  private readonly endByJoint: Map<number, Socket>;

  constructor(assembly: Assembly, ends: End[]) {
    this.assembly = assembly;
    this.ends = ends.map(({ socket }) => socket);
    this.endByJoint = new Map(this.ends.map((end) => [hashPlace(opposite(end.side), end.x, end.y), end]));
    assembly.steps += costOfLooks(ends.length);
  }

  /** Joins a piece to one of the ends, through exactly `rooms` new rooms. */
  buildFrom(piece: Placed, rooms: number): boolean {
    const { assembly } = this;
    const free = assembly.rng.shuffle(piece.sockets.filter((socket) => canEndLoop(assembly, socket)));
    assembly.steps += costOfLooks(free.length);
    if (rooms === 0)
      return free.some((from) => {
        const to = this.endAt(from.x, from.y, from.side);
        return to && join(assembly, from, to);
      });
    const nearest = free
      .filter((socket) => isOpen(assembly, socket))
      .map((socket) => ({ socket, away: this.distanceBefore(socket) }))
      .filter(({ away }) => away <= 2 * rooms * assembly.model.slideReach!)
      .sort((a, b) => a.away - b.away);
    // The very nearest are neighbours in one wall, and often too cramped.
    const some = assembly.rng.shuffle(nearest.slice(0, 3 * SOCKETS_TRIED)).slice(0, SOCKETS_TRIED);
    return some.some(({ socket }) => this.buildAt(socket, rooms));
  }

  private buildAt(socket: Socket, rooms: number): boolean {
    const { assembly } = this;
    let places = PLACES_TRIED;
    const suits = ({ ports }: Variant, _entry: number, x: number, y: number) =>
      rooms > 1 ? places > 0 : ports.some((port) => this.endAt(2 * x + port.x, 2 * y + port.y, port.side));
    const keeps = (added: Placed) => {
      places--;
      return this.buildFrom(added, rooms - 1);
    };
    const wish = wishFor({ permitted: assembly.model.targets[LOOP_ROOM]!.members, suits, keeps });
    return attach(assembly, socket, wish, LONGEST_CHAIN - rooms) !== null;
  }

  private endAt(x: number, y: number, side: number): Socket | undefined {
    const end = this.endByJoint.get(hashPlace(side, x, y));
    return end?.x === x && end.y === y && end.side === opposite(side) ? end : undefined;
  }

  /** In half cells, to the nearest end that does not lie behind a joint. */
  private distanceBefore({ x, y, side }: Joint): number {
    this.assembly.steps += costOfLooks(this.ends.length >> 2);
    let least = Number.MAX_VALUE;
    for (const end of this.ends) {
      const dx = end.x - x;
      const dy = end.y - y;
      const ahead = side & 1 ? dx * (2 - side) : dy * (side - 1);
      if (ahead >= 0) least = Math.min(least, Math.abs(dx) + Math.abs(dy));
    }
    return least;
  }
}
