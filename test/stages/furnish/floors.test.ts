import { describe, expect, it } from "vitest";
import { defineRecipe, generate } from "../../../src/index.ts";
import { areaOf } from "../../../src/level/spans.ts";
import { seeds } from "../../support/recipes.ts";

const recipeWith = (settings = {}) => defineRecipe({ extends: "cold-store", ...settings });
const floorOf = (recipe, seed = 1) => generate(recipe, { seed }).level.floors[0];
const plain = recipeWith();
const sample = seeds(300).map((seed) => generate(plain, { seed }).level);
const things = (type, levels = sample) =>
  levels.flatMap((level) => {
    const [{ rooms, things }] = level.floors;
    const found = things.filter((thing) => thing.type === type);
    return found.map((thing) => ({ ...thing, level, in: rooms.find(({ id }) => id === thing.room) }));
  });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The ids of the rooms, or null for corridors, whose things differ. */
function changed(one, other) {
  // A unique item may pass from one chest to another.
  const shut = (thing) => (thing.type === "chest" ? { ...thing, contents: [] } : thing);
  const held = (floor, room) => JSON.stringify(floor.things.filter((thing) => thing.room === room).map(shut));
  return [null, ...one.rooms.map(({ id }) => id)].filter((room) => held(one, room) !== held(other, room));
}

describe("edits", () => {
  it("reroll one room, its population too, and no other", () => {
    const before = floorOf(plain);
    const { id } = before.rooms.toSorted((a, b) => areaOf(b.spans) - areaOf(a.spans))[0];
    const rerolled = (times, more) => floorOf(recipeWith({ furnish: { reroll: { [id]: times }, ...more?.furnish } }));
    expect(changed(before, rerolled(0))).toEqual([]);
    expect(changed(before, rerolled(1))).toEqual([id]);
    expect(changed(rerolled(1), rerolled(2))).toEqual([id]);
    const bare = { furnish: { cover: 0 } };
    const population = (floor) => floor.things.filter(({ type, mount }) => type !== "prop" && mount === "floor");
    expect(population(rerolled(1, bare))).not.toEqual(population(rerolled(0, bare)));
  });

  it("note a reroll of a room that is not there", () => {
    const { ok, report } = generate(recipeWith({ furnish: { reroll: { "room-999": 1 } } }));
    expect(ok).toBe(true);
    expect(report.findings).toContainEqual(expect.objectContaining({ rule: "reroll", subject: "room-999" }));
  });

  it("to one furniture rule leave other kinds alone", () => {
    const edited = recipeWith({ furniture: { freezer: [{ prop: "anvil", per: 3 }] } });
    for (const seed of seeds(10)) {
      const before = floorOf(plain, seed);
      const freezers = before.rooms.filter(({ kind }) => kind === "freezer").map(({ id }) => id);
      expect(changed(before, floorOf(edited, seed))).toEqual(freezers);
    }
  });

  it("to loot change nothing else", () => {
    const rich = recipeWith({ kinds: { store: { shares: { chests: 9 } }, shrine: { shares: { chests: 0 } } } });
    const apart = ({ things, rooms, doors }) => [
      things.filter(({ type }) => type !== "chest" && type !== "cache"),
      rooms,
      doors,
    ];
    for (const seed of seeds(10)) {
      const [before, after] = [plain, rich].map((recipe) => floorOf(recipe, seed));
      expect(after.things.length).not.toBe(before.things.length);
      expect(JSON.stringify(apart(after))).toBe(JSON.stringify(apart(before)));
    }
  });

  it("to monsters move no prop and lose no chest, and unused content changes nothing", () => {
    const still = ({ things }) => things.flatMap((thing) => ({ prop: thing, chest: thing.id })[thing.type] ?? []);
    expect(still(floorOf(recipeWith({ tables: { monster: { density: 9 } } })))).toEqual(still(floorOf(plain)));
    expect(recipeWith({ props: { aardvark: {} }, furniture: { zoo: [{ prop: "aardvark" }] } }).hash).toBe(plain.hash);
  });
});

