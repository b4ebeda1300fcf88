import { lockInkOf, lockNumbersOf } from "../../content/badges.ts";
import type { Level } from "../../level/level.ts";
import { ink } from "./art-source.ts";

/** By key: the red, green and blue of its badge in the default art. */
export function lockColorsOf(level: Level): Map<string, [number, number, number]> {
  return new Map(
    [...lockNumbersOf(level)].map(([key, lock]) => {
      const color = ink(lockInkOf(lock));
      return [key, [color & 255, (color >> 8) & 255, (color >> 16) & 255]];
    }),
  );
}
