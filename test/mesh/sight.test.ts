import { expect, test } from "vitest";
import { zonesSeen } from "../../studio/walk/sight.ts";

/** Digits are zones, and D is a shut door of zone 0. */
function seenIn(rows, x, z) {
  const cells = [...rows.join("")];
  const zoneByCell = Int32Array.from(cells, (cell) => (cell === "#" ? -1 : Number(cell) || 0));
  return zonesSeen({ zoneByCell, width: rows[0].length }, x, z, new Set([cells.indexOf("D")]));
}

test("sight passes the worn edge of a rock, but no wall and no shut door", () => {
  expect(seenIn(["###########", "#000#00001#", "#000000####", "###########"], 1.5, 1.9)).toEqual([0, 1]);
  expect(seenIn(["#########", "#000#111#", "#000D111#", "#000#111#", "#########"], 1.5, 1.9)).toEqual([0]);
});
