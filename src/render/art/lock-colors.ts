import { badgeOf, lockNumbersOf } from "../../content/badges.ts";
import type { Level } from "../../level/level.ts";
import { ink, SOURCE } from "./art-source.ts";

/** The ink of a badge's face, which the other badges recolour. */
const FACE = "m";

/** By key: the red, green and blue of its badge in the default art. */
export function lockColorsOf(level: Level): Map<string, [number, number, number]> {
  return new Map(
    [...lockNumbersOf(level)].map(([key, lock]) => {
      const { recolour } = SOURCE.things[badgeOf("lock", lock).plate]!;
      const color = ink(recolour ? recolour.to[recolour.from.indexOf(FACE)]! : FACE);
      return [key, [color & 255, (color >> 8) & 255, (color >> 16) & 255]];
    }),
  );
}
