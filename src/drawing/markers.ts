// Questions about one of a drawing's objects.
import { boxOf, shared } from "../core/boxes.ts";
import type { Box, Point, Size } from "../core/geometry.ts";
import { foldName } from "../core/suggest.ts";
import type { Marker } from "../level/sketch.ts";

export const describeMarker = ({ type, name, x, y }: Marker): string =>
  `the ${type}${name && ` "${name}"`} at ${x},${y}`;

/** In any letter case. An editor writes a field that was never filled in as empty. */
export function propertyOf({ properties }: Pick<Marker, "properties">, name: string): unknown {
  const value = Object.entries(properties).find(([key]) => foldName(key) === name)?.[1];
  return String(value ?? "").trim() === "" ? undefined : value;
}

/** The cells of a box that lie in the drawing. */
export function cellsIn(box: Box, size: Size): number[] {
  const { x, y, width, height } = shared(box, boxOf(size));
  return Array.from(
    { length: width * height },
    (_, at) => (y + Math.floor(at / width)) * size.width + x + (at % width),
  );
}

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + (width >> 1), y: y + (height >> 1) });
