import type { Palette } from "./theme.ts";

/** Two corners whose colours never meet are worse than any tile that is merely missing. */
const STRANGERS_COST = 2;

/** Which colours of a set meet, and in which shapes. */
export interface Joins {
  /** For each colour, the others that it shares a tile with. */
  partners: number[][];
  /** 0 when there is a tile with these corners, clockwise from the north-east, and more the further it is from one. */
  misfitOf(northEast: number, southEast: number, southWest: number, northWest: number): number;
}

const joinsByPalette = new WeakMap<Palette, Joins>();

export function joinsOf(palette: Palette): Joins {
  const known = joinsByPalette.get(palette);
  if (known) return known;
  const partners = Array.from({ length: palette.names.length + 1 }, (_, color) => {
    const met = palette.tiles.flatMap(({ slots }) => (color && slots.includes(color) ? slots : []));
    return [...new Set(met)].filter((other) => other && other !== color);
  });
  const keyOf = (a: number, b: number, c: number, d: number) => a | (b << 8) | (c << 16) | (d << 24);
  const misfits = new Map(palette.tiles.map(({ slots }) => [keyOf(slots[1]!, slots[3]!, slots[5]!, slots[7]!), 0]));
  const misfitOf: Joins["misfitOf"] = (a, b, c, d) => {
    if (a === b && a === c && a === d) return 0;
    const key = keyOf(a, b, c, d);
    if (!misfits.has(key)) {
      const corners = [a, b, c, d];
      const strangers = corners.flatMap((one) =>
        corners.filter((other) => other > one && !partners[one]?.includes(other)),
      );
      // Fewer colours are nearer to a tile, so a change that leaves one corner of a third colour is a step forward.
      const rarest = Math.min(...corners.map((one) => corners.filter((other) => other === one).length));
      misfits.set(key, 1 + STRANGERS_COST * strangers.length + (new Set(corners).size > 2 ? rarest : 0));
    }
    return misfits.get(key)!;
  };
  joinsByPalette.set(palette, { partners, misfitOf });
  return { partners, misfitOf };
}
