import { COMMON_LEGEND, FLOOR, VOID } from "../level/cells.ts";
import type { Marker, Sketch } from "../level/sketch.ts";

/** Each stands on a floor cell. */
const MARKER_BY_SYMBOL = new Map([
  ["@", { type: "spawn", properties: {} }],
  ["<", { type: "stairs", properties: { direction: "up" } }],
  [">", { type: "stairs", properties: { direction: "down" } }],
]);
const SYMBOLS = "# wall, . floor, + door, O column, = deck, @ spawn, < or > stairs, or a space";
const MAX_TEXT_MAP_SIDE = 1024;
const CELL_BY_SYMBOL = new Map(COMMON_LEGEND.map(({ symbol }, cell) => [symbol, cell]));

/** Reads the `map` of a recipe, or returns why it cannot. Blank rows and columns around it are no part of it. */
export function sketchOfText(text: string): Sketch | string {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.replaceAll("\u00a0", " ").trimEnd());
  const rows = lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
  const margin = rows.reduce((least, row) => (row ? Math.min(least, row.search(/[^ ]/)) : least), text.length);
  const width = rows.reduce((most, row) => Math.max(most, row.length - margin), 0);
  const height = rows.length;
  if (width > MAX_TEXT_MAP_SIDE || height > MAX_TEXT_MAP_SIDE)
    return `this map is ${width}x${height}; a text map is at most ${MAX_TEXT_MAP_SIDE} cells each way`;
  const cells = new Uint8Array(width * height).fill(VOID);
  const markers: Marker[] = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row.slice(margin)].entries()) {
      const marker = MARKER_BY_SYMBOL.get(symbol);
      const cell = marker ? FLOOR : CELL_BY_SYMBOL.get(symbol);
      if (cell === undefined) {
        const found = symbol === "\t" ? "a tab" : `"${symbol}"`;
        return `row ${y + 1}, column ${x + 1} holds ${found}; use ${SYMBOLS}`;
      }
      cells[y * width + x] = cell;
      if (marker) markers.push({ ...marker, name: "", x, y, width: 1, height: 1 });
    }
  }
  return { width, height, cells, occupied: new Uint8Array(cells.length), markers, properties: {} };
}
