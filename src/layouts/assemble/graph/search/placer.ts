// Places one room: at the cheapest of a sample of its places that leaves a place for every room that is waiting.
import type { Shape } from "../kit.ts";
import { Appraisal, EASY_DOORS } from "./appraisal.ts";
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

/** How many shapes, lines of each and places are tried. A room that is hot gets more of each. */
const SHAPES_ON_LOOPS = 2;
const LINES = 6;
const TRIES = 4;
const TRIES_PER_HEAT = 1;
/** A try that is refused before any waiting room is looked at counts for less. */
const CHEAP_TRY = 0.2;
const NEIGHBOURS_HEAT = 0.5;
const NOISE = 0.2;
const NOISE_PER_HEAT = 0.13;
/** A room whose wall lines up with its neighbour's costs this much less. */
const FLUSH = 0.35;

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
    const choices: Choice[] = [];
    let wanted = (goals.length ? SHAPES_ON_LOOPS : 1) + Math.floor(pressureOn(node));
    for (let left = weights.length; left > 0 && wanted > 0; left--) {
      const index = board.effort.random.weighted(weights);
      weights[index] = 0;
      if (this.sample(node, node.shapes[index]!, anchors, appraisal, choices)) wanted--;
    }
    for (let tries = TRIES + TRIES_PER_HEAT * node.heat; tries > 0 && choices.length > 0; ) {
      const choice = takeCheapest(choices);
      const rule = this.attempt(node, choice);
      if (rule === FITS) return true;
      this.refuse(choice.shape, rule);
      tries -= rule === CROWDING ? 1 : CHEAP_TRY;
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
    const noise = NOISE * (1 + NOISE_PER_HEAT * node.heat);
    spots.find(shape, anchors, this.fitter.byCorridor);
    for (let lines = 0; lines < LINES * (1 + node.heat) && spots.next(); lines++) {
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

  private attempt(node: Node, { shape, x, y }: Choice): number {
    const { board } = this;
    const before = board.bodies.length;
    const rule = this.fitter.stand(node, shape, x, y);
    if (rule !== FITS) return rule;
    const shutOut = this.findShutOut(node, before);
    if (shutOut) {
      this.shutOut = shutOut;
      board.truncate(before);
      return CROWDING;
    }
    board.enclose(before);
    return FITS;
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

/** How many more shapes are worth comparing for a room. */
function pressureOn({ heat, ties }: Node): number {
  let pressure = Math.max(heat, ties.length - EASY_DOORS);
  for (const { to } of ties) pressure = Math.max(pressure, NEIGHBOURS_HEAT * to.heat, to.ties.length - EASY_DOORS - 1);
  return pressure;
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
