import fc from "fast-check";
import { expect, test } from "vitest";
import { CellBits } from "../../src/grid/cell-bits.ts";
import { dilated } from "../../src/grid/reshape.ts";
import { ALL_ROUND, anyRows, bitsOf, mapRows, pointsOf, randomRows, SIDES, sizeOf, spansOf } from "./reference.ts";

const forAll = (other, check) => fc.assert(fc.property(anyRows, other, check), { seed: 1 });
/** Word for word, so that a stray bit past the end of a row shows. */
const expectCells = (bits, rows) => expect(bits.words.join()).toBe(bitsOf(rows).words.join());

test("a set holds, counts and lists its cells, and nothing off the grid", () => {
  forAll(fc.integer({ min: 1, max: 70 }), (rows, far) => {
    const bits = bitsOf(rows);
    const { width, height } = bits;
    expect(mapRows(rows, (x, y) => bits.has(x, y))).toEqual(rows);
    expect(bits.count()).toBe(pointsOf(rows).length);
    expect(bits.spans()).toEqual(spansOf(rows));
    const visited = [];
    bits.forEach((x, y) => {
      visited.push({ x, y });
    });
    expect(visited).toEqual(pointsOf(rows));
    const outside = [bits.has(-far, 1), bits.has(width - 1 + far, 0), bits.has(0, -far), bits.has(0, height - 1 + far)];
    expect(outside).not.toContain(true);
  });
});

test("a table of types picks the same cells as a test", () => {
  forAll(fc.nat(), (rows, shift) => {
    const cells = Uint8Array.from(rows.flat(), (isIn, cell) => 2 * ((cell + shift) % 2) + Number(isIn));
    expectCells(CellBits.ofTypes({ ...sizeOf(rows), cells }, Uint8Array.of(0, 1, 0, 1)), rows);
  });
});

test("sets combine cell by cell, and a copy is its own", () => {
  forAll(fc.nat(), (rows, seed) => {
    const one = bitsOf(rows);
    const others = randomRows(one.width, one.height, 0.5, seed);
    const other = bitsOf(others);
    const both = (rule) => mapRows(rows, (x, y, isIn) => rule(isIn, others[y][x]));
    expectCells(
      one.copy().unite(other),
      both((a, b) => a || b),
    );
    expectCells(
      one.copy().setSpans(other.spans()),
      both((a, b) => a || b),
    );
    expectCells(
      one.copy().intersect(other),
      both((a, b) => a && b),
    );
    expectCells(
      one.copy().subtract(other),
      both((a, b) => a && !b),
    );
    expectCells(
      one.copy().setSpans(other.spans(), false),
      both((a, b) => a && !b),
    );
    expectCells(
      one.copy().invert(),
      both((a) => !a),
    );
    expectCells(one, rows);
  });
});

test("a box is clipped to the grid", () => {
  const within = (min, max) => fc.integer({ min, max });
  const boxes = fc.record({ x: within(-40, 80), y: within(-3, 9), width: within(0, 110), height: within(0, 12) });
  forAll(fc.tuple(boxes, fc.boolean()), (rows, [box, isIn]) => {
    const covers = (x, y) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
    expectCells(
      bitsOf(rows).setBox(box, isIn),
      mapRows(rows, (x, y, was) => (covers(x, y) ? isIn : was)),
    );
  });
});

test("dilating looks at each cell's neighbours", () => {
  forAll(fc.boolean(), (rows, diagonal) => {
    const around = (x, y) => [[0, 0], ...(diagonal ? ALL_ROUND : SIDES)].map(([dx, dy]) => rows[y + dy]?.[x + dx]);
    expectCells(
      dilated(bitsOf(rows), diagonal),
      mapRows(rows, (x, y) => around(x, y).some(Boolean)),
    );
  });
});
