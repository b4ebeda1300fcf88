import { describe, expect, it } from "vitest";
import {
  defineLayout,
  defineRecipe,
  fromLevelFile,
  generate,
  replay,
  toLevelFile,
  withPasses,
} from "../../src/index.ts";
import { leafNameOf, looksLikeWall } from "../../src/level/gate-kinds.ts";
import { dataOf } from "../../src/recipe/data-of.ts";
import { withCode } from "../../src/recipe/with-code.ts";
import { recipeFrom } from "../support/recipes.ts";

const ROOMS = "#########\n#<..#...#\n#...+..>#\n#...#...#\n#########";
const MIXED = {
  layout: "floorplan",
  size: "50x36",
  locks: { count: 2 },
  populate: {},
  floors: [
    {},
    { extends: "mines", locks: { count: 1 } },
    { layout: "drawn", size: null, drawn: { map: ROOMS }, locks: { count: 1 } },
    { size: "64x30", locks: { count: 2, smallKeys: 1 } },
  ],
};
const mixed = defineRecipe(MIXED);
const thingAt = ({ floors }, { floor, x, y }) => floors[floor].things.find((thing) => thing.x === x && thing.y === y);

describe("floors that are made apart", () => {
  it("joins floors of any layout and size by stairs, with the goal on the last", () => {
    for (let seed = 1; seed <= 6; seed++) {
      const { level, report } = generate(mixed, { seed });
      expect(report.findings.filter(({ severity }) => severity === "error")).toEqual([]);
      expect([0, 2, 3].map((floor) => level.floors[floor].width)).toEqual([50, 9, 64]);
      expect([level.start.floor, level.goal.floor]).toEqual([0, 3]);
      const stairs = level.links.map(({ from, to }) => [
        from.floor,
        thingAt(level, from).variant,
        thingAt(level, to).variant,
      ]);
      expect(stairs).toEqual([0, 1, 2].map((floor) => [floor, "stairs_down", "stairs_up"]));
      for (const [index, { doors, things }] of level.floors.entries()) {
        const keys = doors.flatMap(({ key }) => key ?? []);
        expect(keys.length).toBeGreaterThan(0);
        for (const key of keys) expect(key).toMatch(`floor-${index + 1}/`);
        expect(things.flatMap(({ contents = [] }) => contents)).toEqual(expect.arrayContaining(keys));
      }
    }
  });

  it("makes one floor alone as it is in the whole, and runs no other floor's passes", () => {
    const { level } = generate(mixed, { seed: "deep" });
    const ran = [];
    const watched = withPasses(mixed, { name: "watch", after: "layout", run: (_, __, job) => ran.push(job.floor) });
    for (const number of [1, 2, 3, 4]) {
      const alone = generate(watched, { seed: "deep", onlyFloor: number }).level;
      expect(alone.floors).toEqual([level.floors[number - 1]]);
      expect(alone.goal).toEqual({ ...(level.links[number - 1]?.from ?? level.goal), floor: 0 });
      expect(fromLevelFile(toLevelFile(alone)).source.floor).toBe(number);
    }
    expect(ran).toEqual([1, 2, 3, 4]);
    expect(() => generate(mixed, { onlyFloor: 5 })).toThrow(/no floor 5.*1 to 4/);
  });

  it("leaves the other floors as they are when one is edited", () => {
    const edited = defineRecipe({ ...MIXED, floors: MIXED.floors.with(0, { size: "70x40" }) });
    expect(generate(edited).level.floors.slice(1)).toEqual(generate(mixed).level.floors.slice(1));
  });

  it("replays its trace, crosses to a thread, and reports progress in order", () => {
    const [events, shares] = [[], []];
    const { level } = generate(mixed, {
      trace: (event) => events.push(event),
      onProgress: ({ done }) => shares.push(done),
    });
    expect(replay(events).map(({ cells }) => cells)).toEqual(level.floors.map(({ cells }) => cells));
    const placed = new Set(events.map(({ id }) => id));
    for (const { rooms } of level.floors) for (const { id } of rooms) expect(placed).toContain(id);
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
    expect(generate(withCode(structuredClone(dataOf(mixed)))).level).toEqual(level);
  });

  it("stacks a number of floors of a game's own layout, each harder than the last", () => {
    const hall = defineLayout("hall", (floor) => {
      for (let y = 1; y < floor.height; y++)
        for (let x = 1; x < floor.width; x++) if ((x % 10 && y % 10) || (x + y) % 10 === 5) floor.open(x, y);
    });
    const recipe = defineRecipe(
      { layout: "hall", size: "60x60", content: "fantasy", mix: { den: 1 }, populate: {}, floors: 3 },
      { layouts: [hall] },
    );
    const { ok, level } = generate(recipe);
    expect([ok, level.floors.length]).toEqual([true, 3]);
    const strongest = level.floors.map(({ things }) =>
      Math.max(...things.flatMap(({ type, tier }) => (type === "monster" ? tier : []))),
    );
    expect(strongest[2]).toBeGreaterThan(strongest[0]);
    expect(() => dataOf(recipe)).toThrow(/your own code \(hall\)/);
  });

  it("keeps the ids and lifts of a plain floorplan's floors, and can cut one out", () => {
    const recipe = defineRecipe({ layout: "floorplan", locks: {}, floors: [{}, { mix: { office: 1 } }, {}] });
    const { level } = generate(recipe);
    expect([level.floors[0].rooms[0].id, thingAt(level, level.links[0].from).type]).toEqual(["room-1", "lift"]);
    const alone = generate(recipe, { onlyFloor: 2 });
    expect([alone.ok, alone.level.floors]).toEqual([true, [level.floors[1]]]);
  });

  it("lets a floor remove a setting, and an override change one floor", async () => {
    const yaml = "layout: floorplan\nlocks: {}\nfloors:\n  - { locks: null }\n  - {}\n";
    const { level } = generate(await recipeFrom(yaml, {}, { set: ["floors.0.size=40x40"] }));
    const seen = level.floors.map(({ width, doors }) => [width, doors.some(({ key }) => key)]);
    expect(seen).toEqual([
      [40, false],
      [80, true],
    ]);
  });

  it.each([
    ["  - {}\n  - size: 4x4", /^recipe.yaml:4:5: floors.1.size: 4x4 is too small[^\n]*$/],
    ["  - {}\n  - locks:\n      cuont: 2", /^recipe.yaml:5:7: floors.1.locks.cuont: unknown key/],
    ["  - size: 50x50\n  - mix: { ofice: 1 }", /^recipe.yaml:4:12: floors.1.mix.ofice: unknown kind/],
    ["  - {}\n  - layout: world", /^recipe.yaml:4:5: .*open country/],
    ["  - {}\n  - seed: 4", /^recipe.yaml:4:5: .*whole recipe/],
    ["  - {}\n  - extends: depths", /^recipe.yaml:4:5: floors.1.extends: one floor cannot extend a recipe of several/],
    ["  - {}\n  - extends: lost.yaml", /^recipe.yaml:4:5: floors.1.extends/],
    ["  - size: 50x50\n  - {}\n  - {}\nsize: 4x4", /^recipe.yaml:6:1: size: .*\(on floors 2, 3\)$/],
    ["  - size: 4096x4096\n  - size: 50x50", /^recipe.yaml:2:1: .*at most 16777216/],
  ])("names the line of a fault in a floor: %#", async (floors, message) => {
    await expect(recipeFrom(`layout: floorplan\nfloors:\n${floors}\n`)).rejects.toThrow(message);
  });

  it("doubts a layout's section only when no floor uses it", () => {
    const settings = { layout: "floorplan", floorplan: { loops: 1 }, floors: [{}, { extends: "mines" }] };
    expect(defineRecipe(settings).doubts).toEqual([]);
    const unused = defineRecipe({ ...settings, floors: [{ extends: "mines" }, { extends: "mines" }] });
    expect(unused.doubts).toMatchObject([{ rule: "unused", setting: ["floorplan"] }]);
  });
});

it("a floor's small key and bomb keep their looks under its prefix", () => {
  expect(leafNameOf({ key: "floor-3/small_key" }, new Set())).toBe("door_small_key");
  expect(looksLikeWall({ key: "floor-12/bomb" })).toBe(true);
});

it("names the floors and the theme of a recipe that one floor extends", async () => {
  const other = "layout: cave\nfloors: 3\ntheme: examples/ink/theme.yaml";
  const { doubts } = await recipeFrom("layout: cave\nfloors: [{}, { extends: ./b.yaml }]", { "b.yaml": other });
  expect(doubts.map(({ subject, setting }) => `${setting.join(".")} ${subject}`)).toEqual([
    "floors.1.extends floors",
    "floors.1.extends theme",
  ]);
});
