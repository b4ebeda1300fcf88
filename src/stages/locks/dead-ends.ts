import { across, type Edge, type Node, type Ward } from "./ward.ts";

/** A part of a ward that has one door. Its nodes are those from `first` up to `end` in the order of the search. */
export interface DeadEnd {
  edge: Edge;
  first: number;
  end: number;
  size: number;
  spaces: number;
  /** How many of its nodes hold the end, stairs, a gate or an item. */
  needed: number;
}

export interface DeadEnds {
  order: Node[];
  /** Those with space for a key or a reward. */
  all: DeadEnd[];
}

/** Depth first, noting for each subtree the earliest node that it touches. */
export function findDeadEnds({ nodes, end }: Ward): DeadEnds {
  const order: Node[] = [];
  const all: DeadEnd[] = [];
  const placeByNode = new Array<number>(nodes.length).fill(-1);
  const enter = (node: Node, edge: Edge | undefined) => {
    const first = order.push(node) - 1;
    placeByNode[node.index] = first;
    const needed = node.isNeeded || node === end ? 1 : 0;
    return { node, edge, first, low: first, tried: 0, size: node.size, spaces: node.spaces, needed };
  };
  const path = [enter(nodes[0]!, undefined)];
  for (let top = path[0]; top; top = path.at(-1)) {
    const onward = top.node.edges[top.tried++];
    if (onward) {
      const next = across(onward, top.node);
      if (placeByNode[next.index]! < 0) path.push(enter(next, onward));
      else if (onward !== top.edge) top.low = Math.min(top.low, placeByNode[next.index]!);
      continue;
    }
    path.pop();
    const { edge, first, low, size, spaces, needed } = top;
    const above = path.at(-1);
    if (!above || !edge) break;
    if (low === first && spaces > 0) all.push({ edge, first, end: order.length, size, spaces, needed });
    above.low = Math.min(above.low, low);
    above.size += size;
    above.spaces += spaces;
    above.needed += needed;
  }
  return { order, all };
}
