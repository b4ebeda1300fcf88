// Which room goes next: one that closes a loop, then one on the shortest open loop, and last the rooms of branches.
import type { Rng } from "../../../../core/random.ts";
import type { Node } from "./web.ts";

/** A standing room that the next one must stay near, since rooms still to come have to join the two. */
export interface Goal {
  node: Node;
  /** The rooms to come between them, and the cells that those usually span. */
  between: number;
  span: number;
}

/** The lowest rank goes first. A room on a loop ranks as the rooms still needed to close it, up to this many. */
const LONGEST_LOOP_RANK = 11;
const BRANCH_RANK = 12;
/** Among branches, dead ends go later, and those off a room that has many doors left to make go earlier. */
const LEAF_DELAY = 0.9;
const BUSY_URGENCY = 0.23;
/** Each unit of heat takes a room this much further forward. */
const URGENCY = 0.5;
const RANK_NOISE = 0.2;

export class Order {
  private visit = 0;
  private readonly nodes: Node[];
  private readonly random: Rng;
  private readonly passage: number;
  private readonly queue: Node[] = [];

  constructor(nodes: Node[], random: Rng, usualPassage: number) {
    this.nodes = nodes;
    this.random = random;
    this.passage = usualPassage;
  }

  /** The busiest room, for an empty board. */
  first(): Node {
    let [best, most] = [this.nodes[0]!, -1];
    for (const node of this.nodes) {
      const doors = node.ties.reduce((sum, { onLoop }) => sum + (onLoop ? 3 : 1), 0);
      const worth = (doors + node.heat) * (1 + this.random.fraction());
      if (worth > most) [best, most] = [node, worth];
    }
    return best;
  }

  next(): Node {
    const { nodes, random } = this;
    let best = nodes[0]!;
    let least = Number.MAX_VALUE;
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index]!;
      if (node.anchors === 0 || node.body.standing) continue;
      const ease = (1 + RANK_NOISE * random.fraction()) / (1 + URGENCY * node.heat);
      const rank = this.rankOf(node, least / ease) * ease;
      if (rank >= least) continue;
      best = node;
      least = rank;
    }
    return best;
  }

  goalsOf(node: Node): Goal[] {
    const goals: Goal[] = [];
    this.walk(node, Number.MAX_VALUE, goals);
    return goals;
  }

  private rankOf(node: Node, toBeat: number): number {
    if (node.anchors > 1) return 0.01 / node.anchors;
    const { ties } = node;
    let at = 0;
    while (!ties[at]!.to.body.standing) at++;
    const back = ties[at]!;
    if (back.onLoop) return Math.min(LONGEST_LOOP_RANK, this.walk(node, toBeat));
    // Seen from here, what lies beyond the door is what stands already.
    const ahead = this.nodes.length - back.beyond;
    const busy = back.to.ties.length - back.to.anchors;
    return (BRANCH_RANK * (1 + LEAF_DELAY / ahead)) / (1 + BUSY_URGENCY * busy);
  }

  /**
   * Walks along loops through the rooms that do not stand, to those that do. Without `goals` to fill, it gives the
   * rooms between `from` and the nearest, or `most` if there are more.
   */
  private walk(from: Node, most: number, goals?: Goal[]): number {
    const { queue, passage } = this;
    const visit = ++this.visit;
    from.visit = visit;
    from.hops = 0;
    from.span = passage;
    queue[0] = from;
    for (let head = 0, tail = 1; head < tail; head++) {
      const { ties, hops, span } = queue[head]!;
      if (hops >= most) break;
      for (let index = 0; index < ties.length; index++) {
        const { to, onLoop } = ties[index]!;
        if (!onLoop || to.visit === visit || (hops === 0 && to.body.standing)) continue;
        to.visit = visit;
        if (to.body.standing) {
          if (!goals) return hops;
          goals.push({ node: to, between: hops, span });
        } else {
          to.hops = hops + 1;
          to.span = span + to.usual + passage;
          queue[tail++] = to;
        }
      }
    }
    return most;
  }
}
