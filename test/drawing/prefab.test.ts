import { expect, test } from "vitest";
import { orientationsOf, prefabOf } from "../../src/drawing/prefab.ts";
import { stampPrefab } from "../../src/drawing/stamp-prefab.ts";
import { readTextMap } from "../../src/drawing/text-map.ts";
import { DOOR, FLOOR } from "../../src/level/cells.ts";
import { createFloor } from "../../src/level/level.ts";
import { KEEP_TERRAIN } from "../../src/pipeline/guards.ts";

const ALL = orientationsOf({ turn: true, mirror: true });

function den() {
  const sketch = readTextMap("#++###\n#..+.#\n#..###\n####");
  sketch.markers.push({ type: "chest", name: "", x: 1, y: 2, width: 2, height: 1, properties: {} });
  return sketch;
}

test.each(ALL)("a stamped prefab's cells, guards, doors and things agree: %o", (orientation) => {
  const floor = createFloor({ width: 12, height: 12 });
  const guards = new Uint8Array(144);
  const stamping = { x: 3, y: 2, owner: "vault", roomAt: () => "den" };
  stampPrefab(floor, prefabOf(den(), { ...orientation, asset: 4 }), stamping, guards);
  const doorCells = floor.doors.flatMap(({ cells }) => cells.map(([x, y]) => floor.cells[y * 12 + x]));
  expect(doorCells).toEqual([DOOR, DOOR, DOOR]);
  expect(floor.doors.map(({ id }) => id)).toEqual(["vault/door-1", "vault/door-2"]);
  expect(guards.filter((guard) => guard & KEEP_TERRAIN)).toHaveLength(22);
  expect(floor.things).toMatchObject([{ id: "den/marker-1", type: "chest", room: "den", contents: [] }]);
  const { x, y, width, height } = floor.things[0];
  expect([floor.cells[y * 12 + x], floor.cells[(y + height - 1) * 12 + x + width - 1]]).toEqual([FLOOR, FLOOR]);
  expect(floor.stamps).toEqual([{ asset: 4, of: "vault", x: 3, y: 2, ...orientation }]);
});

test("doors, things and sealed cells are clipped to the floor, and no two stamps share anything", () => {
  const reached = den().cells.map((_, cell) => Number(cell !== 10));
  const prefab = prefabOf(den(), { reached });
  const floor = createFloor({ width: 8, height: 4 });
  stampPrefab(floor, prefab, { x: 4, y: 0, owner: "east" });
  stampPrefab(floor, prefab, { x: -2, y: 0, owner: "west" });
  expect(floor.doors.map(({ cells }) => cells.join(" "))).toEqual(["5,0 6,0", "7,1", "0,0", "1,1"]);
  expect(floor.things.map(({ x, width }) => `${x}+${width}`)).toEqual(["5+2", "0+1"]);
  expect(floor.decorative).toEqual([[1, 2, 2]]);
  expect(floor.things[0].contents).not.toBe(floor.things[1].contents);
  expect(floor.stamps).toEqual([]);
});
