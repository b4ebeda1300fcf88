import { expect, test } from "vitest";
import { fromLevelFile, generate, openWorld, toLevelFile } from "../../../src/index.ts";
import { verify } from "../../../src/play/index.ts";
import { generateEntrance, openDungeons } from "../../../src/project/entrance.ts";
import { openRecipe } from "../../../src/project/load/load.ts";
import { memoryFiles } from "../../support/recipes.ts";
import { HOUSE, worldRecipe } from "./support.ts";

const way = (settings) => ({ map: HOUSE, fewest: 1, most: 1, entrance: "offices", ...settings });
const prefabs = {
  barrow: way({ entranceHolds: "moon, star" }),
  tower: way({ entranceNeeds: "moon", entranceHolds: ["sun"] }),
  vault: way({ entranceNeeds: ["sun", "star"] }),
};
const recipe = worldRecipe({ prefabs });
const { ok, level } = generate(recipe, { seed: 2 });
const structureOf = ({ floors }, id) => floors[0].structures.find(({ prefab }) => prefab === id);
const errorsOf = (saved) => verify(fromLevelFile(saved)).findings.filter(({ severity }) => severity === "error");
const savedCopy = (of) => JSON.parse(JSON.stringify(toLevelFile(of)));

test.each(["offices", "caverns", "depths"])(
  "the dungeon %s holds what its entrance says, by its goal",
  async (name) => {
    const barrow = structureOf(level, "barrow");
    const below = await generateEntrance(
      { ...barrow, entrance: { ...barrow.entrance, recipe: name } },
      memoryFiles({}),
    );
    const { floors, goal } = below.level;
    const prizes = floors[goal.floor].things.filter(({ type }) => type === "prize");
    expect(prizes.flatMap(({ contents }) => contents)).toEqual(["moon", "star"]);
    expect(verify(below.level).ok).toBe(true);
  },
);

test("the order is proved again on a saved world", () => {
  const saved = savedCopy(level);
  expect([ok, saved.version, errorsOf(saved)]).toEqual([true, 2, []]);
  structureOf(saved, "barrow").entrance.needs = ["sun"];
  expect(errorsOf(saved).map(({ rule }) => rule)).toEqual(["entrance", "entrance", "entrance"]);
  structureOf(saved, "barrow").entrance = undefined;
  expect(errorsOf(saved).some(({ message }) => message.includes("needs moon, which no dungeon holds"))).toBe(true);
});

test("a region is not blamed for a dungeon that lies beyond it", () => {
  const world = openWorld(recipe, { seed: 2 });
  const saved = savedCopy(world.region({ x: 0, y: 0, width: 160, height: 127 }).level);
  structureOf(saved, "barrow").entrance = undefined;
  expect(errorsOf(saved)).toEqual([]);
});

test.each([
  [{ barrow: way({ entranceNeeds: "sun", entranceHolds: "moon, star" }) }, "cannot be entered first"],
  [{ barrow: way({}) }, "tower needs moon, which no prefab has"],
  [{ barrow: way({ entranceHolds: "moon, star", enabled: false }) }, "is never placed"],
  [{ shed: { map: HOUSE, entranceHolds: "moon" } }, "shed has no entrance"],
])("an order that could never be played is refused when the recipe is checked", (changes, message) => {
  expect(() => worldRecipe({ prefabs: { ...prefabs, ...changes } })).toThrow(message);
});

test("a world's dungeons are loaded as they will be played, and a fault names the entrance", async () => {
  const worldOver = (dungeon) =>
    JSON.stringify({ layout: "world", prefabs: { barrow: way({ entrance: dungeon, entranceHolds: "moon" }) } });
  const files = memoryFiles({
    "top.yaml": worldOver("middle.yaml"),
    "middle.yaml": worldOver("bottom.yaml"),
    "bottom.yaml": "layout: cave\nsize: huge",
    "sound.yaml": worldOver("offices"),
  });
  const dungeonsOf = async (path) => openDungeons(await openRecipe(path, files), files);
  expect((await dungeonsOf("sound.yaml")).map(({ recipe }) => recipe.set)).toEqual([["holds.moon=1"]]);
  await expect(dungeonsOf("top.yaml")).rejects.toThrow(/middle.yaml.*below barrow, holding moon,.*\n.*bottom.yaml:2/);
});
