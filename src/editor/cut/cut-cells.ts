// Decides what each cell of a box of a level becomes, so that the box is a room: whole, walled in, and with ways in.
import { boxOf, fillBox, grown, holds } from "../../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE } from "../../core/geometry.ts";
import { PUZZLE_TYPES } from "../../drawing/drawn-things.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { NO_REGION, Regions } from "../../grid/regions.ts";
import { dilated } from "../../grid/reshape.ts";
import { COLUMN, COMMON_LEGEND, DECK, DOOR, FLOOR, VOID, WALL } from "../../level/cells.ts";
import { isPlainDoor } from "../../level/gate-kinds.ts";
import type { Floor, Thing } from "../../level/level.ts";
import { refuse } from "../project-edit.ts";

export interface CutPlan {
  /** Row-major entries of the common legend. */
  cells: Uint8Array;
  /** The room's own floor, and the ways into it. */
  open: CellBits;
}

export const LEVEL_TYPES = [...PUZZLE_TYPES, "stairs", "lift", "landing"];

/** It is part of the level's story or joins its floors, and would mean nothing in a room by itself. */
export const isOfLevel = ({ type }: Thing): boolean => LEVEL_TYPES.includes(type);

const isWalkable = (cell: number) => COMMON_LEGEND[cell]!.walkable;

/** In a drawing, whatever stops feet and is no wall is a column, a solid thing too. A gate is left behind as floor. */
function cellsIn(floor: Floor, box: Box, drawn?: Uint8Array): Uint8Array {
  const cells = new Uint8Array(box.width * box.height).map((_, at) => {
    const cell = (box.y + Math.floor(at / box.width)) * floor.width + box.x + (at % box.width);
    const type = floor.cells[cell]!;
    if (!floor.legend[type]!.walkable) return type <= DECK ? type : COLUMN;
    return drawn && !isWalkable(drawn[cell]!) ? drawn[cell]! : type <= DECK ? type : FLOOR;
  });
  for (const thing of floor.things) if (thing.solid) fillBox(cells, box, thing, isOfLevel(thing) ? FLOOR : COLUMN);
  for (const [x, y] of floor.doors.flatMap((door) => (isPlainDoor(door) ? [] : door.cells)))
    fillBox(cells, box, { x, y, width: 1, height: 1 }, FLOOR);
  return cells;
}

/** The room is the largest floor inside the box's rim. The floor of its neighbours is left out. */
export function planCut(floor: Floor, box: Box, doorWidths: number[], drawn?: Uint8Array): CutPlan {
  const cells = cellsIn(floor, box, drawn);
  const inside = grown(boxOf(box), -1);
  const regions = new Regions(CellBits.where(box, (cell, x, y) => holds(inside, x, y) && isWalkable(cells[cell]!)));
  const largest = regions.largest();
  if (largest === NO_REGION) refuse("There is no floor between these corners. Mark the room with its walls.");
  const main = CellBits.where(box, (_, x, y) => regions.at(x, y) === largest);
  const open = main.copy();
  for (const way of waysIn(cells, box, main, doorWidths)) {
    open.setBox(way);
    fillBox(cells, boxOf(box), way, FLOOR);
  }
  const near = dilated(open, true);
  for (let cell = 0; cell < cells.length; cell++) {
    const [x, y] = [cell % box.width, Math.floor(cell / box.width)];
    if (!open.has(x, y) && isWalkable(cells[cell]!)) cells[cell] = near.has(x, y) ? WALL : VOID;
    // A door that lay in the rim or has lost its way through would be taken for a connector.
    else if (cells[cell] === DOOR && !isPassed(open.sidesAt(x, y))) cells[cell] = FLOOR;
  }
  return { cells, open };
}

const isPassed = (sides: number) => (sides & 5) === 5 || (sides & 10) === 10;

/** Each run of open cells in the rim that has the room behind it, cut down to a width that other rooms have. */
function waysIn(cells: Uint8Array, box: Box, main: CellBits, widths: number[]): Box[] {
  return [0, 1, 2, 3].flatMap((side) => {
    const spanOf = (first: number, length: number): Box =>
      side & 1
        ? { x: side === 1 ? box.width - 1 : 0, y: first, width: 1, height: length }
        : { x: first, y: side === 2 ? box.height - 1 : 0, width: length, height: 1 };
    const isOpen = (along: number) => {
      const { x, y } = spanOf(along, 1);
      return isWalkable(cells[y * box.width + x]!) && main.has(x - DX_BY_SIDE[side]!, y - DY_BY_SIDE[side]!);
    };
    const ways: Box[] = [];
    for (let along = 1; along < (side & 1 ? box.height : box.width) - 1; along++) {
      const first = along;
      while (isOpen(along)) along++;
      const length = along - first;
      const width = Math.max(0, ...widths.filter((each) => each <= length)) || length;
      if (length) ways.push(spanOf(first + ((length - width) >> 1), width));
    }
    return ways;
  });
}
