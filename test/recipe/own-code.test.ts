import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { labWing } from "undercroft/presets/lab-wing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { createRoom, defineLayout, defineRecipe, generate, replay, withPasses } from "../../src/index.ts";
import { loadRecipe, sweepOnPool } from "../../src/node/index.ts";
import { createWorker } from "../../src/node/worker.ts";
import { scratchFolder } from "../support/cli.ts";

const offices = defineRecipe({ extends: "offices" });
const idle = (name, place) => ({ name, ...place, run: (_draft, _plan, { random }) => void random.word() });
const passesOf = (recipe) => {
  const names = [];
  generate(recipe, { onProgress: ({ pass }) => names.push(pass) });
  return names.join(" ");
};
const hall = defineLayout("hall", (floor) => {
  for (let y = 0; y < 9; y++) for (let x = 0; x < 9; x++) floor.open(x, y);
});

describe("a game's pass", () => {
  const passes = [
    idle("a", { after: "kinds" }),
    idle("b", { after: "kinds" }),
    idle("c", { before: "layout" }),
    idle("d", { before: "verify" }),
    idle("e", { after: "connect" }),
    idle("f", { before: "b" }),
  ];

  test("runs at its point, even beside a stage that is left out, and the verifier runs last", () => {
    const order = "c layout e kinds a f b goal locks rough furnish populate loot d verify";
    expect(passesOf(withPasses(offices, ...passes))).toBe(order);
    expect(passesOf(defineRecipe({ extends: "offices" }, { passes }))).toBe(order);
    expect(passesOf(offices)).toBe("layout kinds goal locks rough furnish populate loot verify");
  });

  test("moves nothing by drawing numbers, and changes the recipe's hash", () => {
    const [plain, extended] = [offices, withPasses(offices, ...passes)].map((each) => generate(each).level);
    expect(extended.floors).toEqual(plain.floors);
    expect(extended.source.recipeHash).not.toBe(plain.source.recipeHash);
  });

  test.each([
    [idle("x", { after: "lock" }), /"x" has no place.*locks/],
    [idle("x", { after: "verify" }), /cannot run after verify/],
    [idle("x", {}), /"x" has no place/],
    [idle("locks", { after: "goal" }), /named "locks" already/],
    [{ ...idle("x", { after: "goal" }), plan: () => 1 }, /give it to defineRecipe/],
  ])("is refused when it has no place or name of its own: %#", (pass, message) => {
    expect(() => withPasses(offices, pass)).toThrow(message);
  });

  test("is judged by the verifier", () => {
    const wallUp = (draft) => {
      for (const { cells } of draft.level.floors[0].doors) for (const [x, y] of cells) draft.paint(0, x, y, 0);
    };
    const result = generate(withPasses(offices, { name: "wall-up", before: "verify", run: wallUp }));
    expect(result).toMatchObject({ ok: false, partial: expect.anything() });
    expect(result.level).toBeUndefined();
  });

  test("starts the level again while it refuses, as often as it asks", () => {
    const seeds = [];
    const run = (_draft, _plan, { seed, report }) => {
      if (seeds.push(seed) < 3) report.findings.push({ severity: "error", rule: "luck", subject: "x", message: "No." });
    };
    const { ok, report } = generate(withPasses(offices, { name: "fussy", after: "goal", attempts: 3, run }));
    expect([ok, new Set(seeds).size]).toEqual([true, 3]);
    expect(report.findings).toMatchObject([{ rule: "attempts", message: expect.stringMatching(/layout 3.*luck/) }]);
    seeds.length = 0;
    expect(generate(withPasses(offices, { name: "fussy", after: "goal", attempts: 2, run })).ok).toBe(false);
  });

  test("has settings that are checked like ours, with the file and line", async () => {
    const file = join(scratchFolder(), "recipe.yaml");
    const seen = [];
    const shape = { gloom: z.number().max(1).optional() };
    const pass = {
      name: "gloom",
      after: "kinds",
      shape,
      plan: ({ gloom }) => gloom,
      run: (_, plan) => seen.push(plan),
    };
    writeFileSync(file, "extends: offices\ngloom: 2\n");
    await expect(loadRecipe(file, { passes: [pass] })).rejects.toThrow(/recipe.yaml:2.*too large/);
    await expect(loadRecipe(file)).rejects.toThrow(/gloom/);
    generate(await loadRecipe(file, { passes: [pass], set: ["gloom=0.5"] }));
    generate(await loadRecipe("offices", { passes: [pass] }));
    expect(seen).toEqual([0.5]);
    const rival = { ...pass, shape: { locks: z.number() } };
    expect(() => defineRecipe({ extends: "offices" }, { passes: [rival] })).toThrow(/"locks": it is in use/);
  });

  test.each(["locks", "furnish"])("puts down things after %s that later stages keep clear of", (after) => {
    const run = (draft, _plan, { random }) => {
      for (const room of draft.level.floors[0].rooms) {
        const spot = draft.freeCellIn(0, room, random, { solid: true });
        const rest = { width: 1, height: 1, facing: "south", mount: "floor", solid: true, room: room.id };
        if (spot) draft.addThing(0, { id: `${room.id}/idol`, type: "idol", ...spot, ...rest });
      }
    };
    for (let seed = 1; seed <= 15; seed++) {
      const { things } = generate(withPasses(offices, { name: "idols", after, run }), { seed }).level.floors[0];
      const idols = things.filter(({ type }) => type === "idol");
      expect(idols.length).toBeGreaterThan(10);
      for (const { x, y } of idols) {
        const covers = (other) =>
          x >= other.x && x < other.x + other.width && y >= other.y && y < other.y + other.height;
        expect(things.filter((other) => other.mount === "floor" && covers(other))).toHaveLength(1);
      }
    }
  });
});

