import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { sketchOf } from "../../src/drawing/sketch-of.ts";
import { generate } from "../../src/index.ts";
import { disk } from "../../src/node/disk.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { mapPathsOf, readDrawing, writeDrawing } from "../../src/project/load/drawings.ts";
import { rasterize } from "../../src/render/raster/rasterize.ts";
import { twoFloors } from "../formats/two-floors.ts";
import { contentsOf } from "../support/maps.ts";
import { memoryFiles, shared } from "../support/recipes.ts";

const { $schema: _, ...schema } = JSON.parse(readFileSync(shared("corpus/ldtk/schema/JSON_SCHEMA.json"), "utf8"));
const validate = new Ajv({ strict: false }).compile(schema);

function expectValid([{ bytes }]) {
  const text = new TextDecoder().decode(bytes);
  const project = JSON.parse(text);
  validate(project);
  expect(validate.errors).toBeNull();
  const uids = [...text.matchAll(/"uid":(\d+)/g)].map(([, uid]) => Number(uid));
  const iids = [...text.matchAll(/"iid":"([^"]+)"/g)].map(([, iid]) => iid);
  for (const ids of [uids, iids]) expect(new Set(ids).size).toBe(ids.length);
  expect(project.nextUid).toBeGreaterThan(Math.max(...uids));
}

test("an exported level passes the schema", async () => {
  expectValid(await exportLevel(twoFloors(), "game.ldtk"));
});

test("the ink project, and a level of it, pass the schema", async () => {
  expectValid([{ bytes: readFileSync("examples/ink/ink.ldtk") }]);
  const { level } = generate(
    await loadRecipe("examples/ink/recipe.yaml", { set: ["theme=examples/ink/theme-ldtk.yaml"] }),
    { seed: 3 },
  );
  expectValid(await exportLevel(level, "game.ldtk", { art: await loadArt(level, disk) }));
});

const short = (path) => [path.replace(/.*corpus\//, ""), path];

test.each((await mapPathsOf(shared("corpus/ldtk"), disk)).map(short))(
  "%s is a room, and passes the schema when written again",
  async (_, path) => {
    const drawing = await readDrawing(path, disk);
    const outputs = await writeDrawing(drawing, "again.ldtk");
    expectValid(outputs);
    const again = await readDrawing("again.ldtk", memoryFiles(contentsOf(outputs)));
    expect(sketchOf(again, path).cells).toEqual(sketchOf(drawing, path).cells);
  },
);

const TILED = [
  "dottiled-kenney/world.tmx",
  "tiled-examples/desert.tmx",
  "tiled-examples/perspective_walls.tmx",
  "rs-tiled/tiled_flipped.tmx",
];

test.each(TILED)("%s looks the same as an LDtk project", async (name) => {
  const drawing = await readDrawing(shared(`corpus/tiled/${name}`), disk);
  const outputs = await writeDrawing(drawing, "map.ldtk");
  expectValid(outputs);
  const [before, after] = await Promise.all(
    [drawing, await readDrawing("map.ldtk", memoryFiles(contentsOf(outputs)))].map((each) => rasterize(each)),
  );
  expect(Buffer.from(after.pixels).equals(before.pixels)).toBe(true);
});
