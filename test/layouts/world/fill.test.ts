import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { allLayers, allObjects, eachTileIn, tileFinder } from "../../../src/drawing/drawing.ts";
import { exportLevel } from "../../../src/project/export/outputs.ts";
import { fillMap } from "../../../src/project/fill/fill-map.ts";
import { loadArt } from "../../../src/project/load/assets.ts";
import { readDrawing, writeDrawing } from "../../../src/project/load/drawings.ts";
import { verifyExported } from "../../../src/project/read-back/verify-exported.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { CLI, scratchFolder, undercroft } from "../../support/cli.ts";
import { importWithSuperTiled2Unity, importWithYati } from "../../support/importers.ts";
import { contentsOf } from "../../support/maps.ts";
import { memoryFiles, recipeFrom } from "../../support/recipes.ts";
import { hutTmx, TILES_PNG, tmx } from "./drawn.ts";

const [WIDTH, HEIGHT] = [72, 48];
const WHOLE = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
const WEST = { ...WHOLE, width: 35 };
const RECIPE = `layout: world\nsize: ${WIDTH}x${HEIGHT}\ndensity: 12\nworld: { sea: 0.1 }\nprefabs:\n  hut: { file: hut.tmx, spacing: 1 }`;
const BLANK = tmx(WIDTH, HEIGHT, { mine: () => 0 });

function project(map = BLANK, yaml = RECIPE) {
  const contents = { "hut.tmx": hutTmx(), "tiles.png": TILES_PNG, "map.tmx": map };
  const keep = (files) => Object.assign(contents, Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])));
  const read = () => readDrawing("map.tmx", memoryFiles(contents));
  return {
    read,
    async fill(options = {}) {
      const filled = await fillMap(await recipeFrom(yaml, contents), "map.tmx", memoryFiles(contents), options);
      keep(filled.files);
      return filled;
    },
    async edit(change) {
      const drawing = await read();
      change(drawing);
      keep(await writeDrawing(drawing, "map.tmx"));
    },
  };
}

/** Every tile and object in a box, in terms that do not depend on tile numbers or ids. */
function contentOf(drawing, box = WHOLE) {
  const findTile = tileFinder(drawing.tilesets);
  const found = [];
  for (const layer of allLayers(drawing.layers).filter(({ kind }) => kind === "tiles"))
    eachTileIn(layer, box, (number, x, y) =>
      found.push(`${layer.name} ${x},${y} ${findTile(number).tileset.name} ${findTile(number).id} ${number >>> 28}`),
    );
  const objects = box === WHOLE ? allObjects(drawing.layers) : [];
  return [...found, ...objects.map(({ name, x, y }) => `${name} ${x},${y}`)].sort();
}

const layerOf = (drawing, name) => drawing.layers.find((layer) => layer.name === name);
const hutsOf = (drawing) => layerOf(drawing, "structures").objects.map(({ x, y }) => ({ x: x / 16, y: y / 16 }));

test("a hand edit survives, and goes with erase", async () => {
  const { fill, edit, read } = project();
  await fill({ seed: 3, region: WEST });
  const untouched = contentOf(await read(), WEST);
  await edit((drawing) => {
    layerOf(drawing, "ground").tiles[5 * WIDTH + 5] = 3;
    layerOf(drawing, "ground").tiles[6 * WIDTH + 5] = 0;
    layerOf(drawing, "mine").tiles[7 * WIDTH + 5] = 2;
  });
  const edited = contentOf(await read(), WEST);
  expect(edited).not.toEqual(untouched);
  await fill();
  expect(contentOf(await read(), WEST)).toEqual(edited);
  expect((await fill()).files).toEqual([]);
  await fill({ erase: true, region: WEST });
  expect(contentOf(await read(), WEST)).toEqual(untouched);
});

test("filling part by part, with the seed remembered, gives the map that one fill does", async () => {
  const [atOnce, inParts] = [project(), project()];
  await atOnce.fill({ seed: 3 });
  const whole = await atOnce.read();
  const cut = hutsOf(whole).find(({ x }) => x > 20 && x < 55).x + 2;
  await inParts.fill({ seed: 3, region: { ...WHOLE, width: cut } });
  await inParts.fill({ region: { x: cut, y: 20, width: 10, height: 10 } });
  await inParts.fill();
  expect(contentOf(await inParts.read())).toEqual(contentOf(whole));
  await inParts.fill({ erase: true, region: { ...WHOLE, width: cut } });
  expect(contentOf(await inParts.read())).toEqual(contentOf(whole));
});

