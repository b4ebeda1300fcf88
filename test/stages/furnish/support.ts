import { emptyReport } from "../../../src/core/report.ts";
import { DOOR, FLOOR } from "../../../src/level/cells.ts";
import { createFloor, createLevel, createRoom } from "../../../src/level/level.ts";
import { spansOfCells } from "../../../src/level/spans.ts";
import { Draft } from "../../../src/pipeline/draft.ts";
import { defineRecipe } from "../../../src/recipe/define.ts";
import furnish from "../../../src/stages/furnish/stage.ts";
import populate from "../../../src/stages/populate/stage.ts";

/** A room of this many cells, with a door in the middle of one wall. */
export function box(width, height, doorSide = "south") {
  const rows = Array.from({ length: height + 2 }, (_, y) =>
    y % (height + 1) ? ["#", ...".".repeat(width), "#"] : [..."#".repeat(width + 2)],
  );
  const [x, y] = [(width + 1) >> 1, (height + 1) >> 1];
  const [doorX, doorY] = { north: [x, 0], south: [x, height + 1], west: [0, y], east: [width + 1, y] }[doorSide];
  rows[doorY][doorX] = "+";
  return rows.map((row) => row.join(""));
}

/** One room (`.`), with its doors (`+`) and any corridor (`,`). The start is on the first door. */
export function draftOf(rows, kind = null) {
  const floor = createFloor({ width: rows[0].length, height: rows.length });
  const inside = [];
  for (const [cell, symbol] of [...rows.join("")].entries()) {
    if (symbol === "#") continue;
    floor.cells[cell] = symbol === "+" ? DOOR : FLOOR;
    if (symbol === ".") inside.push(cell);
    const at = [cell % floor.width, Math.floor(cell / floor.width)];
    if (symbol === "+") floor.doors.push({ id: `door-${cell}`, cells: [at], key: null });
  }
  floor.rooms.push({ ...createRoom("room-1", spansOfCells(inside, floor.width)), kind });
  const level = createLevel([floor]);
  const [x, y] = floor.doors[0].cells[0];
  level.start = { floor: 0, x, y, facing: "north" };
  return new Draft(level);
}

export const plansOf = (settings) => defineRecipe({ layout: "floorplan", size: "80x50", ...settings }).plans;

export function dress(draft, plans, seed = 1, trace = undefined) {
  const job = { seed: String(seed), report: emptyReport(), trace };
  if (plans.furnish) furnish(draft, plans.furnish, job);
  if (plans.populate) populate(draft, plans.populate, job);
  return { things: draft.level.floors[0].things, report: job.report };
}

export function cellsOf({ x, y, width, height }) {
  return Array.from({ length: width * height }, (_, at) => [x + (at % width), y + Math.floor(at / width)]);
}

/** The rows, with the first letter of each thing's variant on the cells that it covers. */
export function drawn(rows, things) {
  const grid = rows.map((row) => [...row]);
  for (const thing of things) for (const [x, y] of cellsOf(thing)) grid[y][x] = thing.variant[0];
  return grid.map((row) => row.join(""));
}
