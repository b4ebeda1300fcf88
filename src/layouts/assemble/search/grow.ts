import { NOTHING } from "../blueprint.ts";
import { hasExit } from "../compile/targets.ts";
import { ANY_ROOM, UNREACHABLE } from "../model.ts";
import { type Assembly, type Socket, storeyOf } from "./assembly.ts";
import { attach, type Wish, wishFor } from "./attach.ts";
import { isOpen } from "./fit.ts";
import { JigsawOrder } from "./jigsaw-order.ts";
import { retreatAfter } from "./walk.ts";

const FREELY = wishFor({ optional: true });
const WITHOUT_STAND_IN = wishFor({ standIns: false });
/** A room that does not fit is offered this many other sockets, so that one which fits nowhere stays cheap. */
const OTHER_SOCKETS = 8;
/** How often growth may close every way without getting further. A small level gets one for every few rooms. */
const MOST_STALLS = 8;
const ROOMS_A_STALL = 4;
/** The reserve of open sockets doubles at each stall, and stops at more than any level has waiting. */
const MOST_RESERVED = 4096;
/** The sockets that a chosen one is compared with: enough to even out the floors, and too few to make it a rule. */
const RIVALS = 3;
/** Later than the search's own limit: one that has failed still fills the level, to hand back something playable. */
const BUDGETS_TO_FILL = 2;

/** Adds rooms by weight alone. Each socket is tried once, so the cost follows the number of rooms. */
export class Growth {
  private readonly assembly: Assembly;
  private readonly leadingOn: Wish;
  /** Sockets that won their chance, and those that lost it. */
  private wanted: Socket[] = [];
  private passedOver: Socket[] = [];
  /** Sockets where the drawn room did not fit, though a smaller one might. */
  private cramped: Socket[] = [];
  private readonly tried: Socket[] = [];
  private readonly markByTried: number[] = [];
  private seen = 0;
  private order: JigsawOrder | undefined;
  /** With fewer other sockets waiting, a dead end goes in only where nothing else fits. */
  private reserve = 1;

  constructor(assembly: Assembly) {
    const { model } = assembly;
    const { hops } = model.targets[ANY_ROOM]!;
    this.assembly = assembly;
    this.leadingOn = wishFor({ suits: ({ template }, entry) => hasExit(model, template, entry, hops, 1) });
  }

  /** To be called when the assembly has been taken back to a mark: the sockets tried since then may be tried again. */
  rewind(): void {
    const { pieces, sockets, mark } = this.assembly;
    const stands = ({ piece }: Socket) => pieces[piece.index] === piece;
    this.wanted = this.wanted.filter(stands);
    this.passedOver = this.passedOver.filter(stands);
    this.cramped = this.cramped.filter(stands);
    this.order = undefined;
    this.seen = Math.min(this.seen, sockets.length);
    while (this.tried.length && this.markByTried.at(-1)! >= mark) {
      this.markByTried.pop();
      const socket = this.tried.pop()!;
      if (stands(socket)) this.queue(socket);
    }
  }

  /** Grows until there are `rooms`, or nothing more fits. With `more`, the last way on is not closed even then. */
  growTo(rooms: number, more: boolean): boolean {
    const { assembly } = this;
    if (assembly.model.style === "exhaust") return this.breadthFirst(rooms, more);
    const marks: number[] = [];
    let mostRooms = 0;
    let stalls = 0;
    while (assembly.rooms < rooms) {
      const socket = this.next();
      if (socket) {
        const { mark } = assembly;
        if (isOpen(assembly, socket)) this.growAt(socket, more || assembly.rooms + 1 < rooms);
        if (assembly.mark > mark) marks.push(mark);
        continue;
      }
      // Every way is closed: take some rooms back, and from now on keep more ways open.
      this.reserve = Math.min(2 * this.reserve, MOST_RESERVED);
      if (assembly.rooms > mostRooms) [mostRooms, stalls] = [assembly.rooms, 0];
      if (++stalls > Math.min(MOST_STALLS, Math.floor(marks.length / ROOMS_A_STALL)) || assembly.exhausted)
        return false;
      assembly.undo(marks.splice(-2 * retreatAfter(stalls))[0]!);
      this.rewind();
    }
    return true;
  }

