import { expect, test } from "vitest";
import { allObjects } from "../../src/drawing/drawing.ts";
import { readDrawing } from "../../src/project/load/drawings.ts";
import { rasterize } from "../../src/render/raster/rasterize.ts";
import { packFiles, structure } from "../formats/minecraft/build.ts";
import { BUSY_IMAGES, BUSY_MAP, propertyXml } from "../support/maps.ts";
import { cell, objectXml, project, SHEET, TOMB, tiledRoom } from "./project.ts";

const CLOSED = ["#####", "#...#", "#...#", "#####"];
const drawn = (map) => project("layout: assemble\ntemplates:\n  a: { file: a.tmx }\n", { ...SHEET, "a.tmx": map });
const placesOf = ({ connectors }) => connectors.map(({ name, x, y }) => `${name} ${x},${y}`);

test("a cut room looks exactly as it did on the larger map, which is left alone", async () => {
  const tomb = project(TOMB, { ...BUSY_IMAGES, "big.tmx": BUSY_MAP });
  const box = { x: 0, y: 0, width: 5, height: 4 };
  for (const [name, part] of Object.entries({ west: box, east: { ...box, x: 2, width: 4 } })) {
    await tomb.add(name, { map: "big.tmx", box: part });
    const cut = await rasterize(await readDrawing(`rooms/${name}.tmx`, tomb.files));
    const whole = await rasterize(await readDrawing("big.tmx", tomb.files), { box: part });
    expect(Buffer.compare(cut.pixels, whole.pixels), name).toBe(0);
    expect(tomb.yaml().templates[name]).toEqual({ file: `rooms/${name}.tmx` });
  }
  expect(tomb.text("big.tmx")).toBe(BUSY_MAP);
});

test("a cut room keeps its objects, their properties and the links between them", async () => {
  const link = (id) => propertyXml("opens", "object", id);
  const objects = [
    objectXml(1, "lever", 2, 1, link(2)),
    objectXml(2, "gate", 3, 2, link(3)),
    objectXml(3, "far", 0, 0),
  ];
  const map = tiledRoom(
    CLOSED,
    `${propertyXml("music", "string", "dirge")}<objectgroup>${objects.join("")}</objectgroup>`,
  );
  const tomb = project(TOMB, { ...SHEET, "big.tmx": map, "rooms/Taken.tmx": map });
  const shape = { map: "big.tmx", box: { x: 1, y: 1, width: 4, height: 3 } };
  await expect(tomb.add("taken", shape)).rejects.toThrow("exists already");
  await tomb.add("part", shape);
  const part = await readDrawing("rooms/part.tmx", tomb.files);
  expect(part.properties).toMatchObject([{ name: "music", value: "dirge" }]);
  expect(allObjects(part.layers)).toMatchObject([
    { id: 1, x: 8, y: 0, properties: [{ value: 2 }] },
    { id: 2, x: 16, y: 8, properties: [{ value: 0 }] },
  ]);
});

test("the gaps in a wall stay connectors when another is placed", async () => {
  const tomb = drawn(tiledRoom(["##.##", "#...#", "#....", "#####"]));
  await tomb.edit("a", { do: "set", connector: "east", key: "tag", value: "iron" });
  await tomb.edit("a", { do: "add connector", patch: cell(1, 3) });
  const room = await tomb.room("a");
  expect(placesOf(room)).toEqual(["north 2,0", "east 4,2", "south 1,3"]);
  expect(room).toMatchObject({ problems: [], connectors: [{}, { tag: "iron" }, {}] });
});

test("a connector or a spawn point that is an object is taken out of the map, and nothing else is", async () => {
  const tagged = propertyXml("tag", "string", "iron");
  const objects = [
    objectXml(1, "connector", 1, 0),
    objectXml(2, "connector", 3, 0, tagged),
    objectXml(3, "spawn", 2, 2),
    objectXml(4, "chest", 1, 1),
  ];
  const tomb = drawn(tiledRoom(CLOSED, `<objectgroup>${objects.join("")}</objectgroup>`));
  await tomb.edit("a", { do: "set", connector: "north-2", key: "chance", value: 1 });
  await tomb.edit("a", { do: "remove connector", connector: "north-1" });
  await tomb.edit("a", { do: "clear spawn" });
  expect(allObjects((await readDrawing("a.tmx", tomb.files)).layers).map(({ id }) => id)).toEqual([2, 4]);
  await tomb.edit("a", { do: "toggle door", connector: "north", patch: cell(2, 0) });
  expect(await tomb.room("a")).toMatchObject({
    problems: [],
    spawn: undefined,
    connectors: [{ x: 2, width: 2, tag: "iron", chance: 1 }],
  });
});

