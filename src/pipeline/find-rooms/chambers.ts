// A watershed. Each peak of depth starts a chamber, which spreads outwards. Two that meet become one, unless the
// place where they meet is much narrower than both.
import { UnionFind } from "../../grid/union-find.ts";
import { dropCorridor } from "./corridors.ts";
import { CORE_DEPTH, type Ground } from "./ground.ts";

/** Two chambers stay apart if the smaller has this many cells that lie deeper than the narrows between them. */
const LEAST_HEART = 3;

/** Numbers the cells of every open square of three by three by their chamber, and gives the highest number. */
export function findChambers(ground: Ground): number {
  const cores = coresByDepth(ground);
  const { roomByCell, depthByCell, stride } = ground;
  const basins = new Basins();
  for (let at = 0; at < cores.length; at++) {
    const cell = cores[at]!;
    const depth = depthByCell[cell]!;
    if (depth < CORE_DEPTH) continue;
    let basin = roomByCell[cell - 1]!;
    const east = roomByCell[cell + 1]!;
    const north = roomByCell[cell - stride]!;
    const south = roomByCell[cell + stride]!;
    if (east !== 0 && east !== basin) basin = basins.meet(basin, east, depth);
    if (north !== 0 && north !== basin) basin = basins.meet(basin, north, depth);
    if (south !== 0 && south !== basin) basin = basins.meet(basin, south, depth);
    roomByCell[cell] = basins.add(basin, depth);
  }
  const { roomByBasin, count } = basins.numbered();
  for (let at = 0; at < cores.length; at++) roomByCell[cores[at]!] = roomByBasin[roomByCell[cores[at]!]!]!;
  spreadToWalls(ground, cores);
  return count;
}

class Basins {
  private readonly joined = new UnionFind(1);
  private readonly peakByBasin = [0];
  private readonly areaByBasin = [0];
  /** The depth of its last cell, and its area before it reached that depth. */
  private readonly shoreByBasin = [0];
  private readonly heartByBasin = [0];

  /** Adds a cell to a basin, or with 0 to a new one. Cells come deepest first. */
  add(to: number, depth: number): number {
    if (to === 0) {
      this.peakByBasin.push(depth);
      this.areaByBasin.push(1);
      this.shoreByBasin.push(depth);
      this.heartByBasin.push(0);
      return this.joined.add();
    }
    const basin = this.joined.rootOf(to);
    this.heartOf(basin, depth);
    this.areaByBasin[basin]!++;
    return basin;
  }

  /** Gives the basin that the cell between these two joins. */
  meet(one: number, other: number, depth: number): number {
    if (one === 0) return other;
    const { peakByBasin } = this;
    const first = this.joined.rootOf(one);
    const second = this.joined.rootOf(other);
    if (first === second) return first;
    const lesser = peakByBasin[first]! < peakByBasin[second]! ? first : second;
    const greater = first + second - lesser;
    const heart = this.heartOf(lesser, depth);
    if (heart >= LEAST_HEART && 4 * depth <= 3 * peakByBasin[lesser]!) return first;
    this.joined.attach(lesser, greater);
    this.heartByBasin[greater] = this.heartOf(greater, depth) + heart;
    this.areaByBasin[greater]! += this.areaByBasin[lesser]!;
    return greater;
  }

  numbered(): { roomByBasin: number[]; count: number } {
    let count = -1;
    const numbers = this.peakByBasin.map((_, basin) => (this.joined.rootOf(basin) === basin ? ++count : 0));
    return { roomByBasin: numbers.map((_, basin) => numbers[this.joined.rootOf(basin)]!), count };
  }

  private heartOf(basin: number, depth: number): number {
    if (this.shoreByBasin[basin] !== depth) {
      this.shoreByBasin[basin] = depth;
      this.heartByBasin[basin] = this.areaByBasin[basin]!;
    }
    return this.heartByBasin[basin]!;
  }
}

/** The cells whose neighbours are all open, deepest first. Those in corridors are then made too shallow to count. */
function coresByDepth(ground: Ground): Int32Array {
  const { depthByCell, stride } = ground;
  const nextByDepth = new Array<number>(256).fill(0);
  for (let cell = 0; cell < depthByCell.length; cell++)
    if (depthByCell[cell]! >= CORE_DEPTH) nextByDepth[depthByCell[cell]!]!++;
  let count = 0;
  for (let depth = 255; depth >= CORE_DEPTH; depth--) {
    count += nextByDepth[depth]!;
    nextByDepth[depth] = count - nextByDepth[depth]!;
  }
  const cores = new Int32Array(count);
  for (let cell = 0; cell < depthByCell.length; cell++)
    if (depthByCell[cell]! >= CORE_DEPTH) cores[nextByDepth[depthByCell[cell]!]!++] = cell;
  for (let at = nextByDepth[CORE_DEPTH + 1]!; at < count; at++) {
    const cell = cores[at]!;
    if (depthByCell[cell]! < CORE_DEPTH) continue;
    if (depthByCell[cell - 2] === 0) dropCorridor(depthByCell, cell - 2, 1, stride, CORE_DEPTH - 1);
    if (depthByCell[cell - 2 * stride] === 0) dropCorridor(depthByCell, cell - 2 * stride, stride, 1, CORE_DEPTH - 1);
  }
  return cores;
}

/** Each core cell takes its eight neighbours, a corner only by way of a side, so that a chamber stays in one piece. */
function spreadToWalls({ roomByCell, depthByCell, stride }: Ground, cores: Int32Array): void {
  for (let at = 0; at < cores.length; at++) {
    const cell = cores[at]!;
    const depth = depthByCell[cell]!;
    if (depth < CORE_DEPTH || depth > CORE_DEPTH + 2) continue;
    const room = roomByCell[cell]!;
    for (let column = cell - 1; column <= cell + 1; column++) {
      if (roomByCell[column] === 0) roomByCell[column] = room;
      else if (roomByCell[column] !== room) continue;
      if (roomByCell[column - stride] === 0) roomByCell[column - stride] = room;
      if (roomByCell[column + stride] === 0) roomByCell[column + stride] = room;
    }
  }
}
