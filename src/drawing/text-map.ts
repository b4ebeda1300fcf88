import { COMMON_LEGEND, FLOOR, VOID } from "../level/cells.ts";
import type { LegendEntry } from "../level/legend.ts";
import type { Marker, Sketch } from "../level/sketch.ts";

/** What one character of a text map stands for. */
interface Glyph {
  cell: number;
  marker?: Pick<Marker, "type" | "name" | "properties">;
  /** 1 + an index into the designer's legend. */
  entry?: number;
}

export interface TextMapRules {
  /** Characters of the designer's own, which win over ours. */
  legend?: LegendEntry[];
  maxSide?: number;
}

/** `line` and `column` are those of the text as it was written, from 1. `place` names the same spot within the map. */
export interface TextMapFault {
  reason: string;
  place?: string;
  line?: number;
  column?: number;
}

const marking = (type: string, properties = {}): Glyph => ({ cell: FLOOR, marker: { type, name: "", properties } });
const GLYPHS: [string, Glyph][] = [
  ...COMMON_LEGEND.map(({ symbol }, cell): [string, Glyph] => [symbol, { cell }]),
  ["@", marking("spawn")],
  ["<", marking("stairs", { direction: "up" })],
  [">", marking("stairs", { direction: "down" })],
];
const SYMBOLS = "# wall, . floor, + door, O column, = deck, @ spawn, < or > stairs, or a space";
const MAX_TEXT_MAP_SIDE = 1024;
const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;

export const describeFault = ({ place = "this map", reason }: TextMapFault): string => `${place} ${reason}`;

/** Blank rows and columns around a map are no part of it, unless the legend gives a space a meaning. */
export function readTextMap(text: string, rules: TextMapRules = {}): Sketch | TextMapFault {
  const { legend = [], maxSide = MAX_TEXT_MAP_SIDE } = rules;
  const glyphByCode: Glyph[] = [];
  const own = legend.map(({ symbol, standIn }, index): [string, Glyph] => [
    symbol,
    { cell: standIn, entry: index + 1 },
  ]);
  for (const [symbol, glyph] of [...GLYPHS, ...own]) glyphByCode[symbol.codePointAt(0)!] = glyph;
  const hasBlanks = legend.every(({ symbol }) => symbol !== " ");
  const whole = text
    .replace(/^\ufeff/, "")
    .replaceAll("\u00a0", " ")
    .normalize();
  const lines = whole.split(/\r\n|\r|\n/).map((line) => (hasBlanks ? line.trimEnd() : line));
  const top = Math.max(0, lines.findIndex(Boolean));
  const rows = lines.slice(top, lines.findLastIndex(Boolean) + 1);
  const indentOf = (row: string) => (hasBlanks ? row.search(/[^ ]/) : 0);
  const margin = rows.reduce((least, row) => (row ? Math.min(least, indentOf(row)) : least), whole.length);
  const width = rows.reduce((most, row) => Math.max(most, row.replace(ASTRAL, "?").length - margin), 0);
  const height = rows.length;
  if (width > maxSide || height > maxSide)
    return { reason: `is ${width}x${height}; a text map is at most ${maxSide} cells each way` };
  const cells = new Uint8Array(width * height).fill(VOID);
  const occupied = new Uint8Array(cells.length);
  const entryByCell = new Uint8Array(legend.length && cells.length);
  const holdsThing = legend.map(({ meanings }) => Number(meanings.some(({ thing }) => thing)));
  const markers: Marker[] = [];
  for (const [y, row] of rows.entries()) {
    for (let at = margin, x = 0; at < row.length; x++) {
      const code = row.codePointAt(at)!;
      at += code > 0xffff ? 2 : 1;
      const glyph = glyphByCode[code];
      if (!glyph) {
        const found = code === 9 ? "a tab" : JSON.stringify(String.fromCodePoint(code));
        const reason = `holds ${found}; use ${SYMBOLS}, or add it to the legend`;
        return { reason, place: `row ${y + 1}, column ${x + 1}`, line: top + y + 1, column: margin + x + 1 };
      }
      cells[y * width + x] = glyph.cell;
      if (glyph.entry)
        [entryByCell[y * width + x], occupied[y * width + x]] = [glyph.entry, holdsThing[glyph.entry - 1]!];
      if (glyph.marker) markers.push({ ...glyph.marker, x, y, width: 1, height: 1 });
    }
  }
  return {
    width,
    height,
    cells,
    occupied,
    markers,
    properties: {},
    ...(legend.length > 0 && { legend: { entries: legend, entryByCell } }),
  };
}
