import type { LayoutPass } from "../content/pass.ts";
import type { Facing, Size } from "../core/geometry.ts";
import { MAX_SIDE } from "../core/limits.ts";
import { streamFor } from "../core/random.ts";
import { FLOOR } from "../level/cells.ts";
import { createFloor, type Level } from "../level/level.ts";
import { findRooms } from "../pipeline/find-rooms/find-rooms.ts";
import { layFound } from "../pipeline/find-rooms/lay-found.ts";
import { pickStart } from "../pipeline/find-rooms/pick-start.ts";
import type { Job } from "../pipeline/pass.ts";

/** A floor of solid wall, for a game's layout to open. */
export interface Carver extends Size {
  /** Makes a cell floor. The outermost cells stay wall, and so does anything off the floor. */
  open(x: number, y: number): void;
  /** Opens a cell, and starts the player there. Without this call a start is chosen. */
  start(x: number, y: number, facing?: Facing): void;
}

const DEFAULT_SIZE: Size = { width: 80, height: 50 };
const MIN_SIDE = 3;

/** A layout from a function that opens cells. What it opens gets rooms and doors and is joined up, and every stage then runs on it. */
export function defineLayout(name: string, carve: (floor: Carver, job: Job) => void): LayoutPass<Size> {
  return {
    name,
    offers: { needsConnecting: true },
    plan(_, shared, planning) {
      shared.size ??= DEFAULT_SIZE;
      const { width, height } = shared.size;
      if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE)
        planning.refuse(
          ["size"],
          `${width}x${height} is outside the limits: each side is ${MIN_SIDE} to ${MAX_SIDE} cells`,
        );
      return { width, height };
    },
    run(draft, { width, height }, job) {
      const floor = createFloor({ width, height });
      const isInside = (x: number, y: number) =>
        Number.isInteger(x) && Number.isInteger(y) && x > 0 && y > 0 && x < width - 1 && y < height - 1;
      let start: Level["start"] = null;
      const open = (x: number, y: number) => {
        if (isInside(x, y)) floor.cells[y * width + x] = FLOOR;
      };
      const startAt = (x: number, y: number, facing: Facing = "south") => {
        if (!isInside(x, y)) throw new RangeError(`The start ${x},${y} is not inside a floor of ${width}x${height}.`);
        open(x, y);
        start = { floor: 0, x, y, facing };
      };
      carve({ width, height, open, start: startAt }, job);
      job.trace?.({ kind: "floor", floor: 0, width, height, cell: 0 });
      job.trace?.({ kind: "paint", floor: 0, x: 0, y: 0, width, height, cells: floor.cells.slice(), builder: name });
      layFound(floor, 0, findRooms(floor, { isTaken: (x, y) => start?.x === x && start.y === y }), job.trace);
      draft.layFloor(0, floor);
      start ??= pickStart(draft, 0, streamFor(job.seed, "start"));
      draft.setStart(start);
    },
  };
}
