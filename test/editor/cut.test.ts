import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { grown, isWithin } from "../../src/core/boxes.ts";
import { allLayers, allObjects } from "../../src/drawing/drawing.ts";
import { addToProject, loadArt } from "../../src/project/index.ts";
import { readDrawing } from "../../src/project/load/drawings.ts";
import { generate } from "../../src/recipe/generate.ts";
import { contentsOf } from "../support/maps.ts";
import { besideExport } from "./exports.ts";
import { project, SHEET, TOMB, tiledRoom } from "./project.ts";

const DRAWN = `layout: drawn
drawn:
  legend: { $: { thing: chest, contents: [rope, iron] }, L: { door: { key: iron } }, k: { thing: key, contents: [gem] } }
  map: |
    ###########
    #@.$.#....#
    #.k..L...>#
    ###########
`;
const HUT = '{ fewest: 1, legend: { $: { thing: chest } }, map: "#####\\n#.$.#\\n#...#\\n##+##" }';

test.each([
  ["dig", "tmx", "extends: mines\nsize: 48x36\nfloors: 1"],
  ["floorplan", "ldtk", "extends: offices\nsize: 40x30\nfloors: 1"],
  ["cave", "tmj", "layout: cave\nsize: 40x30\ncontent: fantasy\nfurnish: {}\nlocks: { count: 1 }"],
  ["assemble", "tmx", "extends: crypt\nassemble: { rooms: 8, floors: 1, loops: 0 }\ngoal: farthest\ntemplates: null"],
  ["drawn", "ldtk", DRAWN],
  ["world", "tmj", `layout: world\nsize: 32x32\nprefabs: { hut: ${HUT} }`],
])(
  "a room from a level of %s as .%s is placed with its things, and nothing of that level",
  async (_, extension, yaml) => {
    const { tomb, floor, map, boxes } = await besideExport(yaml, extension);
    const [box] = boxes;
    await tomb.add("part", { map, box });
    await tomb.edit("part", { do: "set", key: "count", value: 1 });
    expect(await tomb.room("part")).toMatchObject({ problems: [], spawn: undefined, floor: undefined });
    const drawing = await readDrawing((await tomb.room("part")).file, tomb.files);
    expect(drawing.properties).toEqual([]);
    expect(
      allLayers(drawing.layers).filter(({ name }) => /^(marks|locks|key.badges|bodies|collision)/.test(name)),
    ).toEqual([]);
    expect(JSON.stringify(allObjects(drawing.layers))).not.toMatch(
      /(room|door|key|thing|marker)-\d|iron"|"(key|start|spawn)"/,
    );

    const { ok, level } = generate(await tomb.load(), { seed: 1 });
    expect(ok).toBe(true);
    expect(level.pieces.filter(({ template }) => template === "part")).toHaveLength(1);
    const [room] = floor.rooms.filter(({ spans: [[y, x]] }) => y === box.y + 1 && x > box.x && x < box.x + box.width);
    const looks = (things) => things.map(({ type, variant }) => `${type} ${variant}`);
    const own = floor.things.filter((thing) => thing.room === room.id && isWithin(thing, grown(box, -1)));
    const kept = own.filter(({ type }) => ["prop", "chest", "lamp", "monster", "trap"].includes(type));
    expect(kept.length).toBeGreaterThan(0);
    expect(looks(level.floors[0].things)).toEqual(expect.arrayContaining(looks(kept)));
    expect(level.floors[0].doors.filter(({ key }) => key)).toEqual([]);
  },
);

test("any box of a cave is walled in, with ways in that the other rooms fit", async () => {
  const { tomb, floor, map } = await besideExport("layout: cave\nsize: 32x24", "tmj");
  for (let x = 4; x < 20; x += 5) {
    const box = { x, y: floor.height >> 2, width: 9, height: 9 };
    await tomb.add(`at-${x}`, { map, box });
    const { problems, connectors } = await tomb.room(`at-${x}`);
    expect(problems).toEqual([]);
    expect(new Set(connectors.map(({ door }) => door.length))).toEqual(new Set([1]));
  }
});

test("a sealed pocket is shown, and is mended by one rule", async () => {
  const tomb = project(TOMB, { ...SHEET, "big.tmx": tiledRoom(["#+####", "#..#.#", "######"]) });
  await tomb.add("part", { map: "big.tmx", box: { x: 0, y: 0, width: 6, height: 3 } });
  expect(await tomb.room("part")).toMatchObject({
    pockets: [{ x: 4, y: 1 }],
    problems: [expect.stringMatching("4,1")],
  });
  await tomb.edit("part", { do: "set", key: "decorative", value: true });
  expect(generate(await tomb.load(), { seed: 1 }).ok).toBe(true);
});

test("a part whose tiles are not the size of the other rooms' is refused", async () => {
  const small = tiledRoom(["#+#", "#.#", "###"]);
  const tomb = project(`${TOMB}  a: { file: a.tmx }\n`, {
    ...SHEET,
    "a.tmx": small,
    "b.tmx": small.replaceAll('="8"', '="16"'),
  });
  await expect(tomb.add("part", { map: "b.tmx", box: { x: 0, y: 0, width: 3, height: 3 } })).rejects.toThrow(
    "one tile size",
  );
});

test("a room from a level that was added to an LDtk project leaves its player and keys behind", async () => {
  const ink = Object.fromEntries(
    readdirSync("examples/ink")
      .filter((name) => /\.(ldtk|png|tsx|yaml)$/.test(name))
      .map((name) => [name, readFileSync(`examples/ink/${name}`)]),
  );
  const game = project(`${DRAWN}theme: theme-ldtk.yaml\n`, ink);
  const { level } = generate(await game.load(), { seed: 1 });
  const { files } = await addToProject(level, "ink.ldtk", await loadArt(level, game.files), game.files);
  const tomb = project(TOMB, { ...ink, ...contentsOf(files) });
  await tomb.add("part", { map: "ink.ldtk#Recipe_1", box: { x: 0, y: 0, width: 6, height: 4 } });
  const { problems, connectors, marks } = await tomb.room("part");
  expect([problems, connectors, marks]).toMatchObject([[], [{ gate: {} }], [{ meaning: { contents: ["rope"] } }]]);
  expect(tomb.text("rooms/part.tmx")).not.toMatch(/Player|"iron"|gem/);
});
