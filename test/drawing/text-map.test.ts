import fc from "fast-check";
import { expect, test } from "vitest";
import { describeFault, readTextMap } from "../../src/drawing/text-map.ts";
import { DOOR, FLOOR, VOID, WALL } from "../../src/level/cells.ts";

test("a short row is outside the room, and @ is a floor with a spawn point", () => {
  const sketch = readTextMap("#+#\n#@\n");
  expect([...sketch.cells]).toEqual([WALL, DOOR, WALL, WALL, FLOOR, VOID]);
  expect(sketch.markers).toMatchObject([{ type: "spawn", x: 1, y: 1 }]);
});

test("line ends, blank rows, trailing spaces and a common margin change nothing", () => {
  expect(readTextMap("\r\n   #+#  \r\n  ##.#\r\n\r\n")).toEqual(readTextMap(" #+#\n##.#"));
});

test("an unknown character is named with its place", () => {
  expect(describeFault(readTextMap("###\n#x#"))).toMatch(/row 2, column 2 holds "x"/);
  expect(describeFault(readTextMap("###\n\t#"))).toMatch(/a tab/);
});

test("any text gives a reason or a whole sketch", () => {
  const text = fc.string({ unit: fc.constantFrom(..."##..+@=O  \n\n\r\t😀"), maxLength: 30 });
  const property = fc.property(text, (written) => {
    const sketch = readTextMap(written);
    if ("reason" in sketch) expect(describeFault(sketch)).toMatch(/^row \d+, column \d+/);
    else expect(sketch.cells).toHaveLength(sketch.width * sketch.height);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
