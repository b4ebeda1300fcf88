import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { describe, expect, test } from "vitest";
import { createObject, createObjectLayer, createTileLayer } from "../../src/drawing/drawing.ts";
import { solidThingCells } from "../../src/drawing/level-objects.ts";
import { markForEngines } from "../../src/formats/tiled/for-engines.ts";
import { COLUMN } from "../../src/level/cells.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { readDrawing, writeDrawing } from "../../src/project/load/drawings.ts";
import { readExported } from "../../src/project/read-back/read-exported.ts";
import { generate } from "../../src/recipe/generate.ts";
import {
  importWithGodotLdtk,
  importWithSuperTiled2Unity,
  importWithYati,
  wallsInFoundry,
} from "../support/importers.ts";
import { contentsOf } from "../support/maps.ts";
import { memoryFiles, recipeFrom } from "../support/recipes.ts";
import { twoFloors } from "./two-floors.ts";

const RECIPES = ["extends: lab-wing\nsize: 40x30\nfloors: 1", "extends: crypt", "extends: valley\nsize: 96x96"];

async function exported(yaml, path) {
  const { level } = generate(await recipeFrom(yaml), { seed: 3 });
  const [{ bytes }] = await exportLevel(level, path, { art: await loadArt(level, memoryFiles({})) });
  return { level, floor: level.floors[0], bytes };
}

describe.each([
  ["Godot", "tmj", importWithYati],
  ["Unity", "tmx", importWithSuperTiled2Unity],
])("in %s", (_, format, importer) => {
  test.each(RECIPES)("walls and solid things collide once, and nothing else does: %j", async (yaml) => {
    const { floor, bytes } = await exported(yaml, `map.${format}`);
    const { colliders, objects, shown, warnings } = importer(bytes);
    const covered = solidThingCells(floor);
    const blocked = [...floor.cells.keys()].filter(
      (cell) => covered[cell] || !floor.legend[floor.cells[cell]].walkable,
    );
    expect(colliders).toEqual(blocked);
    expect([warnings, objects.filter(({ kind }) => kind === "solid")]).toEqual([[], []]);
    expect(shown.filter((name) => name === "collision" || name === "cells")).toEqual([]);
    const objectByName = new Map(objects.map((object) => [object.name, object]));
    for (const { id } of [...floor.rooms, ...floor.doors]) expect(objectByName.get(id).kind).toBe("trigger");
    for (const { id, solid } of floor.things) expect(objectByName.get(id).properties.solid).toBe(String(solid));
  });

  test("a designer's own shapes do not collide a second time", async () => {
    const path = `map-1.${format}`;
    const map = await readDrawing(path, memoryFiles(contentsOf(await exportLevel(twoFloors(), `map.${format}`))));
    const { tiles } = map.layers.find(({ name }) => name === "collision");
    const object = (id, shape, more) => ({
      ...createObject(id, shape, { x: 0, y: 16, width: 16, height: 16 }),
      ...more,
    });
    const objects = [
      object(901, "rectangle", { class: "collision" }),
      object(902, "tile", { tile: tiles[0] }),
      object(903, "point", { class: "spawn" }),
    ];
    map.layers.unshift({ ...createTileLayer("cliffs", map), tiles }, createObjectLayer("marks", objects));
    markForEngines(map, new Set(), format === "tmx" ? ["godot", "unity"] : ["godot"]);
    const scene = importer((await writeDrawing(map, path))[0].bytes);
    expect(scene.colliders).toHaveLength(tiles.filter(Boolean).length);
    expect([scene.warnings, scene.objects.filter(({ kind }) => kind === "solid")]).toEqual([[], []]);
    expect(scene.shown).toContain("cliffs");
  });

  test("a game's own word to an importer stands, and is read back", async () => {
    const level = twoFloors();
    level.floors[0].rooms[0].properties = { godot_node_type: "staticbody", "unity:IsTrigger": false };
    level.floors[0].rooms[1].properties = { godot_node_type: "area", "unity:IsTrigger": true };
    const files = await exportLevel(level, `map.${format}`);
    expect(importer(files[0].bytes).objects.filter(({ kind }) => kind === "solid")).toHaveLength(1);
    expect((await readExported(files[0].path, memoryFiles(contentsOf(files)))).level).toEqual(level);
  });
});

test("Godot makes the same colliders of a TMX, and complains only of Unity's names", async () => {
  const [tmx, tmj] = await Promise.all(
    ["tmx", "tmj"].map(async (format) => importWithYati((await exportLevel(twoFloors(), `map.${format}`))[0].bytes)),
  );
  expect(tmx.colliders).toEqual(tmj.colliders);
  expect(tmx.objects.map(({ kind }) => kind)).toEqual(tmj.objects.map(() => "trigger"));
  expect(new Set(tmx.warnings)).toEqual(new Set(["unity:ignore", "unity:IsTrigger"]));
});

test.each(RECIPES)("Godot's LDtk importer finds every key that it reads: %j", async (yaml) => {
  const { floor, bytes } = await exported(yaml, "map.ldtk");
  const { entities, warnings } = importWithGodotLdtk(bytes);
  const ids = new Set(entities.map(({ id }) => id));
  expect([warnings, floor.things.filter(({ id }) => !ids.has(id))]).toEqual([[], []]);
});

test("a column blocks sight in Foundry, once", async () => {
  const level = twoFloors();
  level.floors[0].cells[level.floors[0].width + 6] = COLUMN;
  const [{ bytes }] = await exportLevel(level, "map.uvtt");
  expect(wallsInFoundry(bytes)).toEqual(expect.arrayContaining(["6,1.5", "7,1.5", "6.5,2"]));
  expect(JSON.parse(new TextDecoder().decode(bytes)).objects_line_of_sight).toEqual([]);
});

test("three.js finds each documented name, and Blender's lamps have tens of watts", async () => {
  const { floor, bytes } = await exported(RECIPES[0], "map.glb");
  // Node cannot decode the textures.
  const loader = new GLTFLoader().register(() => ({ name: "no textures", loadTexture: async () => null }));
  const { scene } = await loader.parseAsync(bytes.slice().buffer, "");
  const lamps = floor.things.filter(({ light }) => light).map(({ id }) => `${id}/light`);
  const ids = [...floor.rooms, ...floor.doors, ...floor.things].map(({ id }) => id);
  const nodeOf = (id) => scene.getObjectByName(id.replaceAll("/", "_"));
  for (const id of [...ids, ...lamps, "floor-1", "floor-1/passages-1", `${floor.doors[0].id}/leaf-1`, "start"])
    expect(nodeOf(id)?.userData.id).toBe(id);
  const watts = lamps.map((id) => (nodeOf(id).intensity * 4 * Math.PI) / 683);
  expect(watts.length).toBeGreaterThan(0);
  expect(watts.filter((power) => power < 10 || power > 300)).toEqual([]);
});
