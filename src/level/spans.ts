import type { Box, Point } from "../core/geometry.ts";
import type { Floor, Span } from "./level.ts";

export function spansOfBox({ x, y, width, height }: Box): Span[] {
  const spans: Span[] = [];
  for (let row = y; row < y + height; row++) spans.push([row, x, x + width - 1]);
  return spans;
}

/** The spans of cell indices that are in ascending order. */
export function spansOfCells(cells: ArrayLike<number>, floorWidth: number): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (let i = 0; i < cells.length; i++) {
    const x = cells[i]! % floorWidth;
    const y = (cells[i]! - x) / floorWidth;
    if (open?.[0] === y && open[2] === x - 1) open[2] = x;
    else {
      open = [y, x, x];
      spans.push(open);
    }
  }
  return spans;
}

/** Lists cells as sealed on purpose, and keeps that list in order. */
export function addDecorative(floor: Floor, span: Span): void {
  floor.decorative ??= [];
  const spans = floor.decorative;
  let low = 0;
  for (let high = spans.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((spans[middle]![0] - span[0] || spans[middle]![1] - span[1]) > 0) high = middle;
    else low = middle + 1;
  }
  spans.splice(low, 0, span);
}

export function areaOf(spans: readonly Span[]): number {
  let area = 0;
  for (const span of spans) area += span[2] - span[1] + 1;
  return area;
}

export function boundsOf(spans: readonly Span[]): Box {
  let west = spans[0]![1];
  let east = west;
  for (const span of spans) {
    if (span[1] < west) west = span[1];
    if (span[2] > east) east = span[2];
  }
  const north = spans[0]![0];
  return { x: west, y: north, width: east - west + 1, height: spans.at(-1)![0] - north + 1 };
}

/** The cell nearest the middle of these spans that passes. */
export function middleOf(spans: readonly Span[], passes: (x: number, y: number) => boolean): Point | undefined {
  const { x: west, y: north, width, height } = boundsOf(spans);
  let best: Point | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const span of spans) {
    const y = span[0];
    for (let x = span[1]; x <= span[2]; x++) {
      const distance = Math.abs(2 * (x - west) + 1 - width) + Math.abs(2 * (y - north) + 1 - height);
      if (distance < least && passes(x, y)) {
        best = { x, y };
        least = distance;
      }
    }
  }
  return best;
}

/** For each cell, 1 + the index of its room, or 0 outside every room. */
export function roomNumberByCell({ width, height, rooms }: Floor): Uint16Array | Uint32Array {
  const numbers = new (rooms.length < 0xffff ? Uint16Array : Uint32Array)(width * height);
  for (let index = 0; index < rooms.length; index++) {
    for (const span of rooms[index]!.spans) {
      const row = span[0] * width;
      for (let cell = row + span[1], last = row + span[2]; cell <= last; cell++) numbers[cell] = index + 1;
    }
  }
  return numbers;
}

/** The parts of these spans whose cells pass. */
export function spansWhere(spans: readonly Span[], passes: (x: number, y: number) => boolean): Span[] {
  const kept: Span[] = [];
  for (const span of spans) {
    const y = span[0];
    for (let x = span[1], open: Span | undefined; x <= span[2]; x++) {
      if (!passes(x, y)) open = undefined;
      else if (open) open[2] = x;
      else {
        open = [y, x, x];
        kept.push(open);
      }
    }
  }
  return kept;
}
