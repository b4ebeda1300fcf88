import { expect, test } from "vitest";
import { leapThrough } from "../../src/core/leap.ts";

const visits = (count, length = count) => Array.from({ length }, (_, nth) => (nth * leapThrough(count)) % count);

test("leaps visit every index once", () => {
  for (let count = 0; count <= 300; count++) expect(new Set(visits(count)).size).toBe(count);
});

test("the first dozen reach every quarter of the list", () => {
  for (let count = 12; count <= 3000; count++)
    expect(new Set(visits(count, 12).map((at) => Math.floor((4 * at) / count))).size, `of ${count}`).toBe(4);
});
