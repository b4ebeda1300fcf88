import type { Box, Size } from "../core/geometry.ts";
import type { Thing } from "../level/level.ts";

/** What a thing holds before anyone has touched it; undefined when it is no container. */
export function contentsOf(thing: Thing): readonly string[] | undefined {
  return thing.contents ?? (thing.type === "key" ? [thing.id] : undefined);
}

/** The switch that using a thing flips, if any. */
export const switchOf = (thing: Thing): string | undefined => (thing.type === "switch" ? thing.switch : undefined);

export const isWithin = ({ width, height }: Size, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** Tries the cells that a box is used from, its own and their 4-neighbours, until one passes. Some may be off the floor. */
export function someCellAround({ x, y, width, height }: Box, test: (x: number, y: number) => boolean): boolean {
  for (let row = y - 1; row <= y + height; row++) {
    const reach = row < y || row === y + height ? 0 : 1;
    for (let column = x - reach; column < x + width + reach; column++) if (test(column, row)) return true;
  }
  return false;
}
