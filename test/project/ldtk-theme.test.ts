import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generate, openWorld } from "../../src/index.ts";
import { addToProject, exportLevel, loadArt } from "../../src/project/index.ts";
import { verifyExported } from "../../src/project/read-back/verify-exported.ts";
import { starterLdtkTheme } from "../../src/project/starter-ldtk.ts";
import { drawFloor, renderFloor } from "../../src/render/index.ts";
import { memoryFiles, recipeFrom } from "../support/recipes.ts";

const textOf = (bytes) => new TextDecoder().decode(bytes);
const ink = Object.fromEntries(
  ["ink.ldtk", "ink.png", "ink.tsx", "theme-ldtk.yaml"].map((name) => [
    name,
    new Uint8Array(readFileSync(`examples/ink/${name}`)),
  ]),
);
const project = JSON.parse(textOf(ink["ink.ldtk"]));
const RECIPE = "extends: mines\nsize: 64x44\ntheme: theme-ldtk.yaml\n";
const { level } = generate(await recipeFrom(RECIPE, ink), { seed: 3 });
const art = await loadArt(level, memoryFiles(ink));

async function added(text) {
  const before = { ...ink, "ink.ldtk": text };
  const { files } = await addToProject(level, "ink.ldtk", art, memoryFiles(before));
  return { ...before, ...Object.fromEntries(files.map(({ path, bytes }) => [path, textOf(bytes)])) };
}

test("a part is drawn as it is in the whole", async () => {
  const whole = await renderFloor(level, 0, { art, scale: 8 });
  const part = await renderFloor(level, 0, { art, scale: 8, box: { x: 13, y: 9, width: 20, height: 12 } });
  for (let y = 0; y < part.height; y++) {
    const from = 4 * ((72 + y) * whole.width + 104);
    expect(String(part.pixels.subarray(y * 640, (y + 1) * 640))).toBe(String(whole.pixels.subarray(from, from + 640)));
  }
});

const world = (identifier) => ({ identifier, iid: identifier, worldLayout: "GridVania", levels: [] });

test.each([
  ["one file", {}],
  ["separate level files", { externalLevels: true }],
  ["several worlds", { worlds: [world("Upper"), world("Lower")] }],
])("a level is added to a project of %s, which is otherwise untouched", async (_, more) => {
  const text = JSON.stringify({ ...project, ...more }, null, "\t").replaceAll("\n", "\r\n");
  const after = await added(text);
  const masked = (json) => json.replace(/"nextUid": \d+/, "");
  const [old, now] = [masked(text), masked(after["ink.ldtk"])];
  const at = now.indexOf('{"identifier"');
  expect(now.slice(0, at) + now.slice(at + now.length - old.length)).toBe(old);
  const files = memoryFiles(after);
  const verdict = await verifyExported("ink.ldtk", files);
  expect(verdict.ok).toBe(true);
  const held = ({ floors: [{ doors, things }] }) => [
    doors.map(({ id, key }) => `${id} ${key}`).sort(),
    things.map(({ id, x, y, contents }) => `${id} ${x} ${y} ${contents}`).sort(),
  ];
  expect(held(verdict.level)).toEqual(held(level));
  // The theme is unchanged by it, and the level is not added twice.
  expect((await addToProject(level, "ink.ldtk", await loadArt(level, files), files)).files).toEqual([]);
});

test("each region of a world is a level of its own", async () => {
  const world = openWorld(await recipeFrom("layout: world\nsize: 64x32\ntheme: theme-ldtk.yaml", ink), { seed: 1 });
  const contents = { ...ink };
  const counts = [];
  for (const x of [0, 32, 0]) {
    const part = world.region({ x, y: 0, width: 32, height: 32 }).level;
    const { names, files } = await addToProject(part, "ink.ldtk", art, memoryFiles(contents));
    for (const { path, bytes } of files) contents[path] = bytes;
    counts.push(names.length);
  }
  expect(counts).toEqual([1, 1, 0]);
});

test("the kinds of open ground come back, and the level touches no other", async () => {
  const neighbour = { ...room("Hall", ["###"]), iid: "hall", worldX: 700, worldY: 0 };
  const after = await added(JSON.stringify({ ...project, worldLayout: "Free", levels: [neighbour] }));
  const { legend, cells } = (await verifyExported("ink.ldtk", memoryFiles(after))).level.floors[0];
  const open = (floor) => Array.from(floor.cells, (type) => floor.legend[type].walkable && floor.legend[type].name);
  expect(new Set(open({ legend, cells })).size).toBeGreaterThan(3);
  expect(open({ legend, cells }).join()).toBe(open(level.floors[0]).join());
  const [, ours] = JSON.parse(after["ink.ldtk"]).levels;
  expect([ours.worldX > 700 + 96, ours.__neighbours]).toEqual([true, []]);
});

