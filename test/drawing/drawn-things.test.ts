import { expect, test } from "vitest";
import { generate, openWorld } from "../../src/index.ts";
import { verify } from "../../src/play/index.ts";
import { TILE, TILES_PNG, tmx } from "../layouts/world/drawn.ts";
import { recipeFrom, seeds } from "../support/recipes.ts";

const object = (type, name, x, y, properties = "") =>
  `<object type="${type}" name="${name}" x="${x * TILE}" y="${y * TILE}" width="${TILE}" height="${TILE}"><properties>${properties}</properties></object>`;
const objects = [
  object("Monster", "ogre", 1, 2, '<property name="Tier" value="3"/><property name="Facing" value="east"/>'),
  object("trap", "under the ogre", 1, 2),
  object("chest", "", 3, 1),
  object("chest", "bricked-in", 0, 0),
  object("lamp", "torch", 3, 1, '<property name="mount" value="wall"/>'),
  object("trigger", "alarm", 2, 2),
  object("chest", "off the map", 9, 9),
].join("");
const isRim = (x, y) => x % 4 === 0 || y % 4 === 0;
const layers = {
  ground: () => 1,
  walls: (x, y) => isRim(x, y) && x !== 2 && 2,
  doors: (x, y) => isRim(x, y) && x === 2 && 3,
};
const files = { "tiles.png": TILES_PNG, "den.tmx": tmx(5, 5, layers, { objects }) };
const RECIPES = {
  dig: "layout: dig\nsize: 30x30\ndig: { background: open, drawnRooms: [{ at: [9, 9], file: den.tmx, turn: 1 }] }",
  assemble: "layout: assemble\nassemble: { rooms: 1 }\ntemplates: { den: { file: den.tmx } }",
  world: "layout: world\nsize: 64x64\nprefabs: { den: { file: den.tmx, turn: true, fewest: 1, most: 1 } }",
};
const drawnIn = (level) => level.floors[0].things.filter(({ drawn }) => drawn);

test.each(Object.keys(RECIPES))("drawn objects become things, and turn with the drawing: %s", async (layout) => {
  const recipe = await recipeFrom(RECIPES[layout], files);
  for (const seed of seeds(6)) {
    const { ok, level } = generate(recipe, { seed });
    const { x, y, turn } = level.floors[0].stamps[0];
    const [east, south] = [
      [1, 2],
      [2, 1],
      [3, 2],
      [2, 3],
    ][turn];
    const facing = ["east", "south", "west", "north"][turn];
    expect(ok).toBe(true);
    expect(drawnIn(level)).toMatchObject([
      { type: "monster", variant: "ogre", tier: 3, x: x + east, y: y + south, facing },
      { type: "trap", variant: "under the ogre", x: x + east, y: y + south },
      { type: "chest", contents: expect.arrayContaining([expect.any(String)]) },
      { type: "chest", variant: "bricked-in" },
      { type: "lamp", mount: "wall", light: 4 },
    ]);
    expect(drawnIn(level)[3].contents).toBeUndefined();
  }
});

test.each(Object.keys(RECIPES))("an object that cannot be a thing is named: %s", async (layout) => {
  const { doubts } = await recipeFrom(RECIPES[layout], files);
  expect(doubts.filter(({ message }) => message.includes('the chest "off the map" at 9,9'))).toHaveLength(1);
});

test.each([
  'layout: dig\nsize: 30x30\ndig: { background: open, drawnRooms: [{ at: [9, 9], map: ".>." }] }',
  'layout: world\nsize: 64x64\nprefabs: { pit: { map: ".>." } }',
])("stairs in a text map are named where there is no other floor: %#", async (recipe) => {
  expect((await recipeFrom(recipe)).doubts).toMatchObject([{ message: expect.stringContaining("is plain floor") }]);
});

test("a spawn in a dug level keeps its facing, turned with its room", async () => {
  const objects = object("spawn", "", 2, 2, '<property name="facing" value="south"/>');
  const { level } = generate(await recipeFrom(RECIPES.dig, { ...files, "den.tmx": tmx(5, 5, layers, { objects }) }));
  expect(level.start).toEqual({ floor: 0, x: 9, y: 9, facing: "west" });
});

test("a thing on a connector is named", async () => {
  const den = tmx(5, 5, layers, { objects: object("trap", "wire", 2, 0) });
  const recipe = await recipeFrom(RECIPES.assemble, { ...files, "den.tmx": den });
  expect(recipe.doubts.map(({ message }) => message).join()).toMatch(/den.tmx, the trap "wire" at 2,0 .* connector/);
});

test("drawn things may share a cell with each other, but with nothing else", async () => {
  const { level } = generate(await recipeFrom(RECIPES.assemble, files));
  delete drawnIn(level)[1].drawn;
  expect(verify(level).findings).toMatchObject([{ rule: "occupied" }]);
});

test("a prefab's things are listed in the regions that they stand in", async () => {
  const recipe = await recipeFrom(RECIPES.world, files);
  const { level } = generate(recipe);
  const cut = level.floors[0].structures[0].x + 2;
  const world = openWorld(recipe);
  const halves = [0, cut].flatMap((x) =>
    drawnIn(world.region({ x, y: 0, width: x ? 64 - cut : cut, height: 64 }).level).map((thing) => ({
      ...thing,
      x: thing.x + x,
    })),
  );
  expect(new Set(halves)).toEqual(new Set(drawnIn(level)));
});
