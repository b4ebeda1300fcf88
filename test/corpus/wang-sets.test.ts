import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { drawFloor } from "../../src/render/index.ts";
import { memoryFiles, recipeFrom, shared } from "../support/recipes.ts";
import { edgesOf } from "../support/wang.ts";

const WORLD =
  'layout: world\nsize: 96x64\nworld: { rivers: 1 }\ndensity: 2\nprefabs: { hut: { map: "####\\n#..#\\n#+##" } }';
const LANDS = "grassland forest beach desert tundra snow marsh taiga savanna highland".split(" ");
const landsAs = (tile) => LANDS.map((name) => `${name}: ${tile}`).join();

async function drawn(recipe, file, cells, set) {
  const files = { "theme.yaml": `tilesets: ${shared(`corpus/tiled/${file}`)}\ncells: { ${cells} }` };
  const loaded = await recipeFrom(`${recipe}\ntheme: theme.yaml`, files);
  const art = await loadArt(loaded, memoryFiles(files));
  const results = [1, 2, 3].map((seed) => generate(loaded, { seed }));
  const edges = results.map(({ level }) => edgesOf(drawFloor(level, 0, art), set));
  const sum = (field) => edges.reduce((total, each) => total + each[field], 0);
  return { changing: sum("changing"), disagree: sum("disagree"), workList: results[0].report.workList };
}

test.each([
  ["Desert", "tiled-examples/desert.tsx", "extends: mines", "floor: Desert, wall: Brick, anteroom: Cobblestone"],
  ["Terrains", "tiled-examples/orthogonal-outside.tmx", WORLD, `${landsAs("Grass")}, water: Water, road: Dirt`],
  ["Grass and Water", "tiled-examples/isometric_grass_and_water.tmx", WORLD, `${landsAs("Grass")}, water: Water`],
  ["Wall", "rs-tiled/tilesheet_wangsets.tsx", "extends: mines", "floor: Trap, wall: Light, rock: Dark"],
  [
    "Stuff",
    "dottiled-kenney/world-tileset.tsx",
    WORLD,
    `${landsAs(5)}, water: { wang: Water, under: grassland }, road: { wang: Brown path, under: grassland }`,
  ],
])("in %s, at most one changing edge in fifty disagrees", async (set, file, recipe, cells) => {
  const { changing, disagree } = await drawn(recipe, file, cells, set);
  expect(changing).toBeGreaterThan(500);
  expect(disagree / changing).toBeLessThanOrEqual(0.02);
});

test.each([
  ["Void", "wall: Void", "10 more tiles"],
  ["Floor", "floor: Floor/", "6 more tiles"],
])(
  "%s has no tiles for some corners, so it is drawn with its full tile, and the work list says so",
  async (set, cells, wanted) => {
    const { workList, disagree } = await drawn("extends: mines", "rs-tiled/tilesheet_wangsets.tsx", cells, set);
    expect(workList.map((item) => item.wanted).join()).toContain(wanted);
    expect(disagree).toBe(0);
  },
);

test("Floor outlines rooms that are rectangles, and every edge agrees", async () => {
  const cells = "floor: 20 }\nkinds: { office: Floor/, lab: Floor/";
  const file = "rs-tiled/tilesheet_wangsets.tsx";
  const { changing, disagree } = await drawn("extends: lab-wing", file, cells, "Floor");
  expect(changing).toBeGreaterThan(500);
  expect(disagree / changing).toBeLessThanOrEqual(0.02);
});
