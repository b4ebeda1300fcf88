// The tiles of a Wang set, and the search for those that fit some corners and edges.
import { FLIP_X, FLIP_Y, type Tileset, TRANSPOSE, type WangSet } from "../drawing/drawing.ts";
import { DX_BY_BIT, DY_BY_BIT } from "../grid/neighbours.ts";
import { type Variants, variantsOf, type WangTile } from "./theme.ts";

/** A slot that any colour may fill. */
export const ANY = -1;
/** A slot with no colour, where a tile is usually clear. */
export const UNSET = 0;

interface Transformations {
  hflip?: boolean;
  vflip?: boolean;
  rotate?: boolean;
  preferuntransformed?: boolean;
}

/** The flags that a tileset lets a terrain brush put on its tiles. */
function flipsOf({ hflip, vflip, rotate }: Transformations): number[] {
  const turns = rotate ? [0, TRANSPOSE | FLIP_X, FLIP_X | FLIP_Y, TRANSPOSE | FLIP_Y] : [0];
  const mirrors = [0, hflip ? FLIP_X : 0, vflip ? FLIP_Y : 0, hflip && vflip ? FLIP_X | FLIP_Y : 0];
  return [...new Set(turns.flatMap((turn) => mirrors.map((mirror) => (turn ^ mirror) >>> 0)))];
}

function flipped(slots: number[], flags: number): number[] {
  const moved = slots.slice();
  for (const [slot, color] of slots.entries()) {
    const [across, down] = flags & TRANSPOSE ? [DY_BY_BIT, DX_BY_BIT] : [DX_BY_BIT, DY_BY_BIT];
    const [x, y] = [across[slot]! * (flags & FLIP_X ? -1 : 1), down[slot]! * (flags & FLIP_Y ? -1 : 1)];
    moved[DX_BY_BIT.findIndex((dx, bit) => dx === x && DY_BY_BIT[bit] === y)] = color;
  }
  return moved;
}

/** Every painted tile of a set, in every way that its tileset allows it to lie. */
export function wangTilesOf(tileset: Tileset, set: WangSet): WangTile[] {
  const allowed = (tileset.extra?.transformations ?? {}) as Transformations;
  const probabilityById = new Map(tileset.tiles.map(({ id, probability }) => [id, probability]));
  const isUsed = (slot: number) => set.type === "mixed" || (set.type === "corner") === (slot % 2 === 1);
  return set.tiles.flatMap(({ tile, wangId }) => {
    const slots = wangId.map((color, slot) => (isUsed(slot) ? color : UNSET));
    if (!slots.some(Boolean)) return [];
    const own = probabilityById.get(tile) ?? 1;
    const weight = slots.reduce((product, color) => product * (set.colors[color - 1]?.probability ?? 1), own);
    return flipsOf(allowed).map((flags) => ({
      number: ((tileset.firstNumber + tile) | flags) >>> 0,
      weight,
      slots: flipped(slots, flags),
      isSpare: flags !== 0 && allowed.preferuntransformed === true,
    }));
  });
}

/**
 * The tiles that come nearest to some slots, by their probabilities. A wrong slot costs what `costOf` says of the colour
 * that was wanted there. Undefined when there are no tiles.
 */
export function bestTiles(
  tiles: WangTile[],
  wanted: number[],
  costOf: (color: number, slot: number) => number = () => 1,
): Variants<number> | undefined {
  const misfits = tiles.map(({ slots }) =>
    wanted.reduce((sum, color, slot) => (color === ANY || color === slots[slot] ? sum : sum + costOf(color, slot)), 0),
  );
  const least = misfits.reduce((best, misfit) => Math.min(best, misfit), Infinity);
  let fitting = tiles.filter((_, index) => misfits[index] === least);
  if (fitting.length === 0) return undefined;
  // Near misses may be of several shapes, and a mixture of shapes is ragged.
  const shapeOf = ({ slots }: WangTile) => slots.filter((_, slot) => wanted[slot] !== ANY).join();
  fitting = fitting.filter((tile) => shapeOf(tile) === shapeOf(fitting[0]!));
  if (fitting.some(({ isSpare }) => !isSpare)) fitting = fitting.filter(({ isSpare }) => !isSpare);
  const likely = fitting.filter(({ weight }) => weight > 0);
  if (likely.length === 0) return variantsOf([fitting[0]!.number]);
  return variantsOf(
    likely.map(({ number }) => number),
    likely.map(({ weight }) => weight),
  );
}
