import { expect, test } from "vitest";
import { streamFor } from "../../../src/core/random.ts";
import { generateEntrance } from "../../../src/project/entrance.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { openWorld } from "../../../src/recipe/world.ts";
import { memoryFiles, recipeFrom } from "../../support/recipes.ts";
import { cellsOf, HAMLETS, HOUSE, VILLAGE, worldRecipe } from "./support.ts";

/** What a floor holds of a box, all in the world's cells. */
function contentOf(floor, box) {
  const { origin, elevation } = floor.outdoors;
  const moved = (list) => list.map((each) => ({ ...each, x: each.x + origin.x, y: each.y + origin.y }));
  const overlaps = ({ x, y, width, height }) =>
    x < box.x + box.width && y < box.y + box.height && x + width > box.x && y + height > box.y;
  const under = (grid) =>
    cellsOf(box)
      .map(([x, y]) => grid[(y - origin.y) * floor.width + x - origin.x])
      .join();
  const doors = floor.doors.flatMap(({ id, cells }) => cells.map(([x, y]) => ({ id, x, y, width: 1, height: 1 })));
  const [things, structures, doorCells] = [floor.things, floor.structures, doors].map((list) =>
    moved(list).filter(overlaps),
  );
  return { cells: under(floor.cells), elevation: under(elevation), things, structures, doorCells };
}

test.each([
  [64, 1],
  [37, 4],
])(
  "chunks of %i, shuffled or each from a fresh world, equal the whole",
  (side, density) => {
    const prefabs = { ...VILLAGE, tower: { map: HOUSE, relations: "away tower within 70; near dock within 60" } };
    const recipe = worldRecipe({ size: "400x330", density, prefabs });
    const whole = generate(recipe, { seed: side }).level.floors[0];
    const boxes = [];
    for (let y = 0; y < 330; y += side)
      for (let x = 0; x < 400; x += side)
        boxes.push({ x, y, width: Math.min(side, 400 - x), height: Math.min(side, 330 - y) });
    const world = openWorld(recipe, { seed: side });
    let straddling = 0;
    for (const [i, box] of streamFor("order").shuffle(boxes).entries()) {
      const [floor] = (i % 15 ? world : openWorld(recipe, { seed: side })).region(box).level.floors;
      expect(contentOf(floor, box)).toEqual(contentOf(whole, box));
      straddling += floor.structures.filter(({ x, y }) => x < 0 || y < 0).length;
    }
    expect(straddling).toBeGreaterThan(3);
  },
  30_000,
);

test.each([
  ["for the whole map", { fewest: 5, most: 6 }],
  ["by area", { fewest: 1, fewestPerArea: 1, mostPerArea: 2 }],
  ["by the lottery", { weight: 40 }],
])(
  "with towns counted %s, shuffled chunks equal the whole",
  (_, counts) => {
    const tomb = { map: HOUSE, entrance: "below", fewestPerArea: 1, relations: "away hamlet within 20" };
    const prefabs = { ...VILLAGE, ...HAMLETS.prefabs, tomb };
    const towns = { hamlet: { ...HAMLETS.towns.hamlet, ...counts, names: ["Ash", "Elm"] } };
    const recipe = worldRecipe({ size: "400x300", density: 2, prefabs, towns });
    const whole = generate(recipe).level.floors[0];
    const boxes = cellsOf({ x: 0, y: 0, width: 8, height: 6 }).map(([x, y]) => ({
      x: 50 * x,
      y: 50 * y,
      width: 50,
      height: 50,
    }));
    const world = openWorld(recipe);
    expect(whole.towns.length).toBeGreaterThan(4);
    for (const [i, box] of streamFor("order").shuffle(boxes).entries()) {
      const [floor] = (i % 8 ? world : openWorld(recipe)).region(box).level.floors;
      expect(contentOf(floor, box)).toEqual(contentOf(whole, box));
      for (const town of floor.towns ?? [])
        expect(whole.towns).toContainEqual({ ...town, x: town.x + box.x, y: town.y + box.y });
    }
  },
  30_000,
);

test("the largest world is streamed, and is not made whole", () => {
  const recipe = worldRecipe({ size: "16384x16384", prefabs: VILLAGE });
  expect(generate(recipe).report.findings[0].message).toContain("--region");
  const world = openWorld(recipe);
  const box = { x: world.start.x - 8, y: world.start.y - 8, width: 64, height: 64 };
  const { ok, level } = world.region(box);
  expect([ok, level.start.x, level.start.y]).toEqual([true, 8, 8]);
  const wider = world.region({ x: box.x - 100, y: box.y - 100, width: 300, height: 300 }).level.floors[0];
  expect(contentOf(level.floors[0], box)).toEqual(contentOf(wider, box));
  expect(() => world.region({ ...box, x: 16380 })).toThrow("does not lie within the 16384x16384 world");
}, 30_000);

test("each entrance has a seed of its own, and one call makes its level", async () => {
  const files = { "below/cave.yaml": "layout: world\nsize: 40x40" };
  const yaml = `layout: world\nsize: 96x96\nprefabs:\n  crypt: { fewest: 2, entrance: below/cave.yaml, map: "#+#" }`;
  const [first, second] = generate(await recipeFrom(yaml, files)).level.floors[0].structures;
  expect(first.entrance.seed).not.toBe(second.entrance.seed);
  const { level } = await generateEntrance(first, memoryFiles(files));
  expect(level.source).toMatchObject({ recipe: "below/cave.yaml", seed: first.entrance.seed });
});