/** The project with other definitions, and its art. */
async function changed(edit, theme = ink["theme-ldtk.yaml"]) {
  const json = structuredClone(project);
  edit(json);
  const files = memoryFiles({ ...ink, "ink.ldtk": JSON.stringify(json), "theme-ldtk.yaml": theme });
  return { files, art: await loadArt(level, files, { acceptChanges: true }) };
}

test("entities that the project lists in its table of contents are added there, after its own", async () => {
  const { files, art } = await changed((json) => {
    const key = json.defs.entities.find(({ identifier }) => identifier === "Door");
    key.exportToToc = key.fieldDefs[0].exportToToc = true;
    json.toc = [{ identifier: "Door", instances: [], instancesData: [{ worldX: 1 }] }];
  });
  const into = JSON.parse(textOf((await addToProject(level, "ink.ldtk", art, files)).files.at(-1).bytes));
  const copy = JSON.parse(textOf((await exportLevel(level, "copy.ldtk", { art }))[0].bytes));
  expect(into.toc[0].instancesData.shift()).toEqual({ worldX: 1 });
  for (const { toc, levels } of [into, copy]) {
    const [layer] = levels[0].layerInstances;
    const doors = layer.entityInstances.filter(({ __identifier }) => __identifier === "Door");
    const wanted = doors.map(({ iid, __worldX, __worldY, fieldInstances: [{ __identifier, __value }] }) => ({
      ...{ iids: { entityIid: iid, layerIid: layer.iid, levelIid: levels[0].iid } },
      ...{ worldX: __worldX, worldY: __worldY, fields: { [__identifier]: __value } },
    }));
    expect(wanted).not.toEqual([]);
    expect(toc).toMatchObject([{ identifier: "Door", instances: [], instancesData: wanted }]);
  }
});

test.each([
  ["[Snow]", 0, true],
  ["[Snow]", 1, false],
  ["[Cave, Snow]", 1, true],
  ["[Sand]", 0, false],
])(
  "a level of the biomes %s, under rules that ask in mode %i for snow and cave: painted is %s",
  async (biomes, mode, isPainted) => {
    const { art } = await changed(
      ({ defs }) => {
        defs.enums.push({ identifier: "Biome", values: ["Snow", "Cave", "Sand"].map((id) => ({ id })) });
        defs.levelFields.push({ uid: 900, identifier: "biome", __type: "Array<LocalEnum.Biome>" });
        defs.layers[2].biomeFieldUid = 900;
        for (const group of defs.layers[2].autoRuleGroups)
          Object.assign(group, { requiredBiomeValues: ["Snow", "Cave"], biomeRequirementMode: mode });
      },
      textOf(ink["theme-ldtk.yaml"]).replace("  rules:", `  fields: { biome: ${biomes} }\n  rules:`),
    );
    const [{ layerInstances, fieldInstances }] = JSON.parse(
      textOf((await exportLevel(level, "a.ldtk", { art }))[0].bytes),
    ).levels;
    expect(layerInstances[2].autoLayerTiles.length > 0).toBe(isPainted);
    expect(`[${fieldInstances.at(-1).__value.join(", ")}]`).toBe(biomes);
  },
);

test("verify sees a key that is deleted, a lock that is changed and walls that are painted", async () => {
  const after = await added(JSON.stringify(project));
  const edits = [
    ([things]) => (things.entityInstances = things.entityInstances.filter((each) => each.__identifier !== "Key")),
    ([things]) => {
      for (const door of things.entityInstances.filter((each) => each.__identifier === "Door"))
        door.fieldInstances[0].__value = "lost";
    },
    ([, terrain]) => terrain.intGridCsv.fill(1, 64 * 22, 64 * 23),
  ];
  for (const edit of edits) {
    const json = JSON.parse(after["ink.ldtk"]);
    edit(json.levels[0].layerInstances);
    expect((await verifyExported("ink.ldtk", memoryFiles({ ...after, "ink.ldtk": JSON.stringify(json) }))).ok).toBe(
      false,
    );
  }
});

