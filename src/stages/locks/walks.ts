import type { Point } from "../../core/geometry.ts";
import { across, type Edge, type Node, type Ward } from "./ward.ts";

/** A walk that is held to some nodes stays near its origin: it ends once it has this many, unless told otherwise. */
const NEAR = 300;

export const stepsBetween = (one: Point, other: Point): number => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

/** About how far the nodes of a ward are from one place: by the fewest doors, and straight from door to door. */
export class Walks {
  /** The nodes that were reached, nearest first. */
  order: Node[] = [];
  private origin!: Point;
  private readonly stepsByNode: number[];
  private readonly edgeByNode: (Edge | undefined)[];

  constructor({ nodes }: Ward) {
    this.stepsByNode = new Array<number>(nodes.length).fill(-1);
    this.edgeByNode = new Array<Edge | undefined>(nodes.length).fill(undefined);
  }

  /** Forgets any earlier walk. A short walk in a vast ward costs only what it visits. */
  from(first: Node, origin: Point, passes?: (node: Node, edge: Edge) => boolean, most = NEAR): this {
    const { stepsByNode, edgeByNode } = this;
    for (const { index } of this.order) {
      stepsByNode[index] = -1;
      edgeByNode[index] = undefined;
    }
    const order = [first];
    stepsByNode[first.index] = 0;
    for (const node of order) {
      if (passes && order.length > most) break;
      const from = edgeByNode[node.index]?.way ?? origin;
      for (let side = 0; side < node.edges.length; side++) {
        const next = node.neighbours[side]!;
        if (stepsByNode[next.index]! >= 0) continue;
        const edge = node.edges[side]!;
        if (passes && !passes(next, edge)) continue;
        stepsByNode[next.index] = stepsByNode[node.index]! + 1 + stepsBetween(from, edge.way);
        edgeByNode[next.index] = edge;
        order.push(next);
      }
    }
    this.order = order;
    this.origin = origin;
    return this;
  }

  /** To a point in a node. Where the walk did not come, it is as the crow flies. */
  stepsTo(node: Node, point: Point): number {
    const from = this.edgeByNode[node.index]?.way ?? this.origin;
    return Math.max(0, this.stepsByNode[node.index]!) + stepsBetween(from, point);
  }

  /** Between points in two nodes, back to where the walks to them part and out again. */
  stepsRound(one: Node, from: Point, other: Node, to: Point): number {
    let a = one;
    let b = other;
    let atA = from;
    let atB = to;
    while (a !== b) {
      const edge = this.edgeTo(a);
      if (edge && this.stepsByNode[a.index]! >= this.stepsByNode[b.index]!) {
        a = across(edge, a);
        atA = edge.way;
      } else {
        const back = this.edgeTo(b)!;
        b = across(back, b);
        atB = back.way;
      }
    }
    const outward = this.stepsTo(one, from) + this.stepsTo(other, to) - this.stepsTo(a, atA) - this.stepsTo(a, atB);
    return outward + stepsBetween(atA, atB);
  }

  /** The door by which the walk came to a node. */
  edgeTo(node: Node): Edge | undefined {
    return this.edgeByNode[node.index];
  }

  /** From the node back to the first. */
  pathTo(last: Node): Node[] {
    const path = [last];
    for (let edge = this.edgeTo(last); edge; edge = this.edgeTo(path.at(-1)!)) path.push(across(edge, path.at(-1)!));
    return path;
  }
}
