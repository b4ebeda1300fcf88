import { holds } from "../../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE } from "../../core/geometry.ts";
import type { Cut } from "../../drawing/cut-walls.ts";
import { DOOR } from "../../level/cells.ts";
import { isSouthward } from "../../level/doorways.ts";
import type { FloorLookup } from "../../level/floor-lookup.ts";

/** Those of a stamp's openings that are ways through its wall. A secret door must leave the wall looking whole. */
export function cutsOf(lookup: FloorLookup, openings: Box[], covered: Box): Cut[] {
  const { floor } = lookup;
  if (floor.outdoors) return [];
  const isOwnFloor = (x: number, y: number) =>
    holds(covered, x, y) &&
    lookup.typeAt({ x, y })?.walkable &&
    floor.cells[lookup.cellOf({ x, y })] !== DOOR &&
    !openings.some((opening) => holds(opening, x, y));
  return openings.flatMap((box) => {
    const door = lookup.doorAt(box);
    const southward = isSouthward(floor, box);
    if (!door || door.secret || (southward ? box.height : box.width) > 1) return [];
    const side = (southward ? [0, 2] : [1, 3]).find((out) =>
      isOwnFloor(box.x - DX_BY_SIDE[out]!, box.y - DY_BY_SIDE[out]!),
    );
    return side === undefined ? [] : { ...box, x: box.x - covered.x, y: box.y - covered.y, side };
  });
}
