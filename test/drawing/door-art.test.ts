import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { TILE, TILES_PNG, tmx } from "../layouts/world/drawn.ts";
import { recipeFrom } from "../support/recipes.ts";

const isRim = (x, y) => x % 4 === 0 || y % 4 === 0;
const isDoorway = (x, y) => x === 2 && y === 4;
const marker = (more = "") =>
  `<object type="door" x="${2 * TILE}" y="${4 * TILE}" width="${TILE}" height="${TILE}"${more}/>`;
const ground = () => 1;
const gapped = { ground, walls: (x, y) => isRim(x, y) && !isDoorway(x, y) && 2 };
const onlyDoorway = (x, y) => isDoorway(x, y) && 3;
const marked = (layers, objects = marker()) => tmx(5, 5, layers, { objects });
const ON_WALL = marked({ ground, walls: (x, y) => isRim(x, y) && 2 });

/** The symbol of each cell that the theme draws in place of the drawing. */
async function openedIn(recipe, map) {
  const { ok, level } = generate(await recipeFrom(recipe, { "tiles.png": TILES_PNG, "den.tmx": map }), { seed: 1 });
  const { stamps, cells, width, legend } = level.floors[0];
  expect(ok).toBe(true);
  return (stamps[0].openings ?? []).map(({ x, y }) => legend[cells[y * width + x]].symbol).join("");
}

test.each([
  ["a marker on plain floor", marked(gapped), "#", ""],
  [
    "a hidden layer of doors",
    marked({ ...gapped, doors: onlyDoorway }, "").replace('name="doors"', '$& visible="0"'),
    "#",
    "",
  ],
  ["a marker on a shadow", marked({ ...gapped, shadows: onlyDoorway }), "#", ""],
  ["a marker on plain wall", ON_WALL, "", "+"],
  ["a marker on a tile of its own", marked({ ...gapped, decor: onlyDoorway }), "", ""],
  [
    "a marker on a wall tile of its own",
    marked({ ground, walls: (x, y) => onlyDoorway(x, y) || (isRim(x, y) && 2) }),
    "",
    "",
  ],
  ["a tile object", marked(gapped, marker(' gid="3"').replace(`y="${4 * TILE}"`, `y="${5 * TILE}"`)), "", ""],
])("a doorway looks shut when unused, and like a way through when used: %s", async (_, map, unused, used) => {
  const recipe = (rooms) =>
    `layout: assemble\nassemble: { rooms: ${rooms} }\ntemplates: { a: { file: den.tmx }, b: { file: den.tmx } }`;
  expect([await openedIn(recipe(1), map), await openedIn(recipe(2), map)]).toEqual([unused, used]);
});

test.each([
  "layout: dig\nsize: 30x30\ndig: { background: open, drawnRooms: [{ at: [9, 9], file: den.tmx, turn: 1, mirror: true }] }",
  "layout: world\nsize: 64x64\nprefabs: { den: { file: den.tmx, turn: true, fewest: 1, most: 1 } }",
])("the theme draws a door that is marked on plain wall: %#", async (recipe) => {
  expect(await openedIn(recipe, ON_WALL)).toBe("+");
});
