// What a place costs a room. Costs only order the tries: no place is refused for its cost.
import type { Shape } from "../kit.ts";
import type { Board } from "./board.ts";
import type { Goal } from "./order.ts";
import { areNear, type Body, type Node } from "./web.ts";

// These weights were fitted together, on random planar graphs, for few steps and compact levels.
/** An open loop costs nothing while its gap is within this share of what its remaining rooms span. */
const SLACK = 0.5;
const STRAYING = 9;
const DETOUR = 0.45;
const MOST_GOALS = 8;
/** Free ground is measured this many usual rooms out from a room. */
const HALO = 1.25;
const CROWDING = 1.6;
/** With more doors than this, a room's size matters, and so does each cell of its walls that a neighbour takes. */
export const EASY_DOORS = 4;
const WALL_TAKEN = 1;
/** What an unmade door needs of it: on a loop, at least, and for the root of each room beyond, up to a limit. */
const LOOP_NEED = 2.3;
const LEAST_NEED = 0.3;
const BRANCH_NEED = 0.3;
const MOST_ROOMS_WEIGHED = 30;
const NEED_PER_HEAT = 0.45;
/** The pull towards the middle, and into the level's box, which is weaker on a room that is needy or hot. */
const SPREADING = 0.35;
const GROWING = 1.75;
const EASED_BY_NEED = 1;
const EASED_BY_HEAT = 0.16;
/** In a large level a room with a long branch to come is pushed outwards, and more so where that has failed. */
const OUTWARD = 0.03;
const OUTWARD_PER_HEAT = 0.14;

/** How much free ground the unmade doors of a room want around it, leaving out those to `but`. */
function needOf({ ties }: Node, but: Node | null): number {
  let need = 0;
  for (let index = 0; index < ties.length; index++) {
    const { to, onLoop, beyond } = ties[index]!;
    if (to.body.standing || to === but) continue;
    need +=
      (onLoop ? LOOP_NEED : LEAST_NEED + BRANCH_NEED * Math.sqrt(Math.min(beyond, MOST_ROOMS_WEIGHED))) *
      (1 + NEED_PER_HEAT * to.heat);
  }
  return need;
}

/** The cost of every place for one room, on the board as it is. */
export class Appraisal {
  private readonly board: Board;
  private readonly goals: Goal[];
  private readonly near: Body[];
  private readonly unit: number;
  private readonly halo: number;
  private readonly need: number;
  private readonly pull: number;
  private readonly push: number;
  /** The rooms that may stand between this one and its nearest goal. */
  private readonly hindrances: Body[] = [];

  constructor(board: Board, node: Node, goals: Goal[], near: Body[]) {
    this.board = board;
    this.goals = goals.length > MOST_GOALS ? goals.slice(0, MOST_GOALS) : goals;
    this.near = near;
    this.unit = node.usual + board.usualPassage;
    this.halo = Math.round(HALO * this.unit);
    this.need = needOf(node, null);
    this.pull = 1 / (1 + EASED_BY_NEED * this.need + EASED_BY_HEAT * node.heat);
    let [load, heat] = [0, node.heat];
    for (const { to, beyond } of node.ties) {
      if (!to.body.standing) load += beyond;
      heat += to.heat;
    }
    this.push =
      (OUTWARD + OUTWARD_PER_HEAT * Math.min(heat, 2)) *
      Math.sqrt(Math.min(load, MOST_ROOMS_WEIGHED)) *
      Math.min(1, board.rooms / MOST_ROOMS_WEIGHED);
    const [goal] = goals;
    if (goal && goal.between > 1)
      for (const body of board.bodies)
        if (body.node && body !== goal.node.body && areNear(body, goal.node.body, goal.span))
          this.hindrances.push(body);
    for (const { node: other } of near) if (other) other.need = needOf(other, node);
  }

  costOf(shape: Shape, x: number, y: number): number {
    const [east, south] = [x + shape.width, y + shape.height];
    return this.straying(x, y, east, south) + this.crowding(x, y, east, south) + this.sprawl(x, y, east, south);
  }

