// Swaps a tile for the one of its own terrain set that differs from it in a few corners and edges.
import { FLIP_X, FLIP_Y, TILE_NUMBER, type Tileset, TRANSPOSE, type WangSet } from "./drawing.ts";

/** A tile's place in a terrain set. Its eight colours run clockwise from the north, as the tile is seen. */
export interface Terrain {
  set: WangSet;
  colors: number[];
  /** The tile of the set that shows these colours, flipped as this one is; undefined if the set has none. */
  tileWith(colors: number[]): number | undefined;
}

const SLOTS = [0, 1, 2, 3, 4, 5, 6, 7];

/** The slot of a tile's own picture that its flags bring to the slot that is seen. */
function ownSlot(seen: number, number: number): number {
  let slot = seen;
  if (number & FLIP_Y) slot = (4 - slot) & 7;
  if (number & FLIP_X) slot = -slot & 7;
  return number & TRANSPOSE ? (6 - slot) & 7 : slot;
}

export function terrainOf(number: number, tilesets: Tileset[]): Terrain | undefined {
  for (const { firstNumber, tileCount, wangSets, image } of tilesets) {
    const id = (number & TILE_NUMBER) - firstNumber;
    if (id < 0 || (image && id >= tileCount)) continue;
    for (const set of wangSets) {
      const own = set.tiles.find(({ tile }) => tile === id);
      if (!own) continue;
      const slots = SLOTS.filter((slot) => set.type === "mixed" || (slot & 1) === Number(set.type === "corner"));
      const colorsOf = ({ wangId }: typeof own) => SLOTS.map((slot) => wangId[ownSlot(slot, number)]!);
      const tileWith = (colors: number[]) => {
        const fits = (each: typeof own) => slots.every((slot) => each.wangId[ownSlot(slot, number)] === colors[slot]);
        const found = fits(own) ? own : set.tiles.find(fits);
        return found && ((number & ~TILE_NUMBER) | (firstNumber + found.tile)) >>> 0;
      };
      return { set, colors: colorsOf(own), tileWith };
    }
  }
  return undefined;
}