test("a field can be given the key that a thing holds, by the project's name for it, and verify reads it back", async () => {
  const theme = textOf(ink["theme-ldtk.yaml"])
    .replace("key: Key", "key: { entity: Trap, fields: { variant: $key } }")
    .replace("  rules:", "  names: { key-1: Brass }\n  rules:");
  const before = { ...ink, "theme-ldtk.yaml": theme };
  const own = await loadArt(level, memoryFiles(before), { acceptChanges: true });
  const { files } = await addToProject(level, "ink.ldtk", own, memoryFiles(before));
  const after = Object.fromEntries(files.map(({ path, bytes }) => [path, textOf(bytes)]));
  const isPlayable = async (text) => (await verifyExported("ink.ldtk", memoryFiles({ ...after, "ink.ldtk": text }))).ok;
  expect(await isPlayable(after["ink.ldtk"])).toBe(true);
  const brass = '"variant","__type":"String","__value":"Brass"';
  expect(await isPlayable(after["ink.ldtk"].replace(brass, brass.replace("Brass", "Tin")))).toBe(false);
});

test("an export has the project's own layers, and never replaces the project", async () => {
  const [{ bytes }] = await exportLevel(level, "out/level.ldtk", { art });
  const { defs, levels } = JSON.parse(textOf(bytes));
  expect(levels[0].layerInstances.map((layer) => layer.__identifier)).toEqual(["Entities", "Terrain", "Wash"]);
  expect(defs.tilesets[0].relPath).toBe("../ink.png");
  await expect(exportLevel(level, "ink.ldtk", { art })).rejects.toThrow("--into");
});

test("a starter theme is guessed from the project's names, and a wrong name is placed", async () => {
  const theme = await starterLdtkTheme("ink.ldtk", "ink.ldtk", memoryFiles(ink));
  expect(theme).toMatch(/wall: Terrain\/rock[\s\S]*start: Player/);
  const misspelt = { ...ink, "theme-ldtk.yaml": theme.replace("wall: Terrain/rock", "wall: rokc") };
  await expect(recipeFrom(RECIPE, misspelt)).rejects.toThrow(/theme-ldtk.yaml:[2-9]:.*"rock"/);
});

function room(identifier, rows, value = 1) {
  const [columns, { layers, tilesets }] = [rows[0].length, project.defs];
  const layer = ({ identifier: __identifier, __type, uid }, more) => ({
    ...{ __identifier, __type, layerDefUid: uid, __cWid: columns, __cHei: rows.length, __gridSize: 32 },
    ...{ __tilesetDefUid: tilesets[0].uid, ...more },
  });
  const layerInstances = [
    layer(layers[1], { intGridCsv: [...rows.join("")].map((symbol) => (symbol === "#" ? value : 0)) }),
    layer(layers[2], { autoLayerTiles: [{ px: [0, 0], src: [0, 0] }] }),
  ];
  return { identifier, pxWid: 32 * columns, pxHei: 32 * rows.length, layerInstances };
}

test("rooms are painted again where they stand, and unusable levels are named and left out", async () => {
  const hall = ["##.##", "#...#", ".....", "#...#", "##.##"];
  const levels = [
    room("Hall", hall),
    room("Court", hall),
    room("Broken", hall, 77),
    room("Title", ["...", "...", "..."]),
  ];
  const files = { ...ink, "ink.ldtk": JSON.stringify({ ...project, levels }).replace('"rock"', '"wall"') };
  const recipe = await recipeFrom("layout: assemble\nassemble: { folder: ink.ldtk, rooms: 6 }\n", files);
  expect(
    recipe.doubts
      .filter(({ rule }) => rule === "left-out")
      .map(({ message }) => /Broken|Title/.exec(message)[0])
      .sort(),
  ).toEqual(["Broken", "Title"]);
  const built = generate(recipe, { seed: 1 }).level;
  const { cells, legend, width } = built.floors[0];
  const { layers, tilesets } = drawFloor(built, 0, await loadArt(built, memoryFiles(files)));
  const wash = layers.find(({ name }) => name === "Wash").tiles;
  const { firstNumber } = tilesets.find(({ name }) => name === "Ink");
  const open = [...cells.keys()].filter((cell) => legend[cells[cell]].walkable);
  // A tile's id has a bit for each corner that is rock.
  const cornersAt = (cell) =>
    [1, width + 1, width, 0].reduce(
      (bits, step, bit) => bits | (legend[cells[cell + step]].walkable ? 0 : 1 << bit),
      0,
    );
  expect(open.map((cell) => wash[cell] - firstNumber)).toEqual(open.map(cornersAt));
  expect(layers.find(({ name }) => name === "walls").tiles.some(Boolean)).toBe(false);
});
