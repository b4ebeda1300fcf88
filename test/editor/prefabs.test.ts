import { expect, test } from "vitest";
import { prefabSettings } from "../../src/layouts/world/settle/prefab-options.ts";
import { propertyXml } from "../support/maps.ts";
import { project, SHEET, TOMB, tiledRoom } from "./project.ts";

const HUT = ["####", "#..#", "#+##"];
const WORLD = "layout: world # mine\nsize: 64x64\n";
const EVERY = {
  enabled: true,
  kind: "ruin",
  weight: 300,
  ground: "shore",
  crossing: { axis: "east-west", span: "1-2" },
  spacing: 5,
  clearing: 2,
  edge: 3,
  fewest: 1,
  most: 4,
  fewestPerArea: 0,
  mostPerArea: 2,
  island: true,
  water: "0-6",
  elevation: "0.1-0.5",
  slope: "0-0.2",
  biomes: { forest: 3, marsh: 1 },
  relations: [{ away: "camp", within: 9 }],
  turn: true,
  mirror: true,
  keepTerrain: true,
  entrance: "below/tomb.yaml",
  entranceHolds: ["sigil"],
  entranceNeeds: ["torch"],
};
const inFolder = {
  ...SHEET,
  "below/tomb.yaml": TOMB,
  "huts/old hut.tmx": tiledRoom(HUT, "", "../sheet.png"),
  "huts/b.tmx": tiledRoom(HUT, "", "../sheet.png"),
};

test("every setting comes back as it was given, from the recipe", async () => {
  expect(Object.keys(EVERY).sort()).toEqual(Object.keys(prefabSettings.shape).sort());
  const world = project(WORLD, inFolder);
  expect(await world.prefab("huts/old hut.tmx")).toMatchObject({ listed: false, name: "old-hut" });
  await world.editPrefab("huts/old hut.tmx", EVERY);
  expect(world.yaml().prefabs).toEqual({ "old-hut": { file: "huts/old hut.tmx", ...EVERY } });
  expect((await world.prefab("huts/old hut.tmx")).values).toEqual(EVERY);
  expect(world.text().startsWith(WORLD)).toBe(true);
});

test("one map of a folder keeps its settings in its own properties", async () => {
  const recipe = `${WORLD}prefabs:\n  huts: { file: huts }\n`;
  const world = project(recipe, inFolder);
  await world.editPrefab("huts/b.tmx", EVERY);
  expect(await world.prefab("huts/b.tmx")).toMatchObject({ among: { entry: "huts" }, values: EVERY });
  expect((await world.prefab("huts/old hut.tmx")).values).toEqual({});
  expect(world.text()).toBe(recipe);
  await world.load();
});

test("clearing a setting that the map holds takes it out of the map", async () => {
  const world = project(`${WORLD}prefabs:\n  hut: { file: a.tmx, most: 3 }\n`, {
    ...SHEET,
    "a.tmx": tiledRoom(HUT, propertyXml("Most", "int", 2)),
  });
  await world.editPrefab("a.tmx", { most: undefined });
  expect((await world.prefab("a.tmx")).values).toEqual({});
});

test.each([
  [{ fewest: 3, most: 2 }, "fewest"],
  [{ water: "near" }, "water"],
  [{ biomes: { forrest: 1 } }, "biomes"],
  [{ ground: "land", crossing: { axis: "east-west" } }, "ground"],
  [{ entrance: "missing.yaml" }, "entrance"],
])("%j is refused at its field", async (changes, key) => {
  const refused = await project(WORLD, inFolder)
    .editPrefab("huts/b.tmx", changes)
    .catch((error) => error);
  expect(refused.problems[0].setting[0]).toBe(key);
});