test("nothing is built over a person's tiles or objects, whenever they drew them", async () => {
  const plain = project();
  await plain.fill({ seed: 3 });
  const [first, second, third] = hutsOf(await plain.read()).filter(({ x }) => x > 42);
  const objects = `<object id="1" name="well" x="${second.x * 16 + 20}" y="${second.y * 16 + 20}" width="8" height="8"/>`;
  const { fill, edit, read } = project(
    tmx(WIDTH, HEIGHT, { mine: (x, y) => x === first.x && y === first.y && 2 }, { objects }),
  );
  await fill({ seed: 3, region: WEST });
  await edit((drawing) => {
    layerOf(drawing, "mine").tiles[third.y * WIDTH + third.x] = 2;
  });
  await fill();
  const drawing = await read();
  expect(hutsOf(drawing).length).toBeGreaterThan(5);
  for (const mine of [first, { x: second.x + 1, y: second.y + 1 }, third])
    expect(
      hutsOf(drawing).filter(({ x, y }) => mine.x >= x && mine.x < x + 5 && mine.y >= y && mine.y < y + 4),
    ).toEqual([]);
  const layersAt = (cell) => contentOf(drawing, { ...cell, width: 1, height: 1 }).map((tile) => tile.split(" ")[0]);
  const unshaded = (cell) => layersAt(cell).filter((name) => name !== "shade");
  expect([unshaded(first), unshaded(third)]).toEqual([
    ["ground", "mine"],
    ["ground", "mine"],
  ]);
  expect(drawing.layers[0].name).toBe("ground");
  expect(layerOf(drawing, "notes").objects.filter(({ name }) => name === "well")).toHaveLength(1);
});

test("an infinite map keeps what lies outside the world", async () => {
  const chunk = `<chunk x="-16" y="-16" width="1" height="1">2</chunk>`;
  const infinite = BLANK.replace("<map ", '<map infinite="1" ').replace(/(<data encoding="csv">)[^<]*/, `$1${chunk}`);
  const [finite, endless] = [project(), project(infinite)];
  for (const { fill } of [finite, endless]) await fill({ seed: 3 });
  expect(contentOf(await endless.read())).toEqual(contentOf(await finite.read()));
  expect(contentOf(await endless.read(), { x: -16, y: -16, width: 1, height: 1 })).toEqual(["mine 0,0 mine 1 0"]);
});

test("a map is never its own prefab", async () => {
  const { fill } = project(
    tmx(WIDTH, HEIGHT, { mine: (x, y) => x + y === 0 && 1 }),
    `${RECIPE}\n  self: { file: ./map.tmx }`,
  );
  expect((await fill()).report.findings.map(({ message }) => message)).toContain(
    "self: 0 placed; a map is never its own prefab",
  );
});

test("a map's properties are its settings, and the recipe's win", async () => {
  const properties = {
    Kind: "Ruin",
    fewest: "2",
    most: "2",
    Keep_Terrain: "TRUE",
    biomes: "grassland: 2, forest",
    music: "calm",
  };
  const files = { "hut.tmx": hutTmx(properties), "tiles.png": TILES_PNG };
  const floorWith = async (more) =>
    generate(await recipeFrom(`layout: world\nprefabs:\n  hut: { file: hut.tmx${more} }`, files)).level.floors[0];
  const { structures, stamps } = await floorWith("");
  expect(structures.map(({ kind }) => kind)).toEqual(["ruin", "ruin"]);
  expect(stamps.map(({ keepTerrain }) => keepTerrain)).toEqual([true, true]);
  expect((await floorWith(", most: 4")).structures).toHaveLength(4);
});

test("a wide empty margin is pointed out", async () => {
  const files = { "hut.tmx": tmx(12, 12, { ground: (x, y) => x < 3 && y < 3 && 1 }), "tiles.png": TILES_PNG };
  expect((await recipeFrom(RECIPE, files)).doubts[0].message).toContain("an empty margin 9 cells wide");
});

test("an entry with no drawing sets the rules of one map in a folder", async () => {
  const files = { "p/tiles.png": TILES_PNG, "p/hut.tmx": hutTmx({ weight: 5 }), "p/shed.tmx": hutTmx({ weight: 5 }) };
  const load = (name) =>
    recipeFrom(`layout: world\nprefabs: { all: { file: p, edge: 2 }, ${name}: { weight: 9 } }`, files);
  expect((await load("hut")).plans.layout.prefabs).toMatchObject([
    { id: "hut", weight: 9, edge: 2 },
    { id: "shed", weight: 5, edge: 2 },
  ]);
  await expect(load("hutt")).rejects.toThrow('did you mean "hut"');
});

test("drawn floor over water is deck when the terrain is kept", async () => {
  const files = { "tiles.png": TILES_PNG, "boat.tmx": tmx(2, 1, { ground: () => 1 }) };
  const yaml =
    "layout: world\nsize: 64x64\nprefabs: { boat: { file: boat.tmx, ground: water, keepTerrain: true, fewest: 1 } }";
  const [{ structures, legend, cells }] = generate(await recipeFrom(yaml, files)).level.floors;
  expect(legend[cells[structures[0].y * 64 + structures[0].x]].name).toBe("deck");
});

