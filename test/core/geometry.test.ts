import { expect, test } from "vitest";
import { DX_BY_SIDE, DY_BY_SIDE, orientBox, orientSide } from "../../src/core/geometry.ts";

const frame = { width: 7, height: 4 };
const cell = (x, y) => ({ x, y, width: 1, height: 1 });

test("a quarter turn takes the north-west corner to the north-east", () => {
  expect(orientBox(cell(0, 0), frame, { turn: 1, mirror: false })).toEqual(cell(3, 0));
});

test("a cell's neighbour on a side stays its neighbour on the oriented side", () => {
  for (let state = 0; state < 32; state++) {
    const orientation = { turn: state & 3, mirror: Boolean(state & 4) };
    const side = state >> 3;
    const from = orientBox(cell(2, 1), frame, orientation);
    const to = orientBox(cell(2 + DX_BY_SIDE[side], 1 + DY_BY_SIDE[side]), frame, orientation);
    const oriented = orientSide(side, orientation);
    expect(to).toEqual(cell(from.x + DX_BY_SIDE[oriented], from.y + DY_BY_SIDE[oriented]));
  }
});