  /** A room that is drawn and does not fit is tried elsewhere before another stands in, which would skew the weights. */
  private growAt(socket: Socket, more: boolean): void {
    const { assembly } = this;
    const others = this.wanted.length + this.passedOver.length;
    if (more && others < this.reserve) {
      const piece = attach(assembly, socket, this.leadingOn);
      // A dead end that is passed over is not owed a turn: paying those back would close the level again.
      if (piece && this.reserve > 1) assembly.forgive();
      if (piece) return;
    }
    if (others === 0) return void attach(assembly, socket, FREELY);
    assembly.missed = NOTHING;
    if (attach(assembly, socket, WITHOUT_STAND_IN) || assembly.missed === NOTHING) return;
    const drawn = assembly.missed;
    if (this.placeElsewhere(wishFor({ drawn, standIns: false }), socket)) this.cramped.push(socket);
    else attach(assembly, socket, wishFor({ drawn }));
  }

  private placeElsewhere(wish: Wish, missed: Socket): boolean {
    const { assembly } = this;
    const { connectors } = assembly.model;
    const { mark } = assembly;
    for (const list of [this.wanted, this.passedOver]) {
      const least = list === this.wanted ? 0 : connectors[missed.connector]!.chance;
      const first = assembly.rng.below(list.length);
      for (let tried = 0; tried < Math.min(OTHER_SOCKETS, list.length); tried++) {
        const index = (first + tried) % list.length;
        const socket = list[index]!;
        if (connectors[socket.connector]!.chance < least || !isOpen(assembly, socket)) continue;
        if (!attach(assembly, socket, wish)) continue;
        this.setAside(takeOut(list, index), mark);
        return true;
      }
    }
    return false;
  }

  private breadthFirst(rooms: number, more: boolean): boolean {
    const { assembly } = this;
    this.order ??= new JigsawOrder(assembly);
    while (!(more && assembly.rooms >= rooms) && !this.spent) {
      const socket = this.order.next();
      if (!socket) break;
      if (socket.wanted && isOpen(assembly, socket)) attach(assembly, socket, FREELY);
    }
    return assembly.rooms >= rooms;
  }

  private next(): Socket | undefined {
    const list = this.waiting();
    if (!list.length || this.spent) return undefined;
    const socket = takeOut(list, this.choose(list));
    this.setAside(socket, this.assembly.mark);
    return socket;
  }

  private get spent(): boolean {
    return this.assembly.steps > BUDGETS_TO_FILL * this.assembly.model.steps;
  }

  /** The sockets that won their chance, or when there are none those that lost it, or else the cramped. */
  private waiting(): Socket[] {
    const { sockets, model, mark } = this.assembly;
    const { hops } = model.targets[ANY_ROOM]!;
    for (; this.seen < sockets.length; this.seen++) {
      const socket = sockets[this.seen]!;
      if (hops[socket.connector] === UNREACHABLE || (socket.mate && socket.mate === socket.piece.from)) continue;
      if (socket.mate) this.setAside(socket, mark);
      else this.queue(socket);
    }
    if (this.wanted.length) return this.wanted;
    return this.passedOver.length ? this.passedOver : this.cramped;
  }

  /** The best of a few: likelier connectors are overridden first, and emptier floors catch up. */
  private choose(list: Socket[]): number {
    const { model, rng, roomsByStorey } = this.assembly;
    let chosen = rng.below(list.length);
    for (let round = 0; round < RIVALS; round++) {
      const other = rng.below(list.length);
      const held = list[chosen]!;
      const rival = list[other]!;
      const likelier = model.connectors[rival.connector]!.chance - model.connectors[held.connector]!.chance;
      const emptier = roomsByStorey[storeyOf(held.piece.z)]! - roomsByStorey[storeyOf(rival.piece.z)]!;
      if (((list === this.passedOver && likelier) || emptier) > 0) chosen = other;
    }
    return chosen;
  }

  private queue(socket: Socket): void {
    (socket.wanted ? this.wanted : this.passedOver).push(socket);
  }

  private setAside(socket: Socket, mark: number): void {
    this.tried.push(socket);
    this.markByTried.push(mark);
  }
}

export function takeOut(list: Socket[], index: number): Socket {
  const socket = list[index]!;
  list[index] = list.at(-1)!;
  list.pop();
  return socket;
}
