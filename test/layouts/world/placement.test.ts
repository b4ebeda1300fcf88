import fc from "fast-check";
import { expect, test } from "vitest";
import { gapBetween } from "../../../src/core/boxes.ts";
import { replay } from "../../../src/core/trace.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { seeds } from "../../support/recipes.ts";
import { cellsOf, DECK, floorOf, HOUSE, nameAt, VILLAGE, worldOf, worldRecipe } from "./support.ts";

const NAMES = ["a", "b", "c", "d"];
const WET = ["water", "river"];
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, { arbitrary, weight: 1 });
const whole = (min, max) => fc.integer({ min, max });

const prefab = fc.record({
  rows: fc.constantFrom(["##+#", "#..#", "####"], [".....", "..O..", "...#."], ["=======", "======="], ["#"]),
  kind: fc.constantFrom("building", "ruin", "camp"),
  ground: fc.constantFrom("land", "land", "land", "water", "shore", "any", "crossing"),
  spacing: whole(0, 14),
  clearing: whole(0, 4),
  edge: whole(0, 12),
  fewest: rarely(whole(0, 3)),
  most: rarely(whole(3, 6)),
  water: rarely(fc.constantFrom([0, 5], [3, 12], [8, 200])),
  elevation: rarely(fc.constantFrom([0, 0.2], [0.15, 0.6])),
  slope: rarely(fc.constantFrom([0, 0.04], [0.03, 0.2])),
  biomes: rarely(fc.constantFrom(["grassland"], ["forest", "beach", "highland"])),
  relation: maybe(fc.tuple(fc.constantFrom("near", "away"), fc.constantFrom(...NAMES, "ruin"), whole(2, 30))),
  turn: fc.boolean(),
  mirror: fc.boolean(),
});

function settingsOf({ rows, ground, water, elevation, slope, relation, ...rest }) {
  const crossing = ground === "crossing" && { ground: "any", crossing: { axis: "east-west", span: "2-4" } };
  const bands = { water: water?.join("-"), elevation: elevation?.join("-"), slope: slope?.join("-") };
  const relations = relation && [{ [relation[0]]: relation[1], within: relation[2] }];
  return { ...rest, ground, ...crossing, ...bands, relations, map: rows.join("\n") };
}

const gapAlong = (start, length, otherStart, otherLength) =>
  Math.max(start, otherStart) - Math.min(start + length, otherStart + otherLength);
const gap = (a, b) => Math.max(gapAlong(a.x, a.width, b.x, b.width), gapAlong(a.y, a.height, b.y, b.height));
const within = (value, [least, most]) => value >= least - 1e-9 && value <= most + 1e-9;

function drawn(rows, { turn, mirror }) {
  let grid = rows.map((row) => (mirror ? [...row].reverse() : [...row]));
  for (let i = 0; i < turn; i++) grid = grid[0].map((_, x) => grid.map((row) => row[x]).reverse());
  return grid;
}

/** The rules of the terrain that a structure breaks, judged on the same world with nothing built. */
function brokenOn(bare, structure, rules, wetCells) {
  const { x, y, width, height, turn } = structure;
  const names = cellsOf(structure).map(([column, row]) => nameAt(bare, column, row));
  const heights = cellsOf(structure).map(([column, row]) => bare.outdoors.elevation[row * bare.width + column] / 255);
  const wet = names.filter((name) => WET.includes(name)).length;
  const centre = nameAt(bare, x + Math.floor(width / 2), y + Math.floor(height / 2));
  const lanes = Array.from({ length: turn % 2 ? width : height }, (_, lane) =>
    names
      .filter((_, at) => (turn % 2 ? at % width : Math.floor(at / width)) === lane)
      .map((name) => (WET.includes(name) ? "~" : "."))
      .join(""),
  );
  const toWater = () =>
    Math.max(
      0,
      wetCells.reduce((least, cell) => Math.min(least, gap(structure, cell)), Infinity),
    );
  const kept = {
    edge: Math.min(x, y, bare.width - x - width, bare.height - y - height) >= rules.edge,
    ground:
      { land: wet === 0, water: wet === names.length, shore: wet > 0 && wet < names.length }[rules.ground] ?? true,
    cliff: !names.includes("cliff"),
    crossing: rules.ground !== "crossing" || lanes.every((lane) => /^\.+~{2,4}\.+$/.test(lane)),
    slope: !rules.slope || within(Math.max(...heights) - Math.min(...heights), rules.slope),
    elevation: !rules.elevation || heights.every((each) => within(each, rules.elevation)),
    biome: !rules.biomes || WET.includes(centre) || rules.biomes.includes(centre),
    water: !rules.water || within(toWater(), rules.water),
    turn: (rules.turn || turn === 0) && (rules.mirror || !structure.mirror),
  };
  return Object.keys(kept).filter((rule) => !kept[rule]);
}

