import { expect, test } from "vitest";
import { streamFor } from "../../../src/core/random.ts";
import { defineRecipe } from "../../../src/recipe/define.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { withPasses } from "../../../src/recipe/own-code.ts";
import { openWorld } from "../../../src/recipe/world.ts";
import { cellsOf, HOUSE, nameAt, worldOf, worldRecipe } from "./support.ts";

const MANOR = `
#############
#.....#.....#
#.....+.....#
#.....#.....#
#.....#.....#
###+#########`.trim();
const LIVED_IN = {
  density: 2,
  prefabs: {
    manor: { map: MANOR, turn: true },
    hut: { map: HOUSE },
    well: { map: "...\n.O.\n..." },
    home: { map: HOUSE },
  },
  towns: { hamlet: { centre: "well", fewest: 2, most: 3, buildings: { count: 4, from: { home: 1 } } } },
  mix: { kitchen: 1, store: 1, bathroom: 1 },
  furnish: {},
  populate: {},
};

/** What a floor holds of a box, in the world's cells. */
function contentOf({ outdoors: { origin }, things, rooms }, box) {
  const isIn = (x, y) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
  const byCell = (each, cells) =>
    cells.map(([x, y]) => [x + origin.x, y + origin.y]).flatMap(([x, y]) => (isIn(x, y) ? [{ ...each, x, y }] : []));
  const cellsOfSpan = ([y, first, last]) => cellsOf({ x: first, y, width: last - first + 1, height: 1 });
  return [
    ...things.flatMap((thing) => byCell({ ...thing, width: 1, height: 1 }, cellsOf(thing))),
    ...rooms.flatMap(({ spans, ...room }) => byCell(room, spans.flatMap(cellsOfSpan))),
  ];
}

function expectRegionsToEqualWhole(recipe, seed) {
  const whole = generate(recipe, { seed }).level.floors[0];
  const [world, rng] = [openWorld(recipe, { seed }), streamFor("boxes", seed)];
  for (let i = 0; i < 25; i++) {
    const box = { x: rng.below(120), y: rng.below(88), width: rng.between(1, 40), height: rng.between(1, 40) };
    const part = world.region(box).level.floors[0];
    expect(contentOf(part, { x: -9, y: -9, width: 999, height: 999 })).toEqual(contentOf(whole, box));
  }
  return whole;
}

test("a building's inside is rooms, which get kinds, furniture and loot", () => {
  const { ok, level } = worldOf(LIVED_IN);
  const { rooms, structures, things } = level.floors[0];
  const roomsByPrefab = { manor: 2, hut: 1, home: 1, well: 0 };
  for (const { id, prefab } of structures)
    expect(rooms.filter((room) => room.id.startsWith(`${id}/`))).toHaveLength(roomsByPrefab[prefab]);
  expect([ok, new Set(rooms.map(({ kind }) => kind))]).toEqual([true, new Set(Object.keys(LIVED_IN.mix))]);
  expect(things.filter(({ room, type }) => room && type === "prop").length).toBeGreaterThan(rooms.length);
  expect(things.some(({ type, contents }) => type === "chest" && contents.length > 0)).toBe(true);
});

test.each([1, 2])("furnished and populated regions equal the whole, on seed %i", (seed) => {
  const tables = { chest: { outdoors: 1 }, monster: { outdoors: 1 } };
  expectRegionsToEqualWhole(worldRecipe({ ...LIVED_IN, tables }), seed);
});

test("monsters follow the biome, keep off roads and towns, and are stronger far from them", () => {
  const entries = [
    { variant: "rat", tier: 1, biomes: { forest: 0 } },
    { variant: "brute", tier: 3, biomes: { forest: 0 } },
    { variant: "crawler", weight: 0, biomes: { forest: 1 } },
  ];
  const [floor] = worldOf({ ...LIVED_IN, size: "256x256", density: 0.5, tables: { monster: { entries } } }).level
    .floors;
  const gapToTown = ({ x, y }) =>
    Math.min(
      ...floor.structures
        .filter(({ town }) => town)
        .map((box) => Math.max(box.x - x, x - box.x - box.width + 1, box.y - y, y - box.y - box.height + 1)),
    );
  const wild = floor.things.filter(({ type, room }) => type === "monster" && !room);
  for (const monster of wild) {
    expect(monster.variant === "crawler").toBe(nameAt(floor, monster.x, monster.y) === "forest");
    expect(cellsOf(monster, 2).map(([x, y]) => nameAt(floor, x, y))).not.toContain("road");
    expect(gapToTown(monster)).toBeGreaterThan(8);
  }
  const gapsOf = (variant) => wild.filter((each) => each.variant === variant).map(gapToTown);
  const meanOf = (gaps) => gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
  expect(gapsOf("crawler").length).toBeGreaterThan(0);
  expect(meanOf(gapsOf("brute"))).toBeGreaterThan(meanOf(gapsOf("rat")));
});

