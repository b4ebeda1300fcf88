// Where an object of a drawing lies.
import type { Box, Point } from "../core/geometry.ts";
import type { MapObject, Tileset } from "./drawing.ts";

/** Turns a point clockwise about the origin. A series stands in for `Math.sin`, which differs between engines. */
export function rotated({ x, y }: Point, degrees: number): Point {
  const quarters = Math.round(degrees / 90);
  const angle = ((degrees - 90 * quarters) * Math.PI) / 180;
  let [cos, sin] = [0, 0];
  for (let n = 0, term = 1; n < 20 && term !== 0; n += 2) {
    cos += term;
    term *= angle / (n + 1);
    sin += term;
    term *= -angle / (n + 2);
  }
  for (let turn = 0; turn < (quarters & 3); turn++) [cos, sin] = [-sin, cos];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The point of a tile object that its position names, as shares of its width and height. */
export function anchorOf({ objectAlignment = "unspecified" }: Tileset): Point {
  const word = objectAlignment === "unspecified" ? "bottomleft" : objectAlignment;
  const share = (low: string, high: string) => (word.includes(low) ? 0 : word.includes(high) ? 1 : 0.5);
  return { x: share("left", "right"), y: share("top", "bottom") };
}

/** An object's corners, in its layer's pixels. A tile object needs its tileset. */
export function outlineOf(object: MapObject, tileset?: Tileset): Point[] {
  const { width, height } = object;
  const anchor = tileset ? anchorOf(tileset) : { x: 0, y: 0 };
  const corner = (x: number, y: number) => ({ x: (x - anchor.x) * width, y: (y - anchor.y) * height });
  const points = object.points?.length ? object.points : [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
  return points.map((point) => {
    const { x, y } = rotated(point, object.rotation);
    return { x: object.x + x, y: object.y + y };
  });
}

/** The cells under an outline that is given in cells: those that it covers at least half of, and never none. */
export function cellsUnder(outline: Point[]): Box {
  const snap = (values: number[]) => {
    const low = values.reduce((a, b) => Math.min(a, b));
    const high = values.reduce((a, b) => Math.max(a, b));
    const length = Math.round(high) - Math.round(low);
    return length > 0 ? ([Math.round(low) + 0, length] as const) : ([Math.floor((low + high) / 2), 1] as const);
  };
  const [x, width] = snap(outline.map((point) => point.x));
  const [y, height] = snap(outline.map((point) => point.y));
  return { x, y, width, height };
}

export function encloses(outline: Point[], x: number, y: number): boolean {
  let inside = false;
  for (let i = 0, before = outline.at(-1)!; i < outline.length; before = outline[i++]!) {
    const point = outline[i]!;
    if (point.y > y === before.y > y) continue;
    if (x < point.x + ((before.x - point.x) * (y - point.y)) / (before.y - point.y)) inside = !inside;
  }
  return inside;
}
