// Paints on a text map.
import { boxOf, grown, holds, spanning } from "../../core/boxes.ts";
import type { Box, Point } from "../../core/geometry.ts";
import { COMMON_LEGEND } from "../../level/cells.ts";
import type { Sketch } from "../../level/sketch.ts";

export const SYMBOL_BY_BRUSH = { floor: ".", wall: "#", column: "O", deck: "=", outside: " " };
export type Brush = keyof typeof SYMBOL_BY_BRUSH;

const MARKS = "@<>";
/** What must not touch the outside. A character of the legend is taken to be such. */
const isIndoors = (symbol: string) => !"#+ ".includes(symbol);

export function rowsOf({ width, height, cells, markers, legend }: Sketch): string[] {
  const symbols = Array.from(
    cells,
    (cell, at) => (legend?.entries[legend.entryByCell[at]! - 1] ?? COMMON_LEGEND[cell]!).symbol,
  );
  for (const { type, x, y, properties } of markers)
    symbols[y * width + x] = type === "spawn" ? "@" : properties.direction === "up" ? "<" : ">";
  return Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(""));
}

export const textOfRows = (rows: string[]): string => rows.map((row) => `${row.trimEnd()}\n`).join("");

function rowsOver({ x, y, width, height }: Box, symbolAt: (x: number, y: number) => string): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => symbolAt(x + column, y + row)).join(""),
  );
}

const frameOf = (rows: string[]) => boxOf({ width: [...(rows[0] ?? "")].length, height: rows.length });

/** With `only`, just the cells that have that character are changed. */
export function withSymbol(rows: string[], box: Box, symbol: string, only?: string): string[] {
  const grid = rows.map((row) => [...row]);
  return rowsOver(frameOf(rows), (x, y) =>
    holds(box, x, y) && (only ?? grid[y]![x]) === grid[y]![x] ? symbol : grid[y]![x]!,
  );
}

/**
 * Paints a box, which may reach past the map. The room stays walled in: wall is built round new floor, and floor that
 * an erasure lays open becomes wall. `shift` is how far the old cells have moved.
 */
export function paintRows(rows: string[], box: Box, symbol: string): { rows: string[]; shift: Point } {
  const around = grown(box, 1);
  const grid = rows.map((row) => [...row]);
  const symbolAt = (x: number, y: number) => {
    const old = grid[y]?.[x] ?? " ";
    if (holds(box, x, y)) return symbol === "." && MARKS.includes(old) ? old : symbol;
    if (!holds(around, x, y)) return old;
    const isOpen = symbol === " " ? isIndoors(old) : old === " " && isIndoors(symbol);
    return isOpen ? "#" : old;
  };
  const frame = spanning(frameOf(rows), around);
  const painted = rowsOver(frame, symbolAt);
  const isDrawn = (row: string) => row.trim() !== "";
  const top = painted.findIndex(isDrawn);
  const left = painted.filter(isDrawn).reduce((least, row) => Math.min(least, row.search(/\S/)), frame.width);
  return {
    rows: painted.slice(top, painted.findLastIndex(isDrawn) + 1).map((row) => row.slice(left)),
    shift: { x: 0 - frame.x - left, y: 0 - frame.y - top },
  };
}
