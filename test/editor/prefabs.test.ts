import { expect, test } from "vitest";
import { prefabSettings } from "../../src/layouts/world/settle/prefab-options.ts";
import { fillMap } from "../../src/project/fill/fill-map.ts";
import { generate } from "../../src/recipe/generate.ts";
import { contentsOf, mapXml, propertyXml } from "../support/maps.ts";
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

test("a folder's map whose name cannot be that of an entry keeps its settings in its own properties", async () => {
  const recipe = `${WORLD}prefabs:\n  huts: { file: huts }\n`;
  const world = project(recipe, inFolder);
  await world.editPrefab("huts/old hut.tmx", EVERY);
  expect(await world.prefab("huts/old hut.tmx")).toMatchObject({ among: { inMap: true }, values: EVERY });
  expect((await world.prefab("huts/b.tmx")).values).toEqual({});
  expect(world.text()).toBe(recipe);
  await world.load();
});

test("any other map of a folder shows and changes an entry of its own, over the folder's", async () => {
  const world = project(`${WORLD}prefabs:\n  huts: { file: huts, edge: 2 }\n  b: { weight: 300 } # often\n`, inFolder);
  expect((await world.prefab("huts/b.tmx")).values).toEqual({ edge: 2, weight: 300 });
  await world.editPrefab("huts/b.tmx", { weight: 50, edge: 4 });
  expect(world.text()).toContain("b: { weight: 50, edge: 4 } # often");
  expect((await world.load()).plans.layout.prefabs).toMatchObject([{ id: "b", weight: 50, edge: 4 }, { edge: 2 }]);
  await world.editPrefab("huts/b.tmx", { weight: undefined, edge: undefined });
  expect(world.yaml().prefabs).toEqual({ huts: { file: "huts", edge: 2 } });
  await expect(world.editPrefab("huts/b.tmx", { edge: undefined })).rejects.toThrow("for all its maps");
  expect(world.text("huts/b.tmx")).toBe(inFolder["huts/b.tmx"]);
});

test("a map of another tile size is refused, takes the blame itself, and does no harm once it is off", async () => {
  const files = { ...inFolder, "a.tmx": tiledRoom(HUT).replaceAll('="8"', '="16"') };
  const recipe = `${WORLD}prefabs:\n  b: { file: huts/b.tmx, fewest: 1 }\n`;
  const world = project(recipe, files);
  expect((await world.prefab("a.tmx")).unfit).toMatch(/a.tmx are 16 × 16 .* huts\/b.tmx/);
  await expect(world.editPrefab("a.tmx", {})).rejects.toMatchObject({ problems: [{ setting: ["enabled"] }] });

  const broken = project(`${recipe}  a: { file: a.tmx }\n`, files);
  await expect(broken.load()).rejects.toThrow(/^a.tmx: its tiles are 16x16/);
  await broken.editPrefab("a.tmx", { enabled: false });
  const { level } = generate(await broken.load(), { seed: 1 });
  expect(level.assets).toMatchObject([{ path: "huts/b.tmx" }]);
  expect(level.floors[0].stamps[0].asset).toBe(0);
});

test("a prefab joins a town's buildings, moves to its fields, and leaves", async () => {
  const town = "towns:\n  ham:\n    centre: well\n    buildings: { count: 2-3, from: { well: 100 } }\n";
  const world = project(`${WORLD}${town}prefabs:\n  well: { map: "...\\n.O.\\n..." }\n`, inFolder);
  const share = async (ham) => {
    await world.editPrefab("huts/b.tmx", { towns: { ham } });
    expect((await world.prefab("huts/b.tmx")).values.towns).toEqual({ ham });
    return world.yaml().towns.ham;
  };
  expect((await share({ part: "buildings", fewest: 1 })).buildings.from).toEqual({ well: 100, b: { fewest: 1 } });
  await expect(share({ part: "buildings", fewest: 9 })).rejects.toMatchObject({ problems: [{ setting: ["towns"] }] });
  expect((await share({ part: "fields", weight: 20 })).fields).toEqual({ count: "1-2", from: { b: 20 } });
  expect(await share({})).toEqual({ centre: "well", buildings: { count: "2-3", from: { well: 100 } } });
});

test("a zone that is made again from another seed leaves the map its own", async () => {
  const world = project("layout: world\nsize: 24x16\n", { "zone.tmx": mapXml(24, 16) });
  const fill = async (options) => {
    Object.assign(
      world.contents,
      contentsOf((await fillMap(await world.load(), "zone.tmx", world.files, options)).files),
    );
    return (await world.prefab("zone.tmx")).filledFrom;
  };
  expect(await fill({ seed: 5 })).toBe("5");
  expect(await fill({ seed: 9, erase: true, region: { x: 0, y: 0, width: 8, height: 8 } })).toBe("5");
  expect(await fill({ seed: 9, erase: true })).toBe("9");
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
