import { expect, test } from "vitest";
import { generate } from "../../../src/index.ts";
import { recipeFrom } from "../../support/recipes.ts";
import { hutTmx, TILES_PNG } from "../world/drawn.ts";

const CELL = "#####\n#...#\n#...#\n#...#\n##+##";
const room = (at, note, map = CELL) => ({ at, note, map });
const dig = (settings) =>
  recipeFrom(JSON.stringify({ layout: "dig", size: "30x30", dig: { background: "open", ...settings } }), {
    "hut.tmx": hutTmx(),
    "tiles.png": TILES_PNG,
  });
const notesOf = (recipe) => generate(recipe, { seed: 1 }).level.floors[0].rooms.flatMap(({ note }) => note ?? []);

test.each([
  ["the same place", [10, 10]],
  ["a wall on floor", [13, 10]],
  ["a wall on a door", [10, 14]],
])("drawn rooms that overlap are both named: %s", async (_, at) => {
  await expect(dig({ drawnRooms: [room([10, 10], "a chapel"), room(at, "a forge")] })).rejects.toThrow(
    /drawnRooms\[1\] \("a forge"\) is laid over drawnRooms\[0\] \("a chapel"\) at x \d+, y \d+/,
  );
});

test("drawn rooms may share a wall, and a door may be cut in it", async () => {
  const recipe = await dig({ drawnRooms: [room([10, 10], "a"), room([14, 10], "b"), room([10, 6], "c")] });
  expect([recipe.doubts, notesOf(recipe)]).toEqual([[], ["a", "b", "c"]]);
});

test("a room in the notch of another keeps its own note", async () => {
  const bent = ["########", "#..+####", "###+#", ...Array(5).fill("###")].join("\n").replace("..+", "...");
  const recipe = await dig({ drawnRooms: [room([10, 10], "bent", bent), room([12, 12], "inner")] });
  expect(notesOf(recipe)).toEqual(["bent", "inner"]);
});

test.each([
  [
    { areas: [{ from: [9, 9], to: [11, 11], cell: "room", note: "a well" }], drawnRooms: [room([10, 10])] },
    'The note of areas[0] ("a well") is left out: drawnRooms[0] is laid over it.',
  ],
  [
    { areas: [{ from: [10, 10], cell: "chest" }], drawnRooms: [room([10, 10])] },
    "The chest of areas[0] is left out: drawnRooms[0] is laid over it.",
  ],
  [
    { drawnRooms: [room([10, 10], "a", "...\n..."), room([13, 10], "b", "...\n...")] },
    'The note of drawnRooms[1] ("b") is left out: its floor runs into that of drawnRooms[0] ("a"), and the two are one room.',
  ],
  [{ openings: ["north"], drawnRooms: [room([15, 4])] }, "The gap of openings[0] is cut through drawnRooms[0]."],
])("what is covered or merged is named: %#", async (settings, message) => {
  expect((await dig(settings)).doubts.map((doubt) => doubt.message)).toEqual([message]);
});

test("an opening is not cut through a drawing, whose art would hide it", async () => {
  await expect(dig({ openings: ["north"], drawnRooms: [{ at: [15, 3], file: "hut.tmx" }] })).rejects.toThrow(
    "openings[0] is cut through drawnRooms[0]",
  );
});

test.each([
  ["one cell", 14],
  ["cells that touch", 15],
])("rooms that give different gates to a door of %s are both named", async (_, y) => {
  const gated = (at, note, map, door) => ({ at, note, map, legend: { G: { door } } });
  const sharing = (door) => ({
    drawnRooms: [
      gated([10, 10], "a chapel", "##+##\n#...#\n#...#\n#...#\n##G##", { key: "iron" }),
      gated([10, y], "a forge", "##G##\n#...#\n#...#\n#...#\n#####", door),
    ],
  });
  await expect(dig(sharing({ key: "gold" }))).rejects.toThrow(
    '("a chapel") (needs iron) and drawnRooms[1] ("a forge") (needs gold) give different gates',
  );
  for (const door of [{ key: "iron" }, {}]) expect((await dig(sharing(door))).doubts).toEqual([]);
});
