import type { Assembly, Socket } from "./assembly.ts";
import { attach, type Wish, wishFor } from "./attach.ts";
import { isOpen } from "./fit.ts";
import { ANY_ROOM, UNREACHABLE } from "./model.ts";
import { hasExit } from "./targets.ts";

const FREELY = wishFor({ optional: true });

/** Adds rooms by weight alone. Each socket is tried once, so the cost follows the number of rooms. */
export class Growth {
  private readonly assembly: Assembly;
  private readonly leadingOn: Wish;
  /** Sockets that won their chance, and those that lost it. */
  private wanted: Socket[] = [];
  private passedOver: Socket[] = [];
  private readonly tried: Socket[] = [];
  private readonly markByTried: number[] = [];
  private seen = 0;

  constructor(assembly: Assembly) {
    const { model } = assembly;
    const { hops } = model.targets[ANY_ROOM]!;
    this.assembly = assembly;
    this.leadingOn = wishFor({ suits: ({ template }, entry) => hasExit(model, template, entry, hops, 1) });
  }

  /** To be called when the assembly has been taken back to a mark: the sockets tried since then may be tried again. */
  rewind(): void {
    const { pieces, sockets, mark, model } = this.assembly;
    const stands = ({ piece }: Socket) => pieces[piece.index] === piece;
    this.wanted = this.wanted.filter(stands);
    this.passedOver = this.passedOver.filter(stands);
    this.seen = model.style === "exhaust" ? 0 : Math.min(this.seen, sockets.length);
    while (this.tried.length && this.markByTried.at(-1)! >= mark) {
      this.markByTried.pop();
      const socket = this.tried.pop()!;
      if (stands(socket)) this.queue(socket);
    }
  }

  /** Grows until there are `rooms`, or nothing more fits. With `more`, the last way on is not closed even then. */
  growTo(rooms: number, more: boolean): boolean {
    const { assembly } = this;
    if (assembly.model.style === "exhaust") this.breadthFirst(rooms, more);
    while (assembly.rooms < rooms) {
      const socket = this.next();
      if (!socket) return false;
      if (!isOpen(assembly, socket)) continue;
      const lastWay = this.wanted.length + this.passedOver.length === 0 && (more || assembly.rooms + 1 < rooms);
      if (!(lastWay && attach(assembly, socket, this.leadingOn))) attach(assembly, socket, FREELY);
    }
    return true;
  }

  private breadthFirst(rooms: number, more: boolean): void {
    const { assembly } = this;
    while (
      this.seen < assembly.sockets.length &&
      !(more && assembly.rooms >= rooms) &&
      assembly.steps < 2 * assembly.model.steps
    ) {
      const socket = assembly.sockets[this.seen++]!;
      if (socket.wanted && isOpen(assembly, socket)) attach(assembly, socket, FREELY);
    }
  }

  private next(): Socket | undefined {
    const { sockets, model, rng, roomsByStorey, steps } = this.assembly;
    // Even a search that has spent its budget fills the level, so that what it hands back is playable.
    if (steps > 2 * model.steps) return undefined;
    const { hops } = model.targets[ANY_ROOM]!;
    for (; this.seen < sockets.length && model.style !== "exhaust"; this.seen++) {
      const socket = sockets[this.seen]!;
      if (hops[socket.connector] === UNREACHABLE || (socket.mate && socket.mate === socket.piece.from)) continue;
      if (socket.mate) this.setAside(socket);
      else this.queue(socket);
    }
    const list = this.wanted.length ? this.wanted : this.passedOver;
    if (!list.length) return undefined;
    // The best of a few: likelier connectors are overridden first, and emptier floors catch up.
    let chosen = rng.below(list.length);
    for (let round = 0; round < 3; round++) {
      const other = rng.below(list.length);
      const [held, rival] = [list[chosen]!, list[other]!];
      const likelier =
        list === this.wanted ? 0 : model.connectors[rival.connector]!.chance - model.connectors[held.connector]!.chance;
      if ((likelier || roomsByStorey[held.piece.z & 63]! - roomsByStorey[rival.piece.z & 63]!) > 0) chosen = other;
    }
    const socket = list[chosen]!;
    list[chosen] = list.at(-1)!;
    list.pop();
    this.setAside(socket);
    return socket;
  }

  private queue(socket: Socket): void {
    (socket.wanted ? this.wanted : this.passedOver).push(socket);
  }

  private setAside(socket: Socket): void {
    this.tried.push(socket);
    this.markByTried.push(this.assembly.mark);
  }
}
