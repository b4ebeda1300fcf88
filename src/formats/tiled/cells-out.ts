// Writes text and cells straight into bytes: `join` is several times slower.
import { bytesOf } from "../../core/files.ts";

/** Cells with a comma between them and a new line after each row. */
export class CellRows {
  readonly cells: Uint32Array;
  readonly width: number;

  constructor(cells: Uint32Array, width: number) {
    this.cells = cells;
    this.width = width;
  }
}

export type Part = string | CellRows;

const [NEWLINE, COMMA, ZERO] = [10, 44, 48];
const LONGEST_CELL = 11;

export function bytesOfParts(parts: Part[]): Uint8Array {
  const pieces: (Uint8Array | CellRows)[] = [];
  let text = "";
  for (const part of parts) {
    if (typeof part === "string") text += part;
    else {
      pieces.push(bytesOf(text), part);
      text = "";
    }
  }
  pieces.push(bytesOf(text));
  // Pages that are never written cost nothing, so the room for the longest numbers is free.
  const room = (piece: Uint8Array | CellRows) =>
    piece instanceof CellRows ? piece.cells.length * (LONGEST_CELL + 1) : piece.length;
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + room(piece), 0));
  let length = 0;
  for (const piece of pieces) {
    if (piece instanceof CellRows) length = writeRows(piece, bytes, length);
    else {
      bytes.set(piece, length);
      length += piece.length;
    }
  }
  return bytes.subarray(0, length);
}

function writeRows({ cells, width }: CellRows, bytes: Uint8Array, start: number): number {
  let at = start;
  for (let row = 0; row < cells.length; row += width) {
    for (let cell = row; cell < row + width; cell++) {
      let rest = cells[cell]!;
      if (rest < 10) bytes[at++] = ZERO + rest;
      else {
        let digits = rest < 100 ? 2 : rest < 1000 ? 3 : 4;
        for (let power = 10000; power <= rest; power *= 10) digits++;
        for (let place = at + digits - 1; place >= at; place--) {
          const tens = (rest / 10) >>> 0;
          bytes[place] = ZERO + rest - 10 * tens;
          rest = tens;
        }
        at += digits;
      }
      bytes[at++] = COMMA;
    }
    bytes[at++] = NEWLINE;
  }
  return at === start ? at : at - 2;
}
