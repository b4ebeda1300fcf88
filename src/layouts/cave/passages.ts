// Digs one winding passage. It leaves the hollows that it set out from, and ends at the first other that it meets.
import type { Rng } from "../../core/random.ts";
import { meander } from "../../grid/meander.ts";
import { type Chamber, PASSAGE, type Rock, SOLID } from "./rock.ts";

/** How far the most winding passage swings to either side. */
const WIDEST_SWING = 6;
/** The cells to either side of a throat that stay as narrow as it. */
const THROAT_REACH = 1;

/** Cells of rock that lead from beside one hollow to beside another. */
interface Course {
  cells: number[];
  from: number;
  to: number;
}

export class Digger {
  private readonly rock: Rock;
  private readonly swing: number;
  private readonly rough: number;
  private readonly random: Rng;

  constructor(rock: Rock, { winding, rough }: { winding: number; rough: number }, random: Rng) {
    this.rock = rock;
    this.swing = winding * WIDEST_SWING;
    this.rough = rough;
    this.random = random;
  }

  /** Digs from all that is joined to one chamber towards another. Gives the hollows that it has joined. */
  join(one: Chamber, other: Chamber): number[] {
    const { joined } = this.rock;
    const own = joined.rootOf(one.hollow);
    const course = this.courseOf(one, other, (hollow) => joined.rootOf(hollow) === own);
    return this.dig(course);
  }

  /** Digs a second way between two chambers, unless it would break into anything else. */
  loop(one: Chamber, other: Chamber): boolean {
    const course = this.courseOf(one, other, (hollow) => hollow === one.hollow);
    const isClean =
      course.to === other.hollow && course.cells.every((cell) => this.touchesOnly(cell, course.from, course.to));
    if (isClean) this.dig(course);
    return isClean;
  }

  private courseOf(one: Chamber, other: Chamber, isOwn: (hollow: number) => boolean): Course {
    const { hollowByCell, around } = this.rock;
    const line = meander(this.rock, one, other, this.swing, this.random);
    let first = 0;
    let from = one.hollow;
    let lead = 0;
    for (let at = 0; ; at++) {
      const cell = line[at]!;
      if (hollowByCell[cell] !== SOLID) {
        // The line has left by a passage that is there already.
        if (!isOwn(hollowByCell[cell]!)) return { cells: [], from, to: hollowByCell[cell]! };
        first = at + 1;
        from = hollowByCell[cell]!;
        lead = 0;
        continue;
      }
      let met = SOLID;
      let metSide = 0;
      for (let side = 7; side >= 0; side--) {
        const hollow = hollowByCell[cell + around[side]!]!;
        if (hollow === SOLID) continue;
        if (!isOwn(hollow)) {
          met = hollow;
          metSide = side;
        } else if (side < 4 || hollow !== from) {
          first = at;
          from = hollow;
          lead = this.cornerStep(side);
        }
      }
      if (met === SOLID) continue;
      const cells = line.slice(first, at + 1);
      if (lead !== 0) cells.unshift(cells[0]! + lead);
      if (metSide >= 4) cells.push(cell + this.cornerStep(metSide));
      return { cells, from, to: met };
    }
  }

  /** The step that makes a neighbour at a corner one at a side; 0 if it is at a side. */
  private cornerStep(side: number): number {
    return side < 4 ? 0 : side < 6 ? 1 : -1;
  }

  private dig({ cells, from, to }: Course): number[] {
    const { rock } = this;
    const hollow = rock.joined.add();
    const ends = [from, to];
    for (const cell of cells) {
      rock.open(cell, hollow, PASSAGE);
      for (let side = 0; side < 4; side++) {
        const beside = rock.hollowByCell[cell + rock.around[side]!]!;
        if (beside !== SOLID && beside !== hollow && !ends.includes(beside)) ends.push(beside);
      }
    }
    for (const end of ends) rock.joined.join(hollow, end);
    this.widen({ cells, from, to }, hollow);
    return ends;
  }

  private widen({ cells, from, to }: Course, hollow: number): void {
    const { rock, random } = this;
    const throat = this.throatOf(cells);
    let breadth = random.below(3);
    for (let at = 0; at < cells.length; at++) {
      if (random.chance(0.15 + 0.4 * this.rough)) breadth = random.weighted(BREADTH_WEIGHTS);
      const fromThroat = Math.abs(at - throat) - THROAT_REACH;
      for (let side = 0; side < Math.min(2 * breadth, 2 * fromThroat); side++) {
        const cell = cells[at]! + rock.around[(side + 2 * (hollow & 1)) & 3]!;
        if (rock.hollowByCell[cell] !== SOLID) continue;
        const isByThroat = rock.around.includes(cell - cells[throat]!);
        if (!isByThroat && rock.isInside(cell) && this.touchesOnly(cell, hollow, at < throat ? from : to))
          rock.open(cell, hollow, PASSAGE);
      }
    }
  }

  /** A straight place near the middle, which stays one cell wide so that a door can be set across it. */
  private throatOf(cells: number[]): number {
    const { hollowByCell, width } = this.rock;
    const middle = (cells.length * (0.2 + 0.6 * this.random.fraction())) | 0;
    const isOpen = (cell: number) => hollowByCell[cell] !== SOLID;
    const isStraight = (cell: number, along: number, across: number) =>
      isOpen(cell - along) && isOpen(cell + along) && !isOpen(cell - across) && !isOpen(cell + across);
    for (let away = 0; away < cells.length; away++) {
      const at = (middle + away) % cells.length;
      if (isStraight(cells[at]!, 1, width) || isStraight(cells[at]!, width, 1)) return at;
    }
    return middle;
  }

  private touchesOnly(cell: number, one: number, other: number): boolean {
    const { hollowByCell, around } = this.rock;
    for (let side = 0; side < 8; side++) {
      const hollow = hollowByCell[cell + around[side]!]!;
      if (hollow !== SOLID && hollow !== one && hollow !== other) return false;
    }
    return true;
  }
}

/** How often a stretch is one, two and three cells wide. */
const BREADTH_WEIGHTS = [3, 5, 2];
