import { UnionFind } from "../grid/union-find.ts";
import type { Network } from "./network.ts";

/** Connected nodes, with the count of regions in each group. Joins can be taken back, latest first. */
export class Groups {
  readonly joined: number[] = [];
  private readonly nodes: UnionFind;
  private readonly sizes: number[];
  private readonly regions: number[];

  constructor({ size, gates }: Network) {
    this.nodes = new UnionFind(size, { undoable: true });
    this.sizes = new Array(size).fill(1);
    this.regions = this.sizes.slice().fill(0, 0, gates.length);
  }

  areJoined(one: number, other: number): boolean {
    return this.nodes.rootOf(one) === this.nodes.rootOf(other);
  }

  regionsWith(node: number): number {
    return this.regions[this.nodes.rootOf(node)]!;
  }

  join(one: number, other: number): void {
    const a = this.nodes.rootOf(one);
    const b = this.nodes.rootOf(other);
    if (a === b) return;
    // The smaller goes under the larger, which keeps the way to a root short.
    const child = this.sizes[a]! < this.sizes[b]! ? a : b;
    this.nodes.attach(child, a + b - child);
    this.tally(child, a + b - child, 1);
    this.joined.push(child);
  }

  undoTo(joins: number): void {
    while (this.joined.length > joins) {
      const child = this.joined.pop()!;
      this.tally(child, this.nodes.detach(child), -1);
    }
  }

  private tally(child: number, parent: number, sign: number): void {
    this.sizes[parent]! += sign * this.sizes[child]!;
    this.regions[parent]! += sign * this.regions[child]!;
  }
}

/**
 * Shows `visit` what is connected when one lock (a list of gates) is shut and all the others are open, for each lock
 * in turn. Opening half of them at a time keeps the cost near linear, however many there are. The `barred` gates are
 * never open, and if there is a list of them, a one-way link joins nothing either.
 */
export function withEachShut(
  network: Network,
  reached: Set<number>,
  locks: number[][],
  barred: number[] | undefined,
  visit: (lock: number[], groups: Groups) => void,
): void {
  const groups = new Groups(network);
  const isShut = network.gates.map(() => false);
  for (const gates of locks) for (const gate of gates) isShut[gate] = true;
  for (const gate of barred ?? []) isShut[gate] = true;
  const joinAround = (node: number) => {
    for (const { to, oneWay } of network.exitsFrom(node)) if (!isShut[to] && !(oneWay && barred)) groups.join(node, to);
  };
  const whileOpen = (first: number, end: number, then: () => void) => {
    const joins = groups.joined.length;
    for (let lock = first; lock < end; lock++) {
      for (const gate of locks[lock]!) {
        isShut[gate] = false;
        if (barred) joinAround(gate);
        else for (const next of network.neighboursOf(gate)) if (!isShut[next]) groups.join(gate, next);
      }
    }
    then();
    for (let lock = first; lock < end; lock++) for (const gate of locks[lock]!) isShut[gate] = true;
    groups.undoTo(joins);
  };
  const visitAll = (first: number, end: number): void => {
    const middle = (first + end) >> 1;
    if (middle === first) visit(locks[first]!, groups);
    else {
      whileOpen(middle, end, () => visitAll(first, middle));
      whileOpen(first, middle, () => visitAll(middle, end));
    }
  };
  for (const node of reached) if (!isShut[node]) joinAround(node);
  if (locks.length > 0) visitAll(0, locks.length);
}
