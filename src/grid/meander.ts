import type { Point, Size } from "../core/geometry.ts";
import type { Rng } from "../core/random.ts";

/** About how many cells lie between one bend and the next. */
const BEND_LENGTH = 5;
/** A line takes this many steps one way before it turns, where it can. A staircase of single steps is hard to walk. */
const LEAST_RUN = 2;

/**
 * The cells of a line that swings from side to side, by up to `swing` cells, on its way between two points. Each cell is
 * `y * width + x` and shares a side with the last. It keeps off the outermost cells of the grid.
 */
export function meander({ width, height }: Size, from: Point, to: Point, swing: number, random: Rng): number[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  const bends = Math.max(2, Math.round(length / BEND_LENGTH));
  let { x, y } = from;
  const cells = [y * width + x];
  let side = random.chance(0.5) ? 1 : -1;
  let isAcross = Math.abs(dx) > Math.abs(dy);
  let run = 0;
  for (let bend = 1; bend <= bends; bend++) {
    if (random.chance(0.7)) side = -side;
    const aside = bend === bends ? 0 : (side * swing * (0.3 + 0.7 * random.fraction())) / length;
    const goalX = Math.max(1, Math.min(width - 2, Math.round(from.x + (dx * bend) / bends - dy * aside)));
    const goalY = Math.max(1, Math.min(height - 2, Math.round(from.y + (dy * bend) / bends + dx * aside)));
    // It cuts the corner at each bend, so that it never turns back on itself.
    const slack = bend === bends ? 0 : 1;
    while (Math.abs(goalX - x) + Math.abs(goalY - y) > slack) {
      const ahead = Math.abs(isAcross ? goalX - x : goalY - y);
      const abeam = Math.abs(isAcross ? goalY - y : goalX - x);
      if (ahead === 0 || (run >= LEAST_RUN && abeam > ahead)) {
        isAcross = !isAcross;
        run = 0;
      }
      if (isAcross) x += Math.sign(goalX - x);
      else y += Math.sign(goalY - y);
      run++;
      const cell = y * width + x;
      if (cell === cells[cells.length - 2]) cells.pop();
      else cells.push(cell);
    }
  }
  return cells;
}
