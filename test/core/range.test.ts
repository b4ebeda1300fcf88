import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRange, parseRange, UNLIMITED } from "../../src/core/range.ts";

test.each([
  [3, 3, 3],
  ["2-5", 2, 5],
  [" 2 – 5 ", 2, 5],
  ["2 TO 5", 2, 5],
  ["2+", 2, UNLIMITED],
  [">=2", 2, UNLIMITED],
  ["> 2", 3, UNLIMITED],
  ["<=5", 0, 5],
  ["<5", 0, 4],
])("%s is a range", (written, min, max) => {
  expect(parseRange(written)).toEqual({ min, max });
});

test.each([
  ["5-2", /empty/],
  ["<0", /empty/],
  ["1.5", /whole/],
  ["-1", /not a range/],
  [">2+", /not a range/],
  ["99999999999", /too large/],
  ["", /quotes/],
])("%s is refused", (written, reason) => {
  expect(parseRange(written)).toMatch(reason);
});

test("any text gives a reason, or a range that reads back the same", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0129.-+<>= to"), maxLength: 8 });
  const property = fc.property(text, (written) => {
    const range = parseRange(written);
    if (typeof range === "string") expect(range).toMatch(/range|empty|large|whole/);
    else expect(parseRange(formatRange(range))).toEqual(range);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
