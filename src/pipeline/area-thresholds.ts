import type { Box } from "../core/geometry.ts";
import type { CellBits } from "../grid/cell-bits.ts";
import { COLUMN } from "../level/cells.ts";
import type { Floor } from "../level/level.ts";

/** A wider passage is a hall, and no door spans it. */
const WIDEST = 9;

/**
 * Where a door could be set: straight lines from wall to wall, one for each stretch of passage, at its narrowest. No
 * two touch. `open` is where a player can stand, and `passage` the cells that may become a door; it is used up.
 */
export function findThresholds(floor: Floor, open: CellBits, passage: CellBits): Box[] {
  const { width, height, cells, legend } = floor;
  const isJambByType = legend.map(({ walkable }, type) => !walkable && type !== COLUMN);
  const isJamb = (x: number, y: number) =>
    x < 0 || y < 0 || x >= width || y >= height || isJambByType[cells[y * width + x]!]!;

  const rows: Box[] = [];
  const columns: Box[] = [];
  passage.forEachSpan((y, first, last) => {
    if (last - first < WIDEST && isJamb(first - 1, y) && isJamb(last + 1, y))
      rows.push({ x: first, y, width: last - first + 1, height: 1 });
    for (let x = first; x <= last; x++) {
      if (y > 0 && !isJambByType[cells[(y - 1) * width + x]!]) continue;
      let length = 1;
      while (length < WIDEST && passage.has(x, y + length)) length++;
      if (isJamb(x, y + length)) columns.push({ x, y, width: 1, height: length });
    }
  });

  const lengthByCell = new Uint8Array(cells.length);
  const found = narrowestOf(rows, 0, 1, open, lengthByCell);
  for (const { x, y, width } of found) passage.setBox({ x: x - 1, y: y - 1, width: width + 2, height: 3 }, false);
  const isLeft = ({ x, y, height }: Box) => {
    for (let row = y; row < y + height; row++) if (!passage.has(x, row)) return false;
    return true;
  };
  return found.concat(narrowestOf(columns.filter(isLeft), 1, 0, open, lengthByCell.fill(0)));
}

/** Of lines that are crossed by the step `dx`, `dy`: those that lead somewhere, and have no narrower one beside them. */
function narrowestOf(lines: Box[], dx: number, dy: number, open: CellBits, lengthByCell: Uint8Array): Box[] {
  const along = dy + dx * open.width;
  const across = dx + dy * open.width;
  const crossed = lines.filter(({ x, y, width, height }) => {
    const length = width * height;
    let lanes = 0;
    for (let i = 0, atX = x, atY = y; i < length; i++, atX += dy, atY += dx)
      if (open.has(atX - dx, atY - dy) && open.has(atX + dx, atY + dy)) lanes++;
    if (2 * lanes < length) return false;
    for (let i = 0; i < length; i++) lengthByCell[y * open.width + x + i * along] = length;
    return true;
  });
  return crossed.filter(({ x, y, width, height }) => {
    const length = width * height;
    for (let i = 0, cell = y * open.width + x; i < length; i++, cell += along) {
      const before = lengthByCell[cell - across]!;
      const after = lengthByCell[cell + across]!;
      if ((before > 0 && before <= length) || (after > 0 && after < length)) return false;
    }
    return true;
  });
}