describe("a layout", () => {
  const shrine = {
    name: "shrine",
    before: "layout",
    run(draft) {
      draft.startFloor(0, { width: 80, height: 50 });
      const moss = draft.cellType(0, { symbol: "m", name: "moss", walkable: true });
      for (let y = 20; y < 25; y++) {
        for (let x = 30; x < 35; x++) {
          draft.paint(0, x, y, moss);
          draft.claim(0, x, y);
        }
      }
      const spans = [20, 21, 22, 23, 24].map((y) => [y, 30, 34]);
      draft.addRoom(0, createRoom("shrine", spans));
    },
  };

  test("a compiled preset gets back the code that it left out, once a game's pass is added", () => {
    const spendAll = ({ level }) => {
      for (const door of level.floors[0].doors) if (door.key) door.spends = true;
    };
    const unname = ({ level }) => Object.assign(level.floors[0].rooms[5], { kind: null, name: "" });
    const passes = [
      { name: "unname", after: "layout", run: unname },
      { name: "spend", before: "verify", run: spendAll },
    ];
    const extended = withPasses(labWing, ...passes);
    expect(generate(extended).level.floors[0].rooms[5].kind).not.toBeNull();
    const { report } = generate({ ...extended, extras: labWing.extras });
    expect(report.findings).toMatchObject([{ severity: "error", rule: "not-proved" }]);
  });

  test.each([{ extends: "offices" }, { extends: "mines" }, { layout: "hall", goal: "farthest" }])(
    "leaves alone what an earlier pass claimed: %o",
    (settings) => {
      const recipe = defineRecipe({ ...settings, size: "80x50", connect: {} }, { layouts: [hall], passes: [shrine] });
      for (let seed = 1; seed <= 8; seed++) {
        const events = [];
        const [floor] = generate(recipe, { seed, trace: (event) => events.push(event) }).level.floors;
        const { spans } = floor.rooms.find(({ id }) => id === "shrine");
        const names = spans.flatMap(([y]) => [...floor.cells.subarray(y * 80 + 30, y * 80 + 35)]);
        expect(names.map((type) => floor.legend[type].name)).toEqual(Array(25).fill("moss"));
        expect(replay(events)[0].cells).toEqual(floor.cells);
      }
    },
  );

  test("of a game's cannot open the rim, or take one of our names", () => {
    const [floor] = generate(defineRecipe({ layout: "hall", size: "9x9" }, { layouts: [hall] })).level.floors;
    expect(floor.cells.filter(Boolean)).toHaveLength(49);
    expect(() => defineRecipe({ layout: "dig" }, { layouts: [{ ...hall, name: "dig" }] })).toThrow(/already/);
  });
});

test.each([
  [withPasses(offices, idle("gloom", { after: "kinds" })), /your own code \(gloom\)/],
  [defineRecipe({ layout: "hall" }, { layouts: [hall] }), /your own code \(hall\)/],
])("another thread refuses a game's code by name: %#", async (recipe, message) => {
  await expect(createWorker().generate(recipe)).rejects.toThrow(message);
  await expect(sweepOnPool(recipe, [1, 2])).rejects.toThrow(message);
});
