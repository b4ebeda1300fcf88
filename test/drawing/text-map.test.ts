import fc from "fast-check";
import { expect, test } from "vitest";
import { sketchOfText } from "../../src/drawing/text-map.ts";
import { DOOR, FLOOR, VOID, WALL } from "../../src/level/cells.ts";

test("a short row is outside the room, and @ is a floor with a spawn point", () => {
  const sketch = sketchOfText("#+#\n#@\n");
  expect([...sketch.cells]).toEqual([WALL, DOOR, WALL, WALL, FLOOR, VOID]);
  expect(sketch.markers).toMatchObject([{ type: "spawn", x: 1, y: 1 }]);
});

test("line ends, blank rows, trailing spaces and a common margin change nothing", () => {
  expect(sketchOfText("\r\n   #+#  \r\n  ##.#\r\n\r\n")).toEqual(sketchOfText(" #+#\n##.#"));
});

test("an unknown character is named with its place", () => {
  expect(sketchOfText("###\n#x#")).toMatch(/row 2, column 2 holds "x"/);
  expect(sketchOfText("###\n\t#")).toMatch(/a tab/);
});

test("any text gives a reason or a whole sketch", () => {
  const text = fc.string({ unit: fc.constantFrom(..."##..+@=O  \n\n\r\t😀"), maxLength: 30 });
  const property = fc.property(text, (written) => {
    const sketch = sketchOfText(written);
    if (typeof sketch === "string") expect(sketch).toMatch(/^row \d+, column \d+/);
    else expect(sketch.cells).toHaveLength(sketch.width * sketch.height);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