test("every structure keeps every rule, and nothing else on the map changes", () => {
  const grounds = new Set();
  let checked = 0;
  const property = fc.property(
    fc.tuple(prefab, prefab, prefab, prefab),
    whole(1, 6),
    fc.constantFrom(0.5, 2, 6),
    (list, seed, density) => {
      const rulesByName = Object.fromEntries(list.map((rules, i) => [NAMES[i], rules]));
      const prefabs = Object.fromEntries(list.map((rules, i) => [NAMES[i], settingsOf(rules)]));
      const { level, report } = worldOf({ density, prefabs }, seed);
      const [floor, bare] = [level.floors[0], floorOf({}, seed)];
      const wetCells = cellsOf({ x: 0, y: 0, ...bare })
        .filter(([x, y]) => WET.includes(nameAt(bare, x, y)))
        .map(([x, y]) => ({ x, y, width: 1, height: 1 }));
      const expected = bare.cells.slice();
      for (const structure of floor.structures) {
        const rules = rulesByName[structure.prefab];
        const others = floor.structures.filter((other) => other !== structure);
        expect(brokenOn(bare, structure, rules, wetCells)).toEqual([]);
        expect(others.filter((other) => gap(structure, other) < rules.spacing)).toEqual([]);
        expect(floor.things.filter((thing) => gap(structure, thing) < rules.clearing)).toEqual([]);
        if (rules.relation) {
          const [how, name, distance] = rules.relation;
          const isNamed = (other) => other.prefab === name || rulesByName[other.prefab].kind === name;
          expect(others.some((other) => isNamed(other) && gap(structure, other) <= distance)).toBe(how === "near");
        }
        const grid = drawn(rules.rows, structure);
        for (const [x, y] of cellsOf(structure))
          expected[y * floor.width + x] = floor.legend.findIndex(
            ({ symbol }) => symbol === grid[y - structure.y][x - structure.x],
          );
        grounds.add(rules.ground);
        checked++;
      }
      const isRoad = (cell) => ["road", "bridge"].includes(floor.legend[cell].name);
      const isBuilt = (at) => expected[at] !== bare.cells[at];
      expect(floor.cells.findIndex((cell, at) => cell !== expected[at] && (isBuilt(at) || !isRoad(cell)))).toBe(-1);
      for (const [name, { fewest = 0, most = Infinity }] of Object.entries(rulesByName)) {
        const count = floor.structures.filter((structure) => structure.prefab === name).length;
        const shortfalls = report.findings.filter(
          ({ severity, subject }) => severity === "shortfall" && subject === name,
        );
        expect(count).toBeLessThanOrEqual(most);
        expect(shortfalls.map(({ message }) => message)).toEqual(
          count < fewest ? [`${name}: ${count} of at least ${fewest} placed`] : [],
        );
      }
    },
  );
  fc.assert(property, { numRuns: 40, seed: 8, endOnFailure: true });
  expect(checked).toBeGreaterThan(1000);
  expect(grounds.size).toBe(5);
}, 60_000);

function countsOf(prefabs, settings = {}) {
  const counts = Object.fromEntries(Object.keys(prefabs).map((name) => [name, 0]));
  for (const seed of seeds(4))
    for (const { prefab } of floorOf({ size: "384x384", density: 2, prefabs, ...settings }, seed).structures)
      counts[prefab]++;
  return counts;
}

test.each([
  ["its weight", { weight: 300 }],
  ["its weight under a ceiling", { weight: 300, most: 5000 }],
  ["its biome's multiplier", { biomes: { grassland: 3 } }],
])("a prefab is three times as common by %s", (_, heavy) => {
  const alike = { map: HOUSE, biomes: ["grassland"] };
  const { a, b } = countsOf({ a: { ...alike, ...heavy }, b: alike });
  expect(a / b).toBeGreaterThan(2.4);
  expect(a / b).toBeLessThan(3.7);
});

