import { expect, test } from "vitest";
import { generate, openWorld } from "../../../src/index.ts";
import { seeds } from "../../support/recipes.ts";
import { areasOf, cellsOf, HAMLETS, nameAt, worldRecipe } from "./support.ts";

const lakeland = (town) =>
  worldRecipe({
    ...HAMLETS,
    size: "256x192",
    world: { sea: 0.45, island: 0, scale: 64, cliffs: 0 },
    towns: { hamlet: { ...HAMLETS.towns.hamlet, fewest: 2, most: 2, spacing: 70, ...town } },
  });

test("a road goes round the water between two towns, in regions too, or else the log names them", () => {
  const recipe = lakeland({ spacing: 110 });
  let detours = 0;
  for (const seed of seeds(8)) {
    const { level, report } = generate(recipe, { seed });
    const [floor] = level.floors;
    const wells = floor.structures.filter(({ prefab }) => prefab === "well");
    if (wells.length < 2) continue;
    const isPaved = (at) => ["road", "bridge", "ramp"].includes(floor.legend[floor.cells[at]].name);
    const roads = areasOf(floor, isPaved).numbers;
    const [a, b] = wells.map(({ x, y }) => roads[(y - 1) * floor.width + x]);
    expect(report.findings.some(({ rule }) => rule === "highway")).toBe(a !== b);
    const isFar = (value, key) => [1, -1].some((way) => wells.every((well) => way * (value - well[key]) > 32));
    const far = cellsOf({ ...floor, x: 0, y: 0 }).find(
      ([x, y]) => roads[y * floor.width + x] && (isFar(x, "x") || isFar(y, "y")),
    );
    if (!far) continue;
    detours++;
    const region = openWorld(recipe, { seed }).region({ x: far[0], y: far[1], width: 1, height: 1 });
    expect(nameAt(region.level.floors[0], 0, 0)).toBe(nameAt(floor, ...far));
  }
  expect(detours).toBeGreaterThan(0);
});

test("towns on different islands are named in the log", () => {
  const recipe = lakeland({ island: true, fewest: 3, most: 3 });
  const notes = seeds(3).flatMap((seed) =>
    generate(recipe, { seed }).report.findings.filter(({ rule }) => rule === "highway"),
  );
  expect(notes[0]).toMatchObject({
    severity: "note",
    message: expect.stringMatching(/^No highway joins \w+ \(hamlet-/),
  });
});
