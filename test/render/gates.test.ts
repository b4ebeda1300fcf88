import { expect, test } from "vitest";
import { WALL } from "../../src/level/cells.ts";
import { renderFloor } from "../../src/render/index.ts";
import { EVERY_GATE, hallOfGates } from "../support/gated.ts";

const pixelsOf = async (level, options) =>
  Buffer.from((await renderFloor(level, 0, options)).pixels).toString("base64");

test.each([false, true])(
  "each gate looks unlike the others, and unlike itself facing back (turned: %s)",
  async (turned) => {
    const gates = [...EVERY_GATE, {}, { opensFrom: "away" }, { oneWay: "toward" }];
    const box = { ...(turned ? { x: 4, y: 2 } : { x: 2, y: 4 }), width: 1, height: 1 };
    const looks = await Promise.all(gates.map((gate) => pixelsOf(hallOfGates([gate], { turned }), { box })));
    expect(new Set(looks).size).toBe(gates.length);
  },
);

test.each([false, true])("a secret door is its wall to the pixel, but for the overlay (turned: %s)", async (turned) => {
  const [secret, walled] = [0, 1].map(() => hallOfGates([{ secret: true }], { turned, wide: 2 }));
  const [floor] = walled.floors;
  for (const [x, y] of floor.doors.pop().cells) floor.cells[y * floor.width + x] = WALL;
  expect((await pixelsOf(secret, { lighting: true })) === (await pixelsOf(walled, { lighting: true }))).toBe(true);
  expect((await pixelsOf(secret, { gates: true })) === (await pixelsOf(walled, { gates: true }))).toBe(false);
});
