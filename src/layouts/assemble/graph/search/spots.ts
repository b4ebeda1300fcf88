// Where a shape may stand. The places from which it has a door to one body are a few rectangles, most of them one cell
// thick. Those for several bodies are intersected, and what is left is cut into lines, each held as a word of free bits.
import { DX_BY_SIDE, DY_BY_SIDE } from "../../../../core/geometry.ts";
import type { Shape } from "../kit.ts";
import { type Board, CONNECTORS, LOOP, OVERLAP } from "./board.ts";
import type { Body } from "./web.ts";

const LINE_LENGTH = 30;
/** Tests of two rectangles are this much cheaper than a step. */
const TESTS_A_STEP = 32;

/** Four numbers to a rectangle: its least corner and its greatest. */
class Rectangles {
  readonly corners: number[] = [];
  end = 0;

  add(west: number, north: number, east: number, south: number): void {
    const { corners, end } = this;
    corners[end] = west;
    corners[end + 1] = north;
    corners[end + 2] = east;
    corners[end + 3] = south;
    this.end = end + 4;
  }
}

export class Spots {
  /** After `next`: the line's first place, whether it runs south, and a bit for each free place along it. */
  x = 0;
  y = 0;
  runsSouth = false;
  free = 0;
  /** After `find`: the rule to blame if there is no free place. */
  obstacle = OVERLAP;
  private readonly board: Board;
  private readonly walls = new Rectangles();
  private places = new Rectangles();
  private spare = new Rectangles();
  private readonly others = new Rectangles();
  private shape!: Shape;
  private left = 0;

  constructor(board: Board) {
    this.board = board;
  }