describe("population", () => {
  it.each([
    ["monster", "monsters", 2.2, ["sump", "freezer", "cave", "burrow", "store"]],
    ["chest", "chests", 0.9, ["shrine", "freezer", "store"]],
  ])("places each %s by its kind's share and the room's area", (type, share, density, kinds) => {
    const placed = things(type);
    const rooms = sample.flatMap(({ floors }) => floors[0].rooms).filter(({ lock }) => !lock);
    for (const kind of kinds) {
      const cells = rooms.reduce((sum, room) => sum + (room.kind === kind ? areaOf(room.spans) : 0), 0);
      const count = placed.filter((thing) => thing.in?.kind === kind && !thing.in.lock).length;
      const due = (cells * density * plain.plans.kinds.kinds.find(({ id }) => id === kind).shares[share]) / 100;
      expect(Math.abs(count / due - 1), kind).toBeLessThan(0.15);
    }
  });

  it("keeps the start safe, and makes far monsters stronger", () => {
    const away = ({ x, y, level }) => Math.abs(x - level.start.x) + Math.abs(y - level.start.y);
    const monsters = things("monster");
    const tierWhere = (test) => mean(monsters.filter((each) => test(away(each))).map(({ tier }) => tier));
    expect(tierWhere((steps) => steps > 60)).toBeGreaterThan(tierWhere((steps) => steps < 25) + 1);

    const everywhere = { density: 100, corridors: 1 };
    const crowded = recipeWith({ tables: { monster: everywhere }, kinds: { entrance: { shares: { monsters: 1 } } } });
    const inEntrance = things("monster", [generate(crowded).level]).filter((each) => each.in?.kind === "entrance");
    expect(inEntrance).toEqual([]);
    const wary = generate(recipeWith({ populate: { safe: 10_000 } })).level;
    expect([...things("monster", [wary]), ...things("trap", [wary])]).toEqual([]);
  });

  it("puts the best loot in shrines, and a chest behind every further lock", () => {
    const chests = things("chest");
    const worth = (kind) => mean(chests.filter((chest) => chest.in?.kind === kind).map(({ tier }) => tier));
    for (const kind of ["sump", "freezer", "store", "machine"]) expect(worth("shrine")).toBeGreaterThan(worth(kind));
    const locked = sample.map(({ floors }) => floors[0]);
    const prizes = locked.flatMap(({ rooms, things }) =>
      rooms
        .filter(({ lock }) => lock)
        .map(({ id }) => things.some(({ type, room }) => type === "chest" && room === id)),
    );
    expect(prizes.length).toBeGreaterThanOrEqual(sample.length);
    expect(prizes).not.toContain(false);
  });

  it("records lamp levels that follow the share of light", () => {
    const rooms = sample.flatMap(({ floors }) => floors[0].rooms);
    const lightOf = (kind) => mean(rooms.filter((room) => room.kind === kind).map(({ light }) => light));
    expect(lightOf("burrow")).toBeLessThan(lightOf("freezer"));
    expect(lightOf("freezer")).toBeLessThan(lightOf("entrance"));
    expect(rooms.every(({ light }) => light >= 0.1 && light <= 1)).toBe(true);
  });

  it("places a game's own things by its own share, and replaces a table's entries", () => {
    const ammo = { density: 10, entries: [{ variant: "shells", name: "Shells", properties: { rounds: 8 } }] };
    const tables = { ammo, monster: { entries: [{ variant: "goblin" }] } };
    const { level } = generate(recipeWith({ tables, kinds: { freezer: { shares: { ammo: 2 } } } }));
    const boxes = things("ammo", [level]);
    expect(new Set(boxes.map((each) => each.in.kind))).toEqual(new Set(["freezer"]));
    expect(boxes[0]).toMatchObject({ id: `${boxes[0].room}/ammo-1`, name: "Shells", properties: { rounds: 8 } });
    expect(new Set(things("monster", [level]).map(({ variant }) => variant))).toEqual(new Set(["goblin"]));
  });

  it("names a table that is wrong or idle", () => {
    const entries = [{ variant: "x", in: { shirne: 1 } }];
    expect(() => recipeWith({ tables: { ammo: { entries } } })).toThrow('did you mean "shrine"');
    expect(() => recipeWith({ tables: { key: { entries: [] } } })).toThrow("another stage places");
    expect(recipeWith({ tables: { ammo: { entries: [{ variant: "x" }] } } }).doubts).toContainEqual(
      expect.objectContaining({ subject: "ammo", rule: "unused" }),
    );
  });
});

it("traces every thing that it places, and changes nothing by watching", () => {
  const events = [];
  const { level } = generate(plain, { seed: 1, trace: (event) => events.push(event) });
  expect(level).toEqual(sample[0]);
  const traced = new Set(events.map(({ id }) => id));
  expect(level.floors[0].things.filter(({ id }) => !traced.has(id))).toEqual([]);
  expect(events.some(({ rule }) => rule === "cuts-off")).toBe(true);
});

describe("what cannot be had", () => {
  const notesOn = (step) => {
    const recipe = recipeWith({ props: { slab: { size: "8x8" } }, furniture: { store: [{ prop: "papers" }, step] } });
    return generate(recipe).report.findings.filter(({ subject }) => subject === "furniture.store");
  };

  it("is named when a step gives a least count", () => {
    expect(notesOn({ prop: "slab", count: "2+" })).toMatchObject([
      {
        message: expect.stringMatching(/^Step 2 .* at least 2 of slab, and room-\d+/),
        setting: ["furniture", "store", 1, "count"],
      },
    ]);
    expect(notesOn({ prop: "slab", count: 2, optional: true })).toEqual([]);
  });

  it("is refused at load when a floor is too large to furnish", () => {
    expect(() => recipeWith({ size: "4096x4096" })).toThrow(/furnished floorplan holds at most/);
    expect(() => recipeWith({ size: "1024x1024", floors: 5 })).toThrow(/furnished floorplan holds at most/);
    expect(recipeWith({ size: "4096x4096", furnish: null }).plans.furnish).toBeUndefined();
  });
});
