import { describe, expect, it } from "vitest";
import { CellBits } from "../../src/grid/cell-bits.ts";
import { Regions } from "../../src/grid/regions.ts";
import { defineRecipe, generate } from "../../src/index.ts";
import { hasGateFields } from "../../src/level/gates.ts";
import { areaOf, boundsOf } from "../../src/level/spans.ts";

const MIX = { cave: 5, burrow: 5, collapse: 5, store: 5 };

describe("rough kinds", () => {
  it.each([{ extends: "great-halls" }, { extends: "mines" }, { layout: "floorplan" }])(
    "are hollows with no plain door on %j",
    (base) => {
      const recipe = defineRecipe({ ...base, mix: MIX, locks: { count: 2 } });
      let [hollows, boxes] = [0, 0];
      for (let seed = 0; seed < 6; seed++) {
        const [floor] = generate(recipe, { seed }).level.floors;
        const plain = floor.doors
          .filter((door) => door.key === null && !hasGateFields(door))
          .flatMap(({ cells }) => cells);
        expect(floor.doors.some(({ key }) => key !== null)).toBe(true);
        for (const { spans } of floor.rooms.filter(({ rough }) => rough)) {
          const cells = new CellBits(floor.width, floor.height).setSpans(spans);
          const { width, height } = boundsOf(spans);
          expect(new Regions(cells).count).toBe(1);
          expect(plain.filter(([x, y]) => cells.sidesAt(x, y) !== 0)).toEqual([]);
          if (areaOf(spans) === width * height) boxes++;
          else hollows++;
        }
      }
      expect(hollows).toBeGreaterThan(20);
      expect(boxes / hollows).toBeLessThan(0.03);
    },
  );

  it("leave a drawn room its walls and its door", () => {
    const map = [
      "###############",
      ...Array(2).fill("#......#......#"),
      "#@.....+......#",
      ...Array(2).fill("#......#......#"),
      "###############",
    ].join("\n");
    const [bare, rough] = [{}, { mix: { cave: 1 } }].map(
      (more) => generate(defineRecipe({ layout: "drawn", drawn: { map }, ...more })).level.floors[0],
    );
    expect(rough.rooms.map(({ kind }) => kind)).toContain("cave");
    expect(rough.cells).toEqual(bare.cells);
  });
});