  /** Gathers what stands within `reach` of all the anchors. */
  survey(anchors: Body[], reach: number, near?: Body[]): void {
    let [west, north, east, south] = [-0x3fffffff, -0x3fffffff, 0x3fffffff, 0x3fffffff];
    for (const { x, y, shape } of anchors) {
      west = Math.max(west, x - reach);
      north = Math.max(north, y - reach);
      east = Math.min(east, x + shape.width + reach);
      south = Math.min(south, y + shape.height + reach);
    }
    const { walls } = this;
    const { bodies, effort } = this.board;
    walls.end = 0;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index]!;
      const { x, y, shape } = body;
      if (x >= east || y >= south || x + shape.width <= west || y + shape.height <= north) continue;
      near?.push(body);
      const { boxes } = shape;
      for (let at = 0; at < boxes.length; at += 4)
        walls.add(x + boxes[at]!, y + boxes[at + 1]!, x + boxes[at + 2]!, y + boxes[at + 3]!);
    }
    effort.steps += 1 + ((bodies.length / TESTS_A_STEP) | 0);
  }

  /** Finds the places from which a shape has a door, or a way through a corridor, to every anchor. */
  find(shape: Shape, anchors: Body[], byCorridor: boolean): void {
    this.shape = shape;
    this.obstacle = OVERLAP;
    for (let index = 0; index < anchors.length; index++) {
      const found = index === 0 ? this.places : this.others;
      found.end = 0;
      if (byCorridor) this.listThrough(anchors[index]!, found);
      else this.listBeside(anchors[index]!, found);
      if (index > 0) this.intersect();
      if (this.places.end > 0) continue;
      this.obstacle = found.end > 0 ? LOOP : CONNECTORS;
      break;
    }
    this.left = this.places.end >> 2;
    this.board.effort.steps += anchors.length;
  }

  /** Moves to a line that has a free place, in a rectangle drawn at random. False when none is left. */
  next(): boolean {
    const { corners } = this.places;
    const { effort } = this.board;
    while (this.left > 0) {
      const at = 4 * effort.random.below(this.left--);
      const last = 4 * this.left;
      let x = corners[at]!;
      let y = corners[at + 1]!;
      const slackX = corners[at + 2]! - x;
      const slackY = corners[at + 3]! - y;
      for (let part = 0; part < 4; part++) corners[at + part] = corners[last + part]!;
      const runsSouth = slackY > slackX;
      const slack = Math.min(LINE_LENGTH - 1, runsSouth ? slackY : slackX);
      const [spareX, spareY] = [runsSouth ? slackX : slackX - slack, runsSouth ? slackY - slack : slackY];
      if (spareX > 0) x += effort.random.below(spareX + 1);
      if (spareY > 0) y += effort.random.below(spareY + 1);
      effort.steps++;
      this.free = runsSouth ? this.freeAlong(1, y, x, slack) : this.freeAlong(0, x, y, slack);
      if (this.free === 0) continue;
      this.x = x;
      this.y = y;
      this.runsSouth = runsSouth;
      return true;
    }
    return false;
  }

  /** How far along the line one of its free places lies, drawn at random. */
  anyFree(): number {
    const { free } = this;
    const [first, last] = [31 - Math.clz32(free & -free), 31 - Math.clz32(free)];
    const rest = first === last ? free : free & (-1 << this.board.effort.random.between(first, last));
    return 31 - Math.clz32(rest & -rest);
  }

  /** Likewise, the one nearest past the middle. */
  middleFree(): number {
    const { free } = this;
    const rest = free & (-1 << ((62 - Math.clz32(free & -free) - Math.clz32(free)) >> 1));
    return 31 - Math.clz32(rest & -rest);
  }

  private freeAlong(axis: number, start: number, across: number, slack: number): number {
    const { boxes } = this.shape;
    const { corners, end } = this.walls;
    const other = axis ^ 1;
    let free = -1 >>> (31 - slack);
    for (let own = 0; own < boxes.length; own += 4) {
      const [near, far] = [across + boxes[own + other]!, across + boxes[own + other + 2]!];
      const [back, front] = [start + boxes[own + axis]!, start + boxes[own + axis + 2]!];
      for (let at = 0; at < end; at += 4) {
        if (corners[at + other]! >= far || corners[at + other + 2]! <= near) continue;
        const first = Math.max(0, corners[at + axis]! - front + 1);
        const last = Math.min(slack, corners[at + axis + 2]! - back - 1);
        if (first > last) continue;
        free &= ~((-1 >>> (31 - last + first)) << first);
        if (free === 0) return 0;
      }
    }
    return free;
  }

  private listBeside(anchor: Body, found: Rectangles): void {
    const { joins, plugCount } = this.board.effort.kit;
    for (let side = 0; side < 4; side++) {
      const theirs = anchor.shape.gapsBySide[side]!;
      const ours = this.shape.gapsBySide[side ^ 2]!;
      for (let i = 0; i < theirs.length; i++) {
        const from = theirs[i]!;
        for (let j = 0; j < ours.length; j++) {
          const to = ours[j]!;
          if (!joins[from.plug * plugCount + to.plug]) continue;
          const x = anchor.x + from.x + DX_BY_SIDE[side]! - to.x;
          const y = anchor.y + from.y + DY_BY_SIDE[side]! - to.y;
          if (side & 1) found.add(x, y - to.slack, x, y + from.slack);
          else found.add(x - to.slack, y, x + from.slack, y);
        }
      }
    }
  }

  private listThrough(anchor: Body, found: Rectangles): void {
    const { effort } = this.board;
    const { joins, plugCount, passages } = effort.kit;
    for (let index = 0; index < passages.length; index++) {
      const passage = passages[index]!;
      const theirs = anchor.shape.gapsBySide[passage.side]!;
      const ours = this.shape.gapsBySide[passage.sideOut ^ 2]!;
      for (let i = 0; i < theirs.length; i++) {
        const from = theirs[i]!;
        if (!joins[from.plug * plugCount + passage.plugIn]) continue;
        for (let j = 0; j < ours.length; j++) {
          const to = ours[j]!;
          if (!joins[passage.plugOut * plugCount + to.plug]) continue;
          const x = anchor.x + from.x + passage.x - to.x;
          const y = anchor.y + from.y + passage.y - to.y;
          found.add(
            x - (to.side & 1 ? 0 : to.slack),
            y - (to.side & 1 ? to.slack : 0),
            x + passage.slackX + (from.side & 1 ? 0 : from.slack),
            y + passage.slackY + (from.side & 1 ? from.slack : 0),
          );
        }
      }
    }
    effort.steps += ((passages.length + found.end) / TESTS_A_STEP) | 0;
  }

  private intersect(): void {
    const { places, others, spare } = this;
    const [ours, theirs] = [places.corners, others.corners];
    spare.end = 0;
    for (let i = 0; i < places.end; i += 4) {
      const [west, north, east, south] = [ours[i]!, ours[i + 1]!, ours[i + 2]!, ours[i + 3]!];
      for (let j = 0; j < others.end; j += 4) {
        if (theirs[j]! > east || theirs[j + 2]! < west || theirs[j + 1]! > south || theirs[j + 3]! < north) continue;
        spare.add(
          Math.max(west, theirs[j]!),
          Math.max(north, theirs[j + 1]!),
          Math.min(east, theirs[j + 2]!),
          Math.min(south, theirs[j + 3]!),
        );
      }
    }
    this.board.effort.steps += Math.floor(((places.end >> 2) * (others.end >> 2)) / TESTS_A_STEP);
    this.places = spare;
    this.spare = places;
  }
}
