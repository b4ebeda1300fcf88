/** Clockwise, so that a quarter turn adds one to the index. x runs east and y south. */
export const FACINGS = ["north", "east", "south", "west"] as const;
export type Facing = (typeof FACINGS)[number];

export const DX_BY_SIDE: readonly number[] = [0, 1, 0, -1];
export const DY_BY_SIDE: readonly number[] = [-1, 0, 1, 0];

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point, Size {}

export interface Place extends Point {
  floor: number;
}

/** Mirrored east to west first, if at all, and then turned clockwise by `turn` quarters (0-3). */
export interface Orientation {
  turn: number;
  mirror: boolean;
}

export function orientSize({ width, height }: Size, { turn }: Orientation): Size {
  return turn & 1 ? { width: height, height: width } : { width, height };
}

/** Where a box inside `frame` ends up when the frame is oriented. A cell is a box of 1 by 1, a point one of 0 by 0. */
export function orientBox(box: Box, frame: Size, { turn, mirror }: Orientation): Box {
  const { y, width, height } = box;
  const x = mirror ? frame.width - box.x - width : box.x;
  const fromEast = frame.width - x - width;
  const fromSouth = frame.height - y - height;
  if (turn === 1) return { x: fromSouth, y: x, width: height, height: width };
  if (turn === 2) return { x: fromEast, y: fromSouth, width, height };
  if (turn === 3) return { x: y, y: fromEast, width: height, height: width };
  return { x, y, width, height };
}

/** Orients an index into `FACINGS`. */
export function orientSide(side: number, { turn, mirror }: Orientation): number {
  return ((mirror ? 4 - side : side) + turn) & 3;
}
