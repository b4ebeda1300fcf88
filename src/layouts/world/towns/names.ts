import type { Point } from "../../../core/geometry.ts";
import { streamFor } from "../../../core/random.ts";

const HEADS = (
  "Alder Amber Apple Ash Aspen Badger Barley Beech Birch Black Bram Briar Broad Buck Chalk Clay Clover Cold Crane " +
  "Crow Deer Dun East Elder Elm Ewe Fair Fallow Fern Flax Flint Fox Gorse Green Hare Haw Hazel Heron High Holly " +
  "Honey Lark Long Maple Mill Moss Nether Oak Otter Plum Raven Red Rook Rush Rye Sedge Stan Swan Thorn Wain West " +
  "Willow Wren Yew"
).split(" ");
const TAILS = (
  "bank barrow bourne brook bury by combe cote croft cross dale den field fold garth gate ham holt hope hurst lea " +
  "mead mere ridge shaw stead stoke thorpe ton well wick worth"
).split(" ");

/**
 * A name that follows from the place alone, so that regions agree. Squares of side `apart` hold one town each at most,
 * and no two squares within 64 columns and 32 rows have the same name.
 */
export function nameAt({ x, y }: Point, apart: number, seed: string): string {
  const [column, row] = [Math.floor(x / apart), Math.floor(y / apart)];
  const rng = streamFor(seed, "world", "town names");
  const [salt, shift] = [rng.below(HEADS.length), rng.below(TAILS.length)];
  // Each step can be undone, which is why different squares get different names.
  const head = (salt + 27 * column + 10 * row) % HEADS.length;
  return HEADS[head]! + TAILS[(shift + 13 * row + 7 * head) % TAILS.length]!;
}
