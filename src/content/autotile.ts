// Works out how one colour of a Wang set can be drawn, from the tiles that the set has for it.
import type { Tileset, WangSet } from "../drawing/drawing.ts";
import { ALL_MASKS, EDGES } from "../grid/neighbours.ts";
import { type Palette, type Surface, type Variants, type WangTile, withoutLoneCorners } from "./theme.ts";
import { ANY, bestTiles, UNSET, wangTilesOf } from "./wang-tiles.ts";

const SLOTS = [0, 1, 2, 3, 4, 5, 6, 7];
const [EDGE_SLOTS, CORNER_SLOTS] = [SLOTS.filter((slot) => slot % 2 === 0), SLOTS.filter((slot) => slot % 2 === 1)];
/** Of the sixteen ways to fill four corners, all but empty and full. */
const SHAPES_OF_CORNERS = 14;

/** The palettes of one theme, so that the colours of a set share theirs. */
export type Palettes = Map<WangSet, Palette>;

/**
 * The look of one Wang colour, counted from 1. Undefined when no tile has the colour. `isMainFloor` says that it runs
 * through every doorway and passage, and so is never a rectangle.
 */
export function wangSurface(
  tileset: Tileset,
  set: WangSet,
  color: number,
  palettes: Palettes,
  isMainFloor = false,
): Surface | undefined {
  const all = palettes.get(set)?.tiles ?? wangTilesOf(tileset, set);
  const own = all.filter(({ slots }) => slots.includes(color));
  if (own.length === 0) return undefined;
  // A mixed set may use one of its colours on edges alone, or on corners alone.
  const used = SLOTS.filter((slot) =>
    own.some(({ slots }) => slots.some((each, at) => each === color && (at ^ slot) % 2 === 0)),
  );
  const alone = own.filter(({ slots }) => slots.every((each) => each === color || each === UNSET));
  const fades = alone.some(({ slots }) => used.some((slot) => slots[slot] === UNSET));
  const blends = own.length > alone.length && !(fades && alone.length > own.length / 2);
  const full = bestTiles(
    own,
    SLOTS.map((slot) => (used.includes(slot) ? color : ANY)),
  )!;
  if (!fades && !blends) return { tiles: [full] };

  const tiles = fades ? tilesByMask(alone, color, used) : [full];
  const edgesFollow = edgeRuleOf(blends ? own : alone, color, used);
  if (!edgesFollow && !blends) return { tiles };
  if (!palettes.has(set))
    palettes.set(set, { set: set.name, names: set.colors.map(({ name }) => name), tiles: all, blocking: [] });
  const wang = { palette: palettes.get(set)!, color, blends, slots: used, edgesFollow };
  const turnsWith = (corners: number) =>
    own.some(({ slots }) => CORNER_SLOTS.filter((slot) => slots[slot] === color).length === corners);
  if (blends || turnsWith(3)) return { tiles, wang };
  // With straight edges alone no outline can be closed, and with outer corners too only that of a rectangle can.
  if (turnsWith(1) && !isMainFloor) return { tiles, wang: { ...wang, outlines: "rectangles" } };
  return { tiles: [full], wang: { ...wang, outlines: "nothing" } };
}

/** For each mask of the neighbours that have the colour, the tiles that are clear towards the others. */
function tilesByMask(tiles: WangTile[], color: number, used: number[]): Variants<number>[] {
  const bestFor = (joined: number) => {
    // With corners alone there is no tile for a line one cell thick, which is better solid than broken.
    const mask = used.includes(0) || joined & ~EDGES ? joined : ~EDGES;
    const wanted = SLOTS.map((slot) => (used.includes(slot) ? ((mask >> slot) & 1) * color : ANY));
    return bestTiles(tiles, wanted, (_, slot) => (slot % 2 ? 1 : 3))!;
  };
  const joinedMasks = ALL_MASKS.map(withoutLoneCorners);
  const byJoined = new Map([...new Set(joinedMasks)].map((joined) => [joined, bestFor(joined)]));
  return joinedMasks.map((joined) => byJoined.get(joined)!);
}

/**
 * How a colour's edges follow from its corners, where they do: then its tiles are tiles of corners, whatever the set is
 * called. Undefined for a colour that has tiles for lines one cell thick.
 */
function edgeRuleOf(tiles: WangTile[], color: number, used: number[]): NonNullable<Surface["wang"]>["edgesFollow"] {
  if (!used.includes(1)) return undefined;
  if (!used.includes(0)) return "none";
  const cornersAt = (slots: number[], edge: number) => [edge + 1, (edge + 7) % 8].filter((at) => slots[at] === color);
  const isLine = ({ slots }: WangTile) =>
    EDGE_SLOTS.some((edge) => slots[edge] === color && !cornersAt(slots, edge).length);
  const shapes = (among: WangTile[]) =>
    new Set(among.map(({ slots }) => CORNER_SLOTS.map((at) => slots[at] === color).join())).size;
  if (tiles.filter(isLine).length > SHAPES_OF_CORNERS / 4) return undefined;
  const [either, both] = [1, 2].map((needed) =>
    shapes(
      tiles.filter(({ slots }) =>
        EDGE_SLOTS.every((edge) => (slots[edge] === color) === cornersAt(slots, edge).length >= needed),
      ),
    ),
  );
  return either! > both! ? "either" : "both";
}