test("a kill while the map is being written leaves it whole", async () => {
  const folder = scratchFolder();
  const path = join(folder, "mine.tmx");
  const args = ["generate", "world.yaml", "--into", "mine.tmx", "--erase", "--seed"];
  writeFileSync(join(folder, "world.yaml"), "layout: world\nsize: 128x128");
  expect(undercroft(["generate", "world.yaml", "--seed", "1", "--out", "mine.tmx"], folder).status).toBe(0);
  const before = readFileSync(path, "utf8");

  const child = spawn(process.execPath, [CLI, ...args, "2"], { cwd: folder, stdio: "ignore" });
  const watcher = watch(folder, () => child.kill("SIGKILL"));
  await once(child, "exit");
  watcher.close();
  const after = readFileSync(path, "utf8");
  // On a busy machine the kill may come after the write.
  expect(after === before || (after.includes("undercroft-filled") && after.trimEnd().endsWith("</map>"))).toBe(true);
  expect(undercroft([...args, "2"], folder).status).toBe(0);
  expect(readFileSync(path, "utf8")).not.toBe(before);
});

test("a shore blends under a hand-placed tile as it would without", async () => {
  const yaml = `layout: world\nsize: ${WIDTH}x${HEIGHT}\nworld: { scatter: 0 }`;
  const groundOf = async (map) => {
    const { fill, read } = project(map, yaml);
    await fill({ seed: 3 });
    const drawing = await read();
    return { drawing, ground: contentOf(drawing).filter((tile) => /^(ground|shade)/.test(tile)) };
  };
  const plain = await groundOf(BLANK);
  const dotted = await groundOf(tmx(WIDTH, HEIGHT, { mine: (x, y) => Number((x + y) % 3 === 0) }));
  expect(plain.ground.some((tile) => tile.startsWith("ground 2"))).toBe(true);
  expect(dotted.ground).toEqual(plain.ground);
  const names = dotted.drawing.layers.map(({ name }) => name);
  expect(names.indexOf("mine")).toBeGreaterThan(names.findLastIndex((name) => /^(ground|shade)/.test(name)));
});

/** An export of the valley, in memory, whose corner is then filled again. */
async function refilled(path, change = (_) => {}) {
  const recipe = await recipeFrom("extends: valley");
  const { level } = generate(recipe, { seed: 3 });
  const contents = contentsOf(await exportLevel(level, path, { art: await loadArt(level, memoryFiles({})) }));
  const before = await readDrawing(path, memoryFiles(contents));
  change(before);
  Object.assign(contents, contentsOf(await writeDrawing(before, path)));
  const bytes = contents[path];
  const region = { x: 0, y: 0, width: 64, height: 64 };
  Object.assign(
    contents,
    contentsOf((await fillMap(recipe, path, memoryFiles(contents), { region, erase: true })).files),
  );
  const verdict = await verifyExported(path, memoryFiles(contents));
  const remarks = verdict.findings.filter(({ rule }) => rule !== "reachable");
  return { before, after: await readDrawing(path, memoryFiles(contents)), bytes: [bytes, contents[path]], remarks };
}

const namesOf = (list) => list.map(({ name }) => name);

test("an export that is filled again collides as it did in every engine, and gains no tileset", async () => {
  const { before, after, bytes, remarks } = await refilled("map.tmx");
  expect([remarks, namesOf(after.tilesets)]).toEqual([[], namesOf(before.tilesets)]);
  expect(new Set(namesOf(after.layers)).size).toBe(after.layers.length);
  for (const load of [importWithYati, importWithSuperTiled2Unity]) {
    const [was, is] = bytes.map(load);
    expect(is.objects.filter(({ kind }) => kind === "solid")).toEqual([]);
    expect(Math.abs(is.colliders.length - was.colliders.length)).toBeLessThan(10);
  }
});

test("layers of data that were shown or moved still take the fill, and so does a record in another tileset", async () => {
  const { after, remarks } = await refilled("map.tmj", (map) => {
    const collision = Object.assign(layerOf(map, "collision"), { visible: true });
    map.layers = [
      layerOf(map, "things"),
      ...map.layers.filter((each) => each !== collision && each.name !== "things"),
      collision,
    ];
    map.tilesets.at(-1).tiles[1].class = "paving";
  });
  expect(namesOf(after.tilesets)).toContain("undercroft-cells-2");
  expect(new Set(namesOf(after.layers)).size).toBe(after.layers.length);
  expect(remarks.filter(({ subject }) => subject === "collision")).toEqual([]);
});

test.each([
  ["unity", true],
  ["godot", false],
])("two fills of a blank map for %s share one default sheet, which is cut only for Unity", async (engine, isCut) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "world.yaml"), `layout: world\nsize: ${WIDTH}x${HEIGHT}\nseed: 1`);
  writeFileSync(join(folder, "map.tmx"), BLANK);
  writeFileSync(join(folder, "tiles.png"), TILES_PNG);
  const [first, second] = ["0,0,30,48", "30,0,42,48"].map((region) => {
    const line = `generate world.yaml --into map.tmx --engine ${engine} --region ${region}`;
    expect(undercroft(line.split(" "), folder).status).toBe(0);
    const images = readFileSync(join(folder, "map.tmx"), "utf8").matchAll(/<image [^>]*height="(\d+)"/g);
    return [...images].map(([, height]) => Number(height));
  });
  expect(second).toEqual(first);
  expect(Math.max(...first) <= 2048).toBe(isCut);
});
