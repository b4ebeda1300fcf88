import type { Box } from "../../../core/geometry.ts";
import type { Range } from "../../../core/range.ts";
import type { Grid } from "./relief.ts";

/** Blends a field of the grid out to the cells of a box. The result for a cell does not depend on the box. */
export function spread({ width: nodes, step }: Grid, field: Float32Array, box: Box, into: Float32Array): void {
  const bits = 31 - Math.clz32(step);
  const perCell = 1 / step;
  const east = box.x + box.width;
  for (let y = box.y, at = 0; y < box.y + box.height; y++) {
    const down = (y & (step - 1)) * perCell;
    let node = (y >> bits) * nodes + (box.x >> bits);
    let from = field[node]! + (field[node + nodes]! - field[node]!) * down;
    for (let x = box.x; x < east; ) {
      node++;
      const to = field[node]! + (field[node + nodes]! - field[node]!) * down;
      const rise = (to - from) * perCell;
      let along = x & (step - 1);
      const end = Math.min(step, along + east - x);
      x += end - along;
      // Every step is a multiple of four, and on most maps it is four.
      for (; along + 4 <= end; along += 4, at += 4) {
        into[at] = from + rise * along;
        into[at + 1] = from + rise * (along + 1);
        into[at + 2] = from + rise * (along + 2);
        into[at + 3] = from + rise * (along + 3);
      }
      for (; along < end; along++) into[at++] = from + rise * along;
      from = to;
    }
  }
}

/** The range of the nodes that the cells of a box lie between. */
export function rangeUnder({ width: nodes, step }: Grid, field: Float32Array, box: Box): Range {
  const bits = 31 - Math.clz32(step);
  const lastColumn = (box.x + box.width + step - 1) >> bits;
  const lastRow = (box.y + box.height + step - 1) >> bits;
  let min = Infinity;
  let max = -Infinity;
  for (let y = box.y >> bits; y <= lastRow; y++) {
    for (let x = box.x >> bits; x <= lastColumn; x++) {
      const value = field[y * nodes + x]!;
      if (value < min) min = value;
      if (value > max) max = value;
    }
  }
  return { min, max };
}