  /** A loop closes only if its rooms stay within reach of its other end. */
  private straying(west: number, north: number, east: number, south: number): number {
    const { goals } = this;
    let cost = 0;
    for (let index = 0; index < goals.length; index++) {
      const { node, between, span } = goals[index]!;
      const { x, y, shape } = node.body;
      const dx = Math.max(0, x - east, west - x - shape.width);
      const dy = Math.max(0, y - south, north - y - shape.height);
      const over = Math.sqrt(dx * dx + dy * dy) - SLACK * span;
      if (over > 0) cost += over / Math.sqrt(between);
    }
    if (this.hindrances.length > 0) cost += DETOUR * this.hindrance((west + east) / 2, (north + south) / 2);
    return (STRAYING * cost) / this.unit;
  }

  /** How much of the straight way from a point to the nearest goal lies within other rooms. */
  private hindrance(fromX: number, fromY: number): number {
    const { hindrances } = this;
    const { node, between } = this.goals[0]!;
    // The quarter cell keeps the way from running along an axis.
    const dx = node.body.x + node.body.shape.width / 2 + 0.25 - fromX;
    const dy = node.body.y + node.body.shape.height / 2 + 0.25 - fromY;
    const [perX, perY] = [1 / dx, 1 / dy];
    let share = 0;
    for (let index = 0; index < hindrances.length; index++) {
      const { x, y, shape } = hindrances[index]!;
      const x1 = (x - fromX) * perX;
      const x2 = x1 + shape.width * perX;
      const y1 = (y - fromY) * perY;
      const y2 = y1 + shape.height * perY;
      const enters = Math.max(0, Math.min(x1, x2), Math.min(y1, y2));
      const leaves = Math.min(1, Math.max(x1, x2), Math.max(y1, y2));
      if (leaves > enters) share += leaves - enters;
    }
    return (share * Math.sqrt(dx * dx + dy * dy)) / between;
  }

  /** The share of the ground around each room that the other takes, by how much that room still needs it. */
  private crowding(west: number, north: number, east: number, south: number): number {
    const { near, halo, need } = this;
    let [theirs, covered] = [0, 0];
    for (let index = 0; index < near.length; index++) {
      const { x, y, shape, node } = near[index]!;
      const [right, bottom] = [x + shape.width, y + shape.height];
      const wide = Math.min(right, east + halo) - Math.max(x, west - halo);
      const high = Math.min(bottom, south + halo) - Math.max(y, north - halo);
      if (wide <= 0 || high <= 0) continue;
      covered += wide * high;
      if (!node || node.need === 0) continue;
      const taken =
        (Math.min(right + halo, east) - Math.max(x - halo, west)) *
        (Math.min(bottom + halo, south) - Math.max(y - halo, north));
      theirs += (node.need * taken) / (shape.width + shape.height + 2 * halo);
      if (node.ties.length <= EASY_DOORS + 1) continue;
      const [across, down] = [Math.min(right, east) - Math.max(x, west), Math.min(bottom, south) - Math.max(y, north)];
      theirs += WALL_TAKEN * (node.ties.length - EASY_DOORS - 1) * Math.max(0, across, down);
    }
    const ours = (need * covered) / (east - west + south - north + 2 * halo);
    return (CROWDING * (ours + theirs)) / (2 * halo);
  }

  /** Keeps the level near its middle, and inside the box that it fills already. */
  private sprawl(west: number, north: number, east: number, south: number): number {
    const { board } = this;
    const dx = (west + east - board.west - board.east) / 2;
    const dy = (north + south - board.north - board.south) / 2;
    const [wide, high] = [board.east - board.west, board.south - board.north];
    const wider = Math.max(0, board.west - west, east - board.east);
    const higher = Math.max(0, board.north - north, south - board.south);
    // Growth along the longer side costs more, which keeps the level from becoming a strip.
    const growth = (2 * (wider * wide + higher * high)) / (wide + high);
    return (
      ((this.pull * SPREADING - this.push) * Math.sqrt(dx * dx + dy * dy) + this.pull * GROWING * growth) / this.unit
    );
  }
}
