import { FACINGS, type Orientation, orientBox, orientSide, type Point } from "../../../core/geometry.ts";
import { drawnThingsOf } from "../../../drawing/drawn-things.ts";
import { orientSketch } from "../../../drawing/stamp-sketch.ts";
import { DOOR, VOID } from "../../../level/cells.ts";
import { spansOfCells } from "../../../level/spans.ts";
import { UP } from "../blueprint.ts";
import type { Doorway, RoomLook } from "../plan.ts";
import { cellAt, cellsOf, isWalkable } from "./connectors.ts";
import { flood } from "./interior.ts";
import type { DrawnRoom } from "./rooms.ts";

/** Everything that laying a room on a floor needs, worked out for one orientation. */
export function looksOf(room: DrawnRoom, orientation: Orientation): RoomLook {
  const { drawn, sealed, start, properties } = room;
  const sketch = orientSketch(sealed, orientation);
  const reached = orientSketch({ ...sealed, cells: room.reached }, orientation).cells;
  const { width, cells } = sketch;
  const [floor, decorative, innerDoors]: [number[], number[], RoomLook["innerDoors"]] = [[], [], []];
  const seen = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isWalkable(cells[cell]!) || seen[cell]) continue;
    if (!reached[cell]) decorative.push(cell);
    else if (cells[cell] !== DOOR) floor.push(cell);
    else
      innerDoors.push(
        flood(sketch, cell, (type) => type === DOOR, seen).map((at) => [at % width, Math.floor(at / width)]),
      );
  }
  const doorways = room.connectors.map((connector): Doorway => {
    const shown = cellsOf(connector).map(([x, y]) => cellAt(drawn, x, y));
    const shownAsStairs = room.asset !== undefined && drawn.occupied[connector.y * drawn.width + connector.x] === 1;
    const drawnUsed = connector.side < UP ? shown.every((cell) => cell === DOOR) : shownAsStairs;
    const drawnSealed = shown.every((cell) => cell === DOOR || (cell !== VOID && !isWalkable(cell)));
    return { ...orientBox(connector, sealed, orientation), drawnUsed, drawnSealed };
  });
  const orientCell = (cell: Point): Point => {
    const { x, y } = orientBox({ x: cell.x, y: cell.y, width: 1, height: 1 }, sealed, orientation);
    return { x, y };
  };
  return {
    sketch: { ...sketch, markers: [] },
    spans: spansOfCells(floor, width),
    decorative: spansOfCells(decorative, width),
    doorways,
    innerDoors,
    things: drawnThingsOf(sketch, doorways, reached),
    middle: orientCell(room.middle),
    spawn: { ...orientCell(start), facing: FACINGS[orientSide(start.side, orientation)]! },
    asset: room.asset,
    ragged: cells.includes(VOID),
    note: room.rules.note,
    properties: Object.keys(properties).length ? properties : undefined,
  };
}