test("the lottery comes close to its density, and does not pass it", () => {
  const aim = 4 * Math.round(384 * 384 * 0.002);
  const { a } = countsOf({ a: { map: HOUSE } });
  expect(a).toBeLessThanOrEqual(aim);
  expect(a).toBeGreaterThan(0.85 * aim);
});

test("prefabs that must be near each other are still placed", () => {
  const near = (name) => ({ map: HOUSE, relations: `near ${name} within 10` });
  const { a, b, c } = countsOf({ a: near("b"), b: near("a"), c: near("c") }, { size: "128x128" });
  expect(Math.min(a, b, c)).toBeGreaterThan(5);
});

const lineOf = (settings, name = "a") =>
  worldOf(settings).report.findings.find(({ rule, subject }) => rule === "placed" && subject === name).message;

test("the log tells a map of water from a map of cliffs", () => {
  const prefabs = { a: { map: HOUSE, edge: 0 } };
  expect(lineOf({ world: { sea: 1 }, prefabs })).toMatch(/^a: 0 placed; refused by ground=\d+/);
  expect(lineOf({ world: { sea: 0, cliffs: 1, terraces: 255 }, prefabs })).toMatch(
    /^a: \d placed; refused by cliff=\d+/,
  );
});

test.each([
  [{ enabled: false, fewest: 2 }, {}, "it is not enabled"],
  [{ weight: 0 }, {}, "its weight is 0"],
  [{ map: "  \n " }, {}, "it is unpainted"],
  [{}, { density: 0 }, "no site was found"],
  [{ kind: "bridge", map: DECK }, { world: { sea: 0, lakes: 0, rivers: 0 } }, "no site was found"],
])("the log says why %j has none", (prefab, settings, why) => {
  expect(lineOf({ ...settings, prefabs: { a: { map: HOUSE, ...prefab } } })).toContain(`a: 0 placed; ${why}`);
});

test("a floor is met without the lottery, or else is a shortfall", () => {
  expect(floorOf({ density: 0, prefabs: { a: { map: HOUSE, fewest: 7 } } }).structures).toHaveLength(7);
  const { ok, report } = worldOf({ prefabs: { a: { map: HOUSE, fewest: 3, spacing: 200 } } });
  expect(ok).toBe(false);
  expect(report.findings.map(({ message }) => message)).toContain("a: 1 of at least 3 placed");
});

test("the trace replays to the map, and holds every refusal", () => {
  const recipe = worldRecipe({ density: 2, prefabs: VILLAGE });
  const events = [];
  const { level, report } = generate(recipe, { trace: (event) => events.push(event) });
  expect(level).toEqual(generate(recipe).level);
  expect(replay(events)[0].cells).toEqual(level.floors[0].cells);
  const total = Object.values(report.refusals)
    .flatMap(Object.values)
    .reduce((sum, count) => sum + count);
  expect(events.filter(({ kind }) => kind === "refusal")).toHaveLength(total);
});

test("the trace tells of a site refused for spacing only after what it is too near", () => {
  const recipe = worldRecipe({ density: 5, prefabs: { a: { map: HOUSE, spacing: 9 } } });
  const events = [];
  generate(recipe, { trace: (event) => events.push(event) });
  const crowded = [...events.entries()].filter(([, { rule }]) => rule === "spacing");
  expect(crowded.length).toBeGreaterThan(10);
  for (const [at, site] of crowded)
    expect(events.slice(0, at).some((other) => other.builder === "a" && gapBetween(site, other) < 9)).toBe(true);
});

test.each([
  [{ fewest: 3, most: 2 }, "more than most"],
  [{ biomes: ["forrest"] }, 'did you mean "forest"'],
  [{ relations: "near castle within 4" }, 'unknown prefab or kind "castle"'],
  [{ relations: "beside a" }, "near cottage within 40"],
  [{ elevation: "0-70" }, "from 0 to 1"],
  [{ ground: "land", crossing: "east-west 1-3" }, "its ground cannot be land"],
  [{ map: undefined }, "needs a map or a file"],
])("%j is refused at load", (prefab, message) => {
  expect(() => worldRecipe({ prefabs: { a: { map: HOUSE, ...prefab } } })).toThrow(message);
});
