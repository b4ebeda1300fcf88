import { holds } from "../../../core/boxes.ts";
import { FACINGS, type Orientation, orientBox, orientSide } from "../../../core/geometry.ts";
import { orientCell, orientGrid } from "../../../drawing/orient-sketch.ts";
import { prefabOf } from "../../../drawing/prefab.ts";
import { DOOR, VOID } from "../../../level/cells.ts";
import { spansOfCells } from "../../../level/spans.ts";
import { UP } from "../blueprint.ts";
import type { Doorway, RoomLook } from "../plan.ts";
import { orientedGateOf } from "./connector-gates.ts";
import { cellsOf, isWalkable } from "./connectors.ts";
import type { DrawnRoom } from "./rooms.ts";

/** Everything that laying a room on a floor needs, worked out for one orientation. */
export function looksOf(room: DrawnRoom, orientation: Orientation): RoomLook {
  const { drawn, sealed, start, properties } = room;
  const shown = drawn.shown ?? drawn.cells;
  const doorways = room.connectors.map((connector): Doorway => {
    const cells = cellsOf(connector).map(([x, y]) => y * drawn.width + x);
    const isShut = (cell: number) => shown[cell] !== VOID && !isWalkable(shown[cell]!);
    const isDoorway = (cell: number) =>
      !isShut(cell) && (room.short ? shown[cell] !== VOID : drawn.cells[cell] === DOOR);
    const shownAsStairs =
      room.asset !== undefined &&
      drawn.occupied[cells[0]!] === 1 &&
      !drawn.markers.some((each) => each.unseen && holds(each, connector.x, connector.y));
    const drawnUsed = connector.side < UP ? cells.every(isDoorway) : shownAsStairs;
    const drawnSealed = cells.every((cell) => shown[cell] === DOOR || isShut(cell));
    const gate = orientedGateOf(connector.rules, orientation);
    const more = { ...(gate && { gate }), ...(connector.rules.pit && { pit: true }) };
    return { ...orientBox(connector, sealed, orientation), drawnUsed, drawnSealed, ...more };
  });
  const reached = orientGrid(room.reached, sealed, orientation);
  const { turn, mirror } = orientation;
  const prefab = prefabOf(sealed, { turn, mirror, asset: room.asset, taken: doorways, reached });
  const { width, cells } = prefab;
  const floor: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (reached[cell] && cells[cell] !== DOOR) floor.push(cell);
  return {
    ...prefab,
    spans: spansOfCells(floor, width),
    doorways,
    short: room.short,
    middle: orientCell(room.middle, sealed, orientation),
    spawn: { ...orientCell(start, sealed, orientation), facing: FACINGS[orientSide(start.side, orientation)]! },
    ragged: cells.includes(VOID),
    note: room.rules.note,
    properties: Object.keys(properties).length ? properties : undefined,
  };
}
