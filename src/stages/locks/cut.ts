// Finds where to cut a connected set of nodes in two. A sweep gives a series of cuts, each inside the next, that leave
// both sides connected. The least flow between the smallest and the largest that are of a fit size gives the fewest doors.
import { across, type Edge, type Node, type Ward } from "./ward.ts";

export interface CutWish {
  /** What is cut. It is connected. */
  nodes: Node[];
  inside: Node[];
  outside: Node[];
  /** The cells that should be inside. */
  size: number;
  /** How far the size may be off to save doors, as `misfit` counts it. */
  leeway: number;
  /** The fewest rooms with space for a key, inside and outside. */
  spacesInside: number;
  spacesOutside: number;
}

export interface Cut {
  nodes: Node[];
  size: number;
}

// What a node is to a sweep. Once it has joined the side that grows back, it holds its rank there, from 0.
const ABSENT = -4;
const FREE = -3;
const KEPT = -2;
const SWEPT = -1;

/** How many times larger or smaller one size is than another, less 1. */
export const misfit = (size: number, wished: number): number => Math.max(size / wished, wished / size) - 1;

/**
 * With `fromInside` the inside is as round as it can be, like a wing. Without it the outside is, and the inside is
 * whatever lies far from the way in.
 */
export function findCut(ward: Ward, wish: CutWish, fromInside: boolean): Cut | undefined {
  const swept = fromInside ? wish.inside : wish.outside;
  const kept = fromInside ? wish.outside : wish.inside;
  const rankByNode = new Array<number>(ward.nodes.length).fill(ABSENT);
  let size = 0;
  let spaces = 0;
  for (const node of wish.nodes) {
    rankByNode[node.index] = FREE;
    size += node.size;
    spaces += node.spaces;
  }
  let waiting = 0;
  for (const node of kept) {
    if (rankByNode[node.index] !== KEPT) waiting++;
    rankByNode[node.index] = KEPT;
  }
  if (swept.some((node) => rankByNode[node.index] === KEPT)) return undefined;
  const order = sweepFrom(swept[0]!, rankByNode);

  // The sweep is taken back node by node, and the kept side takes whatever it can then reach.
  const joined: Node[] = [];
  let first = 0;
  let last = 0;
  let nearest = 0;
  let leastMisfit = Infinity;
  let keptSize = 0;
  let keptSpaces = 0;
  let head = 0;
  const join = (node: Node) => {
    if (rankByNode[node.index] === KEPT) waiting--;
    rankByNode[node.index] = joined.push(node) - 1;
    keptSize += node.size;
    keptSpaces += node.spaces;
  };
  const touches = (nodes: Node[]) => {
    for (const node of nodes) if (rankByNode[node.index]! >= 0) return true;
    return false;
  };
  join(kept[0]!);
  for (let left = order.length; left > 0; ) {
    for (; head < joined.length; head++) {
      for (const next of joined[head]!.neighbours) {
        const rank = rankByNode[next.index];
        if (rank === FREE || rank === KEPT) join(next);
      }
    }
    if (touches(swept)) break;
    const spacesInside = fromInside ? spaces - keptSpaces : keptSpaces;
    if (waiting === 0 && spacesInside >= wish.spacesInside && spaces - spacesInside >= wish.spacesOutside) {
      const off = misfit(fromInside ? size - keptSize : keptSize, wish.size);
      if (off < leastMisfit) {
        nearest = joined.length;
        leastMisfit = off;
      }
      if (off <= wish.leeway) {
        first = first || joined.length;
        last = joined.length;
      }
    }
    while (left > 0 && head === joined.length) {
      const node = order[--left]!;
      rankByNode[node.index] = FREE;
      if (touches(node.neighbours)) join(node);
    }
  }
  if (nearest === 0) return undefined;

  const isKept = narrowestSide(ward, joined, first || nearest, last || nearest, rankByNode);
  const nodes = wish.nodes.filter((node) => isKept(node) !== fromInside);
  return { nodes, size: nodes.reduce((sum, node) => sum + node.size, 0) };
}

/** Breadth first over the free nodes. */
function sweepFrom(first: Node, rankByNode: number[]): Node[] {
  const order = [first];
  rankByNode[first.index] = SWEPT;
  for (const node of order) {
    for (const next of node.neighbours) {
      if (rankByNode[next.index] !== FREE) continue;
      rankByNode[next.index] = SWEPT;
      order.push(next);
    }
  }
  return order;
}

/** The side with the cheapest border that holds the `first` nodes that joined, and none but the `last`. */
function narrowestSide(
  ward: Ward,
  joined: Node[],
  first: number,
  last: number,
  rankByNode: number[],
): (node: Node) => boolean {
  const isSource = (node: Node) => rankByNode[node.index]! >= 0 && rankByNode[node.index]! < first;
  if (first === last) return isSource;
  const rim = joined.slice(0, first).filter((node) => !node.neighbours.every(isSource));
  /** From `one` to `other`. */
  const flowByEdge = new Array<number>(ward.edges.length).fill(0);
  const roomOn = (edge: Edge, from: Node) => edge.cost - (edge.one === from ? 1 : -1) * flowByEdge[edge.index]!;
  const cameByRank = new Array<Edge | undefined>(last);
  const findSink = (): { edge: Edge; from: Node } | undefined => {
    cameByRank.fill(undefined, first);
    const queue = rim.slice();
    for (const node of queue) {
      for (const edge of node.edges) {
        const next = across(edge, node);
        const rank = rankByNode[next.index]!;
        if (rank === ABSENT || (rank >= 0 && rank < first) || roomOn(edge, node) === 0) continue;
        if (rank < 0 || rank >= last) return { edge, from: node };
        if (cameByRank[rank]) continue;
        cameByRank[rank] = edge;
        queue.push(next);
      }
    }
    return undefined;
  };
  for (let step = findSink(); step; step = findSink()) {
    const path = [step];
    for (let node = step.from; !isSource(node); ) {
      const edge = cameByRank[rankByNode[node.index]!]!;
      node = across(edge, node);
      path.push({ edge, from: node });
    }
    const flow = path.reduce((least, { edge, from }) => Math.min(least, roomOn(edge, from)), Infinity);
    for (const { edge, from } of path) flowByEdge[edge.index]! += edge.one === from ? flow : -flow;
  }
  return (node) =>
    isSource(node) || (rankByNode[node.index]! >= 0 && cameByRank[rankByNode[node.index]!] !== undefined);
}