test("door tiles can be widened, but not removed", async () => {
  const tomb = drawn(tiledRoom(["##+##", ...CLOSED.slice(1)]));
  await expect(tomb.edit("a", { do: "remove connector", connector: "north" })).rejects.toThrow(
    "drawn with tiles in a.tmx",
  );
  await tomb.edit("a", { do: "toggle door", connector: "north", patch: cell(3, 0) });
  expect(await tomb.room("a")).toMatchObject({ problems: [], connectors: [{ name: "north", x: 2, width: 2 }] });
});

test("a rule in the map's properties shows, and the recipe can lift it", async () => {
  const tomb = drawn(tiledRoom(["##+##", ...CLOSED.slice(1)], propertyXml("Count", "string", "2-3")));
  expect((await tomb.room("a")).count).toBe("2-3");
  await tomb.edit("a", { do: "set", key: "count", value: undefined });
  expect((await tomb.room("a")).count).toBe("0+");
});

test("a changed or missing file shows at the next reading", async () => {
  const tomb = drawn(tiledRoom(CLOSED));
  expect((await tomb.room("a")).height).toBe(4);
  tomb.contents["a.tmx"] = tiledRoom(CLOSED.toSpliced(1, 1));
  expect((await tomb.room("a")).height).toBe(3);
  delete tomb.contents["sheet.png"];
  expect((await tomb.room("a")).problems[0]).toContain("sheet.png");
});

test("among blocks, places are in the game's axes, and a pasted door turns with its connector", async () => {
  const keep = project("layout: assemble\ntemplates:\n  a: { file: a.nbt }\n", { "a.nbt": await structure([5, 4, 7]) });
  await expect(keep.edit("a", { do: "add connector", patch: cell(2, 2, 0) })).rejects.toThrow("outer faces");
  await keep.edit("a", { do: "add connector", patch: cell(2, 0, 1) });
  await keep.edit("a", { do: "toggle door", connector: "north", patch: cell(2, 1, 1) });
  const [copied] = (await keep.room("a")).connectors;
  await keep.edit("a", { do: "paste connector", copied, at: cell(4, 3, 1) });
  await keep.edit("a", { do: "set spawn", at: cell(2, 5, 1), facing: "west" });
  expect(keep.yaml().templates.a).toEqual({
    file: "a.nbt",
    spawn: { at: [2, 1, 5], facing: "west" },
    connectors: {
      north: {
        at: [2, 1, 0],
        side: "north",
        door: [
          [2, 1, 0],
          [2, 2, 0],
          [2, 1, 1],
        ],
      },
      east: {
        at: [4, 1, 3],
        side: "east",
        height: 2,
        door: [
          [4, 1, 3],
          [4, 2, 3],
          [3, 1, 3],
        ],
      },
    },
  });
});

test("a data pack's pieces are rooms, with their jigsaws and the weights of their pools", async () => {
  const keep = project("layout: assemble\ndatapack: { path: pack }\n", await packFiles());
  const corridor = await keep.room("t:corridor");
  expect(corridor).toMatchObject({ source: "blocks", storeys: 4, weight: 6 });
  expect(placesOf(corridor)).toEqual(["east 4,2", "west 0,2", "up 2,2"]);
  await expect(keep.edit("t:corridor", { do: "remove connector", connector: "east" })).rejects.toThrow("jigsaw");
  await keep.edit("t:corridor", { do: "set", connector: "east", key: "deny", value: ["t:vault"] });
  expect(keep.yaml().templates).toEqual({ "t:corridor": { connectors: { east: { deny: ["t:vault"] } } } });
  await keep.load();
});
