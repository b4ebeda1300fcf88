// Where a gate can stand in open country: across a bridge, in a pass, or in a wall across a neck of land.
import type { Box } from "../../core/geometry.ts";
import type { CellBits } from "../../grid/cell-bits.ts";
import type { Floor } from "../../level/level.ts";
import { findThresholds } from "../../pipeline/area-thresholds.ts";
import type { LocksPlan } from "./plan.ts";
import { findNecks } from "./walls.ts";

const CROSSINGS = ["bridge", "deck", "ramp"];

/** A long wall is built only for a recipe that asks for a share of the land. */
const LONGEST_WALL = { usual: 24, forShare: 96 };

export function findCountryGates(floor: Floor, open: CellBits, passage: CellBits, { share }: LocksPlan): Box[] {
  const crossings = findCrossings(floor, open, passage.copy());
  return crossings.concat(findNecks(floor, passage, crossings, share ? LONGEST_WALL.forShare : LONGEST_WALL.usual));
}

/** A gap between two houses is no place for a gate. */
function findCrossings(floor: Floor, open: CellBits, passage: CellBits): Box[] {
  const { width, height, cells, legend } = floor;
  const nameAt = (x: number, y: number) =>
    x < 0 || y < 0 || x >= width || y >= height ? "" : legend[cells[y * width + x]!]!.name;
  return findThresholds(floor, open, passage).filter(
    ({ x, y, width: across, height: down }) =>
      CROSSINGS.includes(nameAt(x + (across >> 1), y + (down >> 1))) ||
      (down === 1 && nameAt(x - 1, y) === "cliff" && nameAt(x + across, y) === "cliff") ||
      (across === 1 && nameAt(x, y - 1) === "cliff" && nameAt(x, y + down) === "cliff"),
  );
}
