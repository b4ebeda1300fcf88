import { expect, test } from "vitest";
import { fromLevelFile, generate, openWorld, toLevelFile } from "../../../src/index.ts";
import { verify } from "../../../src/play/index.ts";
import { recipeFrom, seeds } from "../../support/recipes.ts";
import { TILES_PNG, tmx } from "./drawn.ts";
import { HAMLETS, HOUSE, worldOf, worldRecipe } from "./support.ts";

const HOME = "######\n#.@..#\n#....#\n##+###";
const notesOf = (settings) => worldRecipe(settings).doubts.map(({ message }) => message);

test("the player starts at the spawn point of a Tiled prefab, which turns with it", async () => {
  const spawn = `<object id="1" type="spawn" x="24" y="8"><properties><property name="facing" value="east"/></properties><point/></object>`;
  const files = { "camp.tmx": tmx(3, 3, { ground: () => 1 }, { objects: spawn }), "tiles.png": TILES_PNG };
  const yaml = "layout: world\nsize: 96x64\nprefabs: { camp: { file: camp.tmx, fewest: 1, most: 1, turn: true } }";
  const recipe = await recipeFrom(yaml, files);
  const turns = seeds(6).map((seed) => {
    const { start, floors } = generate(recipe, { seed }).level;
    const [{ x, y, turn }] = floors[0].structures;
    const expected = [
      [1, 0, "east"],
      [2, 1, "south"],
      [1, 2, "west"],
      [0, 1, "north"],
    ][turn];
    expect([start.x - x, start.y - y, start.facing]).toEqual(expected);
    expect(openWorld(recipe, { seed }).start).toEqual({ x: start.x, y: start.y });
    return turn;
  });
  expect(new Set(turns).size).toBeGreaterThan(1);
});

test("a spawn point in a town's building counts, when towns are counted by area too", () => {
  const towns = { hamlet: { ...HAMLETS.towns.hamlet, fewestPerArea: 1 } };
  const settings = { ...HAMLETS, towns, prefabs: { ...HAMLETS.prefabs, hall: { map: HOME } }, furnish: {} };
  const { ok, level } = worldOf(settings);
  const halls = level.floors[0].structures.filter(({ prefab }) => prefab === "hall");
  expect([ok, notesOf(settings)]).toEqual([true, []]);
  expect(halls.map(({ x, y }) => [x + 2, y + 1])).toContainEqual([level.start.x, level.start.y]);
});

test.each([
  [{ map: HOME }, "give it a fewest"],
  [{ map: HOME, fewest: 1, island: true }, "starts on the mainland"],
  [{ map: "###\n#@#\n###", fewest: 1 }, "walk out"],
])("a spawn point that may go unused is noted", (home, words) => {
  expect(notesOf({ prefabs: { home } })).toEqual([expect.stringContaining(words)]);
});

test("a saved world without its start is an error, and a region or a level of generator 1 is not", () => {
  const recipe = worldRecipe({ size: "64x64", prefabs: { hut: { map: HOUSE } } });
  const isOk = (level, source = {}) => {
    const saved = JSON.parse(JSON.stringify(toLevelFile(level)));
    return verify(fromLevelFile({ ...saved, start: null, source: { ...saved.source, ...source } })).ok;
  };
  const [whole, part] = [generate(recipe).level, openWorld(recipe).region({ x: 0, y: 0, width: 8, height: 8 }).level];
  expect([isOk(whole), isOk(part), isOk(whole, { generator: 1 })]).toEqual([false, true, true]);
});
