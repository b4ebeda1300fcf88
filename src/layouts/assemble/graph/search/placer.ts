// Places one room: at the cheapest of a sample of its places that leaves a place for every room that is waiting.
import type { Shape } from "../kit.ts";
import { Appraisal } from "./appraisal.ts";
import { type Board, COUNT, CROWDING, RULES } from "./board.ts";
import { anchorsOf, FITS, Fitter } from "./fitter.ts";
import type { Goal } from "./order.ts";
import { Spots } from "./spots.ts";
import { areNear, type Body, type Node } from "./web.ts";

interface Choice {
  shape: Shape;
  x: number;
  y: number;
  cost: number;
}

const MOST_LINES = 8;
const TRIES_A_ROUND = 6;
const MOST_TRIES = 24;
const NOISE = 0.4;
const NOISE_PER_HEAT = 0.3;
const SHAPES_ON_LOOPS = 2;
const FLUSH = 0.15;

export class Placer {
  /** Of the last room that did not fit: its refusals by rule, the bodies around it, and whom it would have shut out. */
  readonly timesByRule: number[] = RULES.map(() => 0);
  near: Body[] = [];
  shutOut: Node | undefined;
  private readonly board: Board;
  private readonly nodes: Node[];
  private readonly fitter: Fitter;
  private readonly spots: Spots;

  constructor(board: Board, nodes: Node[]) {
    this.board = board;
    this.nodes = nodes;
    this.fitter = new Fitter(board);
    this.spots = new Spots(board);
  }

  place(node: Node, goals: Goal[]): boolean {
    const { board, spots } = this;
    const anchors = anchorsOf(node);
    this.timesByRule.fill(0);
    this.near = [];
    this.shutOut = undefined;
    spots.survey(
      anchors,
      node.longest + board.longestPassage + (anchors.length ? Math.ceil(node.usual / 2) : 0),
      this.near,
    );
    const appraisal = new Appraisal(board, node, goals, this.near);
    const weights = node.weights.slice();
    const shapesARound = (goals.length ? SHAPES_ON_LOOPS : 1) + Math.min(3, Math.floor(node.heat));
    let tries = 0;
    for (let left = weights.length; left > 0 && tries < MOST_TRIES; ) {
      const choices: Choice[] = [];
      for (let drawn = 0; drawn < shapesARound && left > 0; left--) {
        const index = board.effort.random.weighted(weights);
        weights[index] = 0;
        if (this.sample(node, node.shapes[index]!, anchors, appraisal, choices)) drawn++;
      }
      for (let round = 0; choices.length > 0 && round < (left > 0 ? TRIES_A_ROUND : MOST_TRIES - tries); round++)
        if (this.attempt(node, takeCheapest(choices))) return true;
      tries += TRIES_A_ROUND;
    }
    return false;
  }

  /** Adds some places of one shape to the choices, and says whether there were any. */
  private sample(node: Node, shape: Shape, anchors: Body[], appraisal: Appraisal, choices: Choice[]): boolean {
    const { spots, board } = this;
    const { random } = board.effort;
    if (board.isSpent(node.body, shape)) return this.refuse(shape, COUNT);
    const anchor = anchors[0];
    if (!anchor) return choices.push({ shape, x: 0, y: 0, cost: -(shape.width + shape.height) }) > 0;
    const before = choices.length;
    const noise = NOISE * (1 + NOISE_PER_HEAT * Math.min(node.heat, 10));
    spots.find(shape, anchors, this.fitter.byCorridor);
    for (let lines = 0; lines < MOST_LINES * (1 + node.heat) && spots.next(); lines++) {
      const { runsSouth, free } = spots;
      const flush = runsSouth ? anchor.y - spots.y : anchor.x - spots.x;
      const flushFar = flush + (runsSouth ? anchor.shape.height - shape.height : anchor.shape.width - shape.width);
      const aligned = (bitAt(flush) | bitAt(flushFar)) & free;
      const ends = (free & -free) | (1 << (31 - Math.clz32(free)));
      for (let picked = aligned | ends | (1 << spots.anyFree()); picked !== 0; picked &= picked - 1) {
        const along = 31 - Math.clz32(picked & -picked);
        const [x, y] = runsSouth ? [spots.x, spots.y + along] : [spots.x + along, spots.y];
        const cost = appraisal.costOf(shape, x, y) + noise * random.fraction() - FLUSH * ((aligned >> along) & 1);
        choices.push({ shape, x, y, cost });
      }
    }
    board.effort.steps += choices.length - before;
    return choices.length > before || this.refuse(shape, spots.obstacle);
  }

  private attempt(node: Node, { shape, x, y }: Choice): boolean {
    const { board } = this;
    const before = board.bodies.length;
    const rule = this.fitter.stand(node, shape, x, y);
    if (rule !== FITS) return this.refuse(shape, rule);
    const shutOut = this.findShutOut(node, before);
    if (shutOut) {
      this.shutOut = shutOut;
      board.truncate(before);
      return this.refuse(shape, CROWDING);
    }
    board.enclose(before);
    return true;
  }

  /** A waiting room that has no place left, now that the bodies from `first` on stand. */
  private findShutOut(node: Node, first: number): Node | undefined {
    const { fitter, nodes } = this;
    const { bodies, longestPassage, effort } = this.board;
    for (const { to } of node.ties) if (to.anchors > 1 && !to.body.standing && !fitter.couldStand(to)) return to;
    for (const { to } of node.ties) if (to.anchors === 1 && !to.body.standing && !fitter.couldStand(to)) return to;
    effort.steps += nodes.length >> 4;
    for (let index = 0; index < nodes.length; index++) {
      const other = nodes[index]!;
      if (other.anchors === 0 || other.body.standing || !other.witness.standing) continue;
      let isCovered = false;
      for (let at = first; at < bodies.length; at++)
        isCovered ||= areNear(bodies[at]!, other.witness, longestPassage >> 1);
      if (isCovered && !node.ties.some(({ to }) => to === other) && !fitter.couldStand(other)) return other;
    }
    return undefined;
  }

  private refuse({ template }: Shape, rule: number): false {
    this.timesByRule[rule]!++;
    this.board.effort.refusals[template * RULES.length + rule]!++;
    return false;
  }
}

const bitAt = (along: number) => (along >= 0 && along < 31 ? 1 << along : 0);

function takeCheapest(choices: Choice[]): Choice {
  let best = 0;
  for (let index = 1; index < choices.length; index++) if (choices[index]!.cost < choices[best]!.cost) best = index;
  const cheapest = choices[best]!;
  choices[best] = choices[choices.length - 1]!;
  choices.pop();
  return cheapest;
}
