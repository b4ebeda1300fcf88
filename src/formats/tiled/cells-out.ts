// Writes text and cells straight into bytes: `join` is several times slower.
import { ByteWriter } from "../../core/byte-writer.ts";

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

/** A list of parts, or a `PartWriter`. */
export interface Parts {
  push(...parts: Part[]): unknown;
}

const [NEWLINE, COMMA, ZERO] = [10, 44, 48];
/** With its comma, and perhaps a new line. */
export const LONGEST_CELL = 12;

export class PartWriter extends ByteWriter {
  push(...parts: Part[]): void {
    for (const part of parts) {
      if (typeof part === "string") this.text(part);
      else {
        // Pages that are never written cost nothing, so the room for the longest numbers is free.
        const bytes = new Uint8Array(part.cells.length * LONGEST_CELL);
        this.bytes(bytes.subarray(0, writeRows(part, bytes)));
      }
    }
  }
}

export function bytesOfParts(parts: Part[]): Uint8Array {
  const out = new PartWriter();
  for (const part of parts) out.push(part);
  return out.finish();
}

/** The bytes that cells take as plain numbers, without their line ends. */
export function lengthOfCells(cells: Uint32Array): number {
  let length = 2 * cells.length;
  for (let cell = 0; cell < cells.length; cell++) for (let power = 10; power <= cells[cell]!; power *= 10) length++;
  return length;
}

function writeRows({ cells, width }: CellRows, bytes: Uint8Array): number {
  let at = 0;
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
  return Math.max(0, at - 2);
}
