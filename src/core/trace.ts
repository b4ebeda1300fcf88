import type { Box, Size } from "./geometry.ts";

interface Step extends Box {
  floor: number;
  /** Who acted: `tunneler-12`, a template, a furniture rule. */
  builder?: string;
  generation?: number;
}

/** One step of a construction. Cell values index the legend of the finished floor. */
export type TraceEvent =
  | { kind: "pass"; name: string }
  /** Starts a floor afresh, filled with one cell. A retry starts it again. */
  | ({ kind: "floor"; floor: number; cell: number } & Size)
  /** Fills the box with one cell, or copies a row-major block of them in which `UNCHANGED` is skipped. */
  | ({ kind: "paint"; cells: number | Uint8Array } & Step)
  /** A room, door, thing, piece or structure of the finished level was placed, named or locked. */
  | ({ kind: "place"; id: string; label: string } & Step)
  | ({ kind: "refusal"; subject: string; rule: string } & Step);

/** Watches the real run. Call it as `trace?.({ ... })`, so that it costs nothing when absent; it draws no numbers. */
export type Trace = (event: TraceEvent) => void;

export const UNCHANGED = 255;

export interface Canvas extends Size {
  cells: Uint8Array;
}

/** Applies events to `floors`, which may hold the result of the events before them. */
export function replay(events: Iterable<TraceEvent>, floors: Canvas[] = []): Canvas[] {
  for (const event of events) {
    if (event.kind === "floor") {
      const { width, height } = event;
      floors[event.floor] = { width, height, cells: new Uint8Array(width * height).fill(event.cell) };
    } else if (event.kind === "paint") paint(floors[event.floor]!, event, event.cells);
  }
  return floors;
}

function paint(canvas: Canvas, box: Box, cells: number | Uint8Array): void {
  for (let row = 0; row < box.height; row++) {
    const first = (box.y + row) * canvas.width + box.x;
    for (let column = 0; column < box.width; column++) {
      const cell = typeof cells === "number" ? cells : cells[row * box.width + column]!;
      if (cell !== UNCHANGED) canvas.cells[first + column] = cell;
    }
  }
}
