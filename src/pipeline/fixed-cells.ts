import { grown } from "../core/boxes.ts";
import type { Place, Point } from "../core/geometry.ts";
import { CellBits } from "../grid/cell-bits.ts";
import type { Draft } from "./draft.ts";

const IS_GUARDED = new Uint8Array(256).fill(1, 1);

/**
 * What a pass that reshapes a floor must leave as it is: the outermost cells, what is claimed or sealed on purpose, and
 * every door, thing, stair, start and goal with the cells round it.
 */
export function fixedCells({ level, guardsByFloor }: Draft, index: number): CellBits {
  const { width, height, doors, things, rooms, decorative = [] } = level.floors[index]!;
  const guards = guardsByFloor[index];
  const fixed = new CellBits(width, height).setBox({ x: 1, y: 1, width: width - 2, height: height - 2 }).invert();
  if (guards) fixed.unite(CellBits.ofTypes({ width, height, cells: guards }, IS_GUARDED));
  const fixRound = ({ x, y }: Point) => fixed.setBox({ x: x - 1, y: y - 1, width: 3, height: 3 });
  const places: (Place | null)[] = [level.start, level.goal, ...level.links.flatMap(({ from, to }) => [from, to])];
  for (const place of places) if (place?.floor === index) fixRound(place);
  for (const { cells } of doors) for (const [x, y] of cells) fixRound({ x, y });
  for (const thing of things) fixed.setBox(grown(thing, 1));
  for (const room of rooms) if (room.decorative) fixed.setSpans(room.spans);
  return fixed.setSpans(decorative);
}
