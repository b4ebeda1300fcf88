// Where a gate can stand in open country: across a bridge, or in a pass.
import type { Box } from "../../core/geometry.ts";
import type { CellBits } from "../../grid/cell-bits.ts";
import type { Floor } from "../../level/level.ts";
import { findThresholds } from "../../pipeline/area-thresholds.ts";

const CROSSINGS = ["bridge", "deck", "ramp"];

/** A gap between two houses, or between two ponds, is no place for a gate. */
export function findCrossings(floor: Floor, open: CellBits, passage: CellBits): Box[] {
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
