// Wings for a vast floor, where a sweep for each would cost too much. They are branches of one tree of shortest walks
// through the open region: without a branch the rest of the tree still holds together.
import type { Rng } from "../../core/random.ts";
import { type Cut, misfit } from "./cut.ts";
import type { Division } from "./division.ts";
import { Walks } from "./walks.ts";
import { across, type Node } from "./ward.ts";

/** Branches looked at for each that is offered. */
const LOOKED_AT = 400;

export class Branches {
  private readonly walks: Walks;
  private readonly sizeByNode: number[];
  private readonly spacesByNode: number[];
  /** Its branch holds something that stays open. */
  private readonly isKeptByNode: boolean[];

  constructor(division: Division, kept: Node[]) {
    const { ward, open } = division;
    this.walks = new Walks(ward).from(ward.nodes[0]!, ward.entry, (node) => division.regionAt(node) === open, Infinity);
    this.sizeByNode = ward.nodes.map(({ size }) => size);
    this.spacesByNode = ward.nodes.map(({ spaces }) => spaces);
    this.isKeptByNode = ward.nodes.map(() => false);
    for (let at = this.walks.order.length - 1; at > 0; at--) {
      const node = this.walks.order[at]!;
      const { index } = this.parentOf(node)!;
      this.sizeByNode[index]! += this.sizeByNode[node.index]!;
      this.spacesByNode[index]! += this.spacesByNode[node.index]!;
    }
    for (const node of kept) this.keep(node);
  }

  /** A free branch of about this size, with a room in it. */
  draw(size: number, rng: Rng): Cut | undefined {
    let [best, least] = [undefined as Node | undefined, Infinity];
    for (let i = 0; i < LOOKED_AT; i++) {
      let node: Node | undefined = rng.pick(this.walks.order);
      for (; node && !this.isKeptByNode[node.index]; node = this.parentOf(node)) {
        const off = misfit(this.sizeByNode[node.index]!, size);
        if (off < least && this.spacesByNode[node.index]! > 0) [best, least] = [node, off];
        if (this.sizeByNode[node.index]! > size) break;
      }
    }
    if (!best) return undefined;
    const nodes = [best];
    for (const node of nodes)
      for (const edge of node.edges) if (this.walks.edgeTo(across(edge, node)) === edge) nodes.push(across(edge, node));
    return { nodes, size: this.sizeByNode[best.index]! };
  }

  /** No later branch will hold this node. */
  keep(first: Node): void {
    for (let node: Node | undefined = first; node && !this.isKeptByNode[node.index]; node = this.parentOf(node))
      this.isKeptByNode[node.index] = true;
  }

  private parentOf(node: Node): Node | undefined {
    const edge = this.walks.edgeTo(node);
    return edge && across(edge, node);
  }
}
