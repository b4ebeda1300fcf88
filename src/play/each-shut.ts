import type { Network } from "./network.ts";

/** Union-find whose joins can be taken back, latest first. It counts the regions in each group. */
export class Groups {
  private readonly parents: number[] = [];
  private readonly sizes: number[] = [];
  private readonly regions: number[] = [];
  readonly joined: number[] = [];

  constructor({ size, gates }: Network) {
    for (let node = 0; node < size; node++) {
      this.parents.push(node);
      this.sizes.push(1);
      this.regions.push(node < gates.length ? 0 : 1);
    }
  }

  rootOf(node: number): number {
    let root = node;
    while (this.parents[root] !== root) root = this.parents[root]!;
    return root;
  }

  regionsWith(node: number): number {
    return this.regions[this.rootOf(node)]!;
  }

  join(one: number, other: number): void {
    const a = this.rootOf(one);
    const b = this.rootOf(other);
    if (a === b) return;
    const child = this.sizes[a]! < this.sizes[b]! ? a : b;
    this.parents[child] = a + b - child;
    this.addToParent(child, 1);
    this.joined.push(child);
  }

  undoTo(joins: number): void {
    while (this.joined.length > joins) {
      const child = this.joined.pop()!;
      this.addToParent(child, -1);
      this.parents[child] = child;
    }
  }

  private addToParent(child: number, sign: number): void {
    const parent = this.parents[child]!;
    this.sizes[parent]! += sign * this.sizes[child]!;
    this.regions[parent]! += sign * this.regions[child]!;
  }
}

/**
 * Shows `visit` what is connected when one lock (a list of gates) is shut and all the others are open, for each lock
 * in turn. Opening half of them at a time keeps the cost near linear, however many there are.
 */
export function withEachShut(
  network: Network,
  reached: Set<number>,
  locks: number[][],
  visit: (lock: number[], groups: Groups) => void,
): void {
  const groups = new Groups(network);
  const isShut = network.gates.map(() => true);
  const joinAround = (node: number) => {
    for (const next of network.neighboursOf(node)) if (next >= isShut.length || !isShut[next]) groups.join(node, next);
  };
  const whileOpen = (first: number, end: number, then: () => void) => {
    const joins = groups.joined.length;
    for (let lock = first; lock < end; lock++) {
      for (const gate of locks[lock]!) {
        isShut[gate] = false;
        joinAround(gate);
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
  for (const node of reached) if (node >= isShut.length) joinAround(node);
  if (locks.length > 0) visitAll(0, locks.length);
}