test.each([
  ["bridge", { cliffs: 1, rivers: 1, terraces: 8, sea: 0.2, island: 0 }],
  ["ramp", { cliffs: 1, terraces: 10, sea: 0, island: 0, rivers: 0, lakes: 0 }],
  ["door", { cliffs: 0, sea: 0, rivers: 0, lakes: 0 }],
])("a lock can bar a %s", (cell, world) => {
  const settings = { size: "96x64", density: 4, world, prefabs: { hut: { map: HOUSE } } };
  const [open, locked] = [worldRecipe(settings), worldRecipe({ ...settings, locks: { count: 2 } })];
  const barred = [];
  for (let seed = 1; seed <= 8; seed++) {
    const { ok, level } = generate(locked, { seed });
    const doors = level.floors[0].doors.filter(({ key }) => key);
    expect([ok, new Set(doors.map(({ key }) => key)).size]).toEqual([true, 2]);
    const [before] = generate(open, { seed }).level.floors;
    barred.push(...doors.map(({ cells: [[x, y]] }) => nameAt(before, x, y)));
  }
  expect(barred).toContain(cell);
});

test("walls across necks of land lock a share of a world, on dry ground and with a gate wherever a road passes", () => {
  const settings = { size: "128x96", density: 1.5, prefabs: { hut: { map: HOUSE } } };
  const [open, locked] = [worldRecipe(settings), worldRecipe({ ...settings, locks: { count: 2, share: "0.3-0.7" } })];
  const walledOver = new Set();
  let met = 0;
  for (let seed = 1; seed <= 6; seed++) {
    const { ok, level } = generate(locked, { seed });
    const [[before], [after]] = [generate(open, { seed }).level.floors, level.floors];
    if (ok) met++;
    for (const [x, y] of cellsOf({ ...after, x: 0, y: 0 }))
      if (nameAt(after, x, y) === "wall" && nameAt(before, x, y) !== "wall") walledOver.add(nameAt(before, x, y));
  }
  // Some lands have no neck in the right place.
  expect(met).toBeGreaterThan(3);
  expect(walledOver).toContain("grassland");
  for (const name of ["water", "river", "road", "floor", "door"]) expect(walledOver).not.toContain(name);
});

test.each([
  [{}, "no prefab has an inside"],
  [{ prefabs: { hut: { map: HOUSE, most: 1 } } }, "at most 1"],
  [{ prefabs: { hut: { map: HOUSE } }, size: "16384x16384" }, "too large to make whole"],
])("locks that no seed could have are refused when the recipe is checked", (settings, message) => {
  expect(() => worldRecipe({ ...settings, locks: {} })).toThrow(message);
});

test.each([
  [{ locks: {} }, "locks"],
  [{ goal: "farthest" }, "goal"],
  [{ mix: { kitchen: { count: 1 } } }, "kinds"],
  [{ populate: { boss: "horror" } }, "populate"],
  [{ coverage: 0.1 }, "connect"],
])("a stage that needs the whole map is refused on a region by name", (settings, name) => {
  const recipe = worldRecipe({ prefabs: { hut: { map: HOUSE } }, ...settings });
  expect(() => openWorld(recipe)).toThrow(`"${name}" cannot run on a part of a world`);
});

test("a game's own pass runs on regions if it states its reach, and is refused if not", () => {
  const run = (draft) => {
    const [floor] = draft.level.floors;
    const { origin } = floor.outdoors;
    for (const tree of floor.things.filter(({ x, y, room }) => !room && nameAt(floor, x + 9, y - 9) === "water"))
      tree.name = `Lookout ${origin.x + tree.x}`;
  };
  const pass = { name: "lookouts", after: "loot", run };
  const settings = { layout: "world", size: "160x128", ...LIVED_IN };
  for (const build of [
    (own) => defineRecipe(settings, { passes: [own] }),
    (own) => withPasses(defineRecipe(settings), own),
  ]) {
    const whole = expectRegionsToEqualWhole(build({ ...pass, reach: 9 }), 4);
    expect(whole.things.some(({ name }) => name?.startsWith("Lookout"))).toBe(true);
    expect(() => openWorld(build(pass))).toThrow('"lookouts" cannot run on a part');
  }
});
