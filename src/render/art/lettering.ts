// Text in the pixel font of content/art/font.yaml: capitals, with accents laid over and under them.

import { own } from "../../content/stand-ins.ts";
import { type Bitmap, blit, coverBox, createBitmap } from "../bitmap.ts";
import { ink, rowsOf, SOURCE } from "./art-source.ts";

const ACCENT_HEIGHT = 3;
const LETTER_HEIGHT = 7;
export const LINE_HEIGHT = ACCENT_HEIGHT + LETTER_HEIGHT + 2;
const MAX_LINE_LENGTH = 80;

/** Each letter with its accents. */
const lettersOf = (text: string) =>
  (
    text
      .toUpperCase()
      .normalize("NFKD")
      .replace(/\s/g, " ")
      .match(/\P{M}\p{M}*/gu) ?? []
  ).slice(0, MAX_LINE_LENGTH);
const shapeOf = ([letter]: string) => rowsOf(own(SOURCE.letters, letter!) ?? SOURCE.letters.unknown!);

export const canSpell = (text: string): boolean => lettersOf(text).every(([letter]) => own(SOURCE.letters, letter!));

export const widthOfText = (text: string): number =>
  lettersOf(text).reduce((width, letter) => width + shapeOf(letter)[0]!.length + 1, 0);

export function paintText(text: string, color: number): Bitmap {
  const line = createBitmap(Math.max(1, widthOfText(text)), LINE_HEIGHT);
  const stamp = (rows: string[], left: number, top: number) => {
    for (const [y, row] of rows.entries())
      for (let x = 0; x < row.length; x++)
        if (row[x] !== ".") coverBox(line, { x: left + x, y: top + y, width: 1, height: 1 }, color);
  };
  let x = 0;
  for (const letter of lettersOf(text)) {
    const shape = shapeOf(letter);
    const width = shape[0]!.length;
    stamp(shape, x, ACCENT_HEIGHT);
    for (const mark of [...letter].slice(1)) {
      const accent = own(SOURCE.accents, mark);
      const rows = rowsOf(accent?.above ?? accent?.below ?? ".");
      stamp(rows, x + ((width - rows[0]!.length) >> 1), accent?.below ? ACCENT_HEIGHT + LETTER_HEIGHT : 0);
    }
    x += width + 1;
  }
  return line;
}

/** Centred lines of light text on a dark plate. */
export function paintLabel(lines: string[]): Bitmap {
  const painted = lines.map((line) => paintText(line, ink("7")));
  const label = createBitmap(Math.max(...painted.map(({ width }) => width)) + 5, lines.length * (LINE_HEIGHT - 1) + 2);
  for (let coat = 0; coat < 2; coat++) coverBox(label, { x: 0, y: 0, ...label }, ink(";"));
  for (const [row, line] of painted.entries())
    blit(label, line, (label.width - line.width + 1) >> 1, row * (LINE_HEIGHT - 1));
  return label;
}

/** Breaks text between words, so that its lines fit a width where they can. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/[\s_]+/).filter(Boolean)) {
    if (lines.length && widthOfText(`${lines.at(-1)} ${word}`) <= width) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}
