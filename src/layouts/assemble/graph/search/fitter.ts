// Stands a room at a place with its corridors, and tells whether a room could stand anywhere.
import type { Shape } from "../kit.ts";
import { BOUNDS, type Board, CORRIDOR, REQUIRED } from "./board.ts";
import { meetingOf } from "./doorways.ts";
import { Spots } from "./spots.ts";
import type { Body, Node } from "./web.ts";

export const FITS = -1;
/** A corridor is sought for this many places of a room before the room is taken not to fit. */
const MOST_WITNESS_TRIES = 12;

export function anchorsOf({ ties }: Node): Body[] {
  const anchors: Body[] = [];
  for (let index = 0; index < ties.length; index++)
    if (ties[index]!.to.body.standing) anchors.push(ties[index]!.to.body);
  return anchors;
}

export class Fitter {
  readonly byCorridor: boolean;
  private readonly board: Board;
  private readonly roomSpots: Spots;
  private readonly corridorSpots: Spots;
  private readonly corridors: Shape[] = [];
  private readonly corridorWeights: number[] = [];
  private readonly longestCorridor: number;
  private readonly hasRequired: boolean;

  constructor(board: Board) {
    const { kit } = board.effort;
    this.board = board;
    this.roomSpots = new Spots(board);
    this.corridorSpots = new Spots(board);
    for (const template of kit.corridors) {
      const { shapes, weight } = kit.templates[template]!;
      for (const shape of shapes) {
        this.corridors.push(kit.shapes[shape]!);
        this.corridorWeights.push(weight / shapes.length);
      }
    }
    this.byCorridor = this.corridors.length > 0;
    this.longestCorridor = this.corridors.reduce((most, { width, height }) => Math.max(most, width, height), 0);
    this.hasRequired = kit.shapes.some(({ required }) => required > 0);
  }

  /** The place must be one of the room's spots. It gives `FITS`, or the rule that refused, with nothing left standing. */
  stand(node: Node, shape: Shape, x: number, y: number): number {
    const { board } = this;
    if (!board.isInBounds(shape, x, y)) return BOUNDS;
    const before = board.bodies.length;
    board.put(node.body, shape, x, y);
    let rule = FITS;
    if (this.byCorridor)
      for (const { to, corridor } of node.ties)
        if (rule === FITS && to.body.standing && !this.bridge(corridor, [to.body, node.body])) rule = CORRIDOR;
    if (
      rule === FITS &&
      this.hasRequired &&
      !(this.isServed(node) && anchorsOf(node).every((a) => this.isServed(a.node!)))
    )
      rule = REQUIRED;
    if (rule !== FITS) board.truncate(before);
    return rule;
  }

  /** Whether a room that does not stand could do so now. If it could, its witness says where. */
  couldStand(node: Node): boolean {
    const { board, roomSpots: spots } = this;
    const anchors = anchorsOf(node);
    const before = board.bodies.length;
    spots.survey(anchors, node.longest + board.longestPassage);
    let tries = 0;
    for (const shape of node.shapes) {
      if (board.isSpent(node.body, shape)) continue;
      spots.find(shape, anchors, this.byCorridor);
      while (spots.next()) {
        const along = spots.anyFree();
        const [x, y] = spots.runsSouth ? [spots.x, spots.y + along] : [spots.x + along, spots.y];
        if (this.stand(node, shape, x, y) !== FITS) {
          if (++tries % MOST_WITNESS_TRIES === 0) break;
          continue;
        }
        board.truncate(before);
        const { witness } = node;
        [witness.shape, witness.x, witness.y, witness.standing] = [shape, x, y, true];
        return true;
      }
    }
    return false;
  }

  private bridge(corridor: Body, ends: Body[]): boolean {
    const { board, corridorSpots: spots, corridors } = this;
    const { random } = board.effort;
    spots.survey(ends, this.longestCorridor);
    const first = Math.max(0, random.weighted(this.corridorWeights));
    for (let index = 0; index < corridors.length; index++) {
      const shape = corridors[(first + index) % corridors.length]!;
      if (board.isSpent(corridor, shape)) continue;
      spots.find(shape, ends, false);
      while (spots.next()) {
        const along = spots.middleFree();
        const [x, y] = spots.runsSouth ? [spots.x, spots.y + along] : [spots.x + along, spots.y];
        if (!board.isInBounds(shape, x, y)) continue;
        if (shape.required && shape.required > this.requiredAmong({ shape, x, y }, ends)) continue;
        board.put(corridor, shape, x, y);
        return true;
      }
    }
    return false;
  }

  private requiredAmong(own: Pick<Body, "shape" | "x" | "y">, others: Body[]): number {
    let used = 0;
    for (const other of others) {
      const { side, gaps } = meetingOf(this.board.effort.kit, own, other)!;
      if (own.shape.gapsBySide[side]![gaps[0]]!.required) used++;
    }
    return used;
  }

  /** Enough of its doors are left to be made for its unused required connectors. */
  private isServed({ body, ties, anchors }: Node): boolean {
    const others = ties.flatMap(({ to, corridor }) => (to.body.standing ? (this.byCorridor ? corridor : to.body) : []));
    this.board.effort.steps += others.length;
    return body.shape.required - this.requiredAmong(body, others) <= ties.length - anchors;
  }
}
