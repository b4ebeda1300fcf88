import { describe, expect, it } from "vitest";
import { loadRecipe } from "../../../src/node/index.ts";
import { defineRecipe } from "../../../src/recipe/define.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { PRESET_NAMES } from "../../../src/recipe/generated/preset-names.ts";
import { openWorld } from "../../../src/recipe/world.ts";
import { deadEndsIn } from "../../../src/sweep/story.ts";
import { recipeFrom, seeds } from "../../support/recipes.ts";

const offices = (settings = {}) => defineRecipe({ extends: "offices", ...settings });
const levelsOf = (recipe, count) => seeds(count).map((seed) => generate(recipe, { seed }).level);
const thingsOf = (level, type) =>
  level.floors.flatMap(({ things }) => things).filter((thing) => !type || thing.type === type);
const itemsOf = (level, type) => thingsOf(level, type).flatMap(({ contents = [] }) => contents);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
/** Items named for their tier. */
const ladder = { rolls: 1, items: [1, 2, 3, 4, 5].map((tier) => ({ item: `${tier}`, tier })) };

it.each(PRESET_NAMES)("%s has no empty chest, and something in half of its dead ends", async (preset) => {
  for (const level of levelsOf(await loadRecipe(preset), 2)) {
    expect(thingsOf(level, "chest").filter(({ contents }) => contents?.length === 0)).toEqual([]);
    const ends = deadEndsIn(level);
    for (const sort of [ends.filter(({ room }) => room < 0), ends.filter(({ room }) => room >= 0)])
      expect(sort.filter(({ bare }) => bare).length).toBeLessThanOrEqual(sort.length / 2);
  }
});

it("fills counted chests, and adds none to them", () => {
  const populate = { counts: { dungeonTreasure: { byCategory: [3, 0, 3, 0, 3] } } };
  for (const level of levelsOf(defineRecipe({ extends: "mines", populate, locks: null }), 3)) {
    expect(thingsOf(level, "chest").map(({ contents }) => contents.length > 0)).toEqual(Array(9).fill(true));
    expect(thingsOf(level, "cache")).toEqual([]);
  }
});

it("moves nothing else, whatever the tables are", () => {
  const rest = (level) => ({
    ...level.floors[0],
    things: thingsOf(level).flatMap((thing) => (thing.type === "cache" ? [] : { ...thing, contents: undefined })),
  });
  const usual = levelsOf(offices(), 4).map(rest);
  for (const settings of [{ loot: null }, { loot: { deadEnds: 1 }, lootTables: { chest: ladder, prop: null } }])
    expect(levelsOf(offices(settings), 4).map(rest)).toEqual(usual);
});

it("leaves what a table entry holds, and a body's key", () => {
  const [level] = levelsOf(offices({ tables: { chest: { entries: [{ variant: "chest", contents: ["map"] }] } } }), 1);
  expect(new Set(thingsOf(level, "chest").map(({ contents }) => contents.join()))).toEqual(new Set(["map"]));
  const { id, contents } = thingsOf(level, "key").find(({ body }) => body);
  expect(contents.filter((item) => item === "shirt" || item === id)).toEqual(["shirt", id]);
});

it("does not draw a unique item that a designer has placed", () => {
  const tables = { chest: { entries: [{ variant: "chest", contents: ["map"] }] } };
  const [level] = levelsOf(offices({ tables, lootTables: { prop: { items: [{ item: "map", unique: true }] } } }), 1);
  expect(itemsOf(level, "prop")).toEqual([]);
});

it("gives counts, suits rooms, and holds a unique item once", () => {
  const items = [
    { item: "coin", count: "2-3" },
    { item: "crown", unique: true, weight: 50 },
    { item: "book", weight: 0, in: { library: 9 } },
  ];
  const levels = levelsOf(offices({ lootTables: { prop: { chance: 1, items } } }), 5);
  const [counts, kindsWithBooks] = [new Set(), new Set()];
  for (const level of levels) {
    expect(itemsOf(level).filter((item) => item === "crown")).toHaveLength(1);
    for (const { contents = [], room } of thingsOf(level, "prop")) {
      if (contents[0] === "coin") counts.add(contents.length);
      if (contents[0] === "book") kindsWithBooks.add(level.floors[0].rooms.find(({ id }) => id === room).kind);
    }
  }
  expect([[...counts].sort(), [...kindsWithBooks]]).toEqual([[2, 3], ["library"]]);
});

it("raises danger and reward region by region under chained locks", () => {
  const recipe = offices({ locks: { count: 3, order: "chained", share: "0.6-0.8" }, lootTables: { chest: ladder } });
  const [danger, reward] = [
    [[], [], []],
    [[], [], []],
  ];
  for (const level of levelsOf(recipe, 30)) {
    expect(itemsOf(level, "chest")).toContain("5");
    for (const { type, tier, contents, room } of thingsOf(level)) {
      const gates = room ? (level.floors[0].rooms.find(({ id }) => id === room).gates ?? 0) : -1;
      if (type === "monster") danger[gates]?.push(tier);
      if (type === "chest") reward[gates]?.push(Number(contents[0]));
    }
  }
  for (const [first, second, third] of [danger.map(mean), reward.map(mean)]) {
    expect(second - first).toBeGreaterThan(0.4);
    expect(third - second).toBeGreaterThan(0.4);
  }
});

it("never gives ten depths the same unique item, and gives them better ones", () => {
  const items = seeds(10).flatMap((tier) => ({ item: `${tier}`, tier, unique: true, deep: tier > 1 }));
  const found = seeds(10).map((depth) => {
    const recipe = offices({ size: "50x40", loot: { tierOffset: depth - 1 }, lootTables: { chest: { items } } });
    return itemsOf(levelsOf(recipe, 1)[0], "chest");
  });
  expect(found).toEqual(seeds(10).map((depth) => [`${depth}`]));
});

it("fills a part of a world as it fills the whole", async () => {
  const recipe = await loadRecipe("valley");
  const chests = thingsOf(generate(recipe).level, "chest");
  const { id, x, y, contents } = chests[0];
  const part = openWorld(recipe).region({ x: x - 1, y: y - 1, width: 3, height: 3 }).level;
  expect(thingsOf(part).find((thing) => thing.id === id).contents).toEqual(contents);
});

describe("check", () => {
  it("names an item that opens a gate, which is then left out", () => {
    const recipe = offices({
      locks: { items: ["bomb"] },
      lootTables: { chest: { items: ["bomb", "small_key", "coin"] } },
    });
    expect(
      recipe.doubts.filter(({ rule }) => rule === "gate-item").map(({ message }) => message.split('"')[1]),
    ).toEqual(["bomb", "small_key"]);
    expect(new Set(itemsOf(levelsOf(recipe, 1)[0], "chest"))).toEqual(new Set(["coin"]));
  });

  it("names the key of a gate that only a drawing has", async () => {
    const object = (type, x, width, inner = "") =>
      `<object type="${type}" x="${x * 16}" y="16" width="${width * 16}" height="16">${inner}</object>`;
    const gate = object("door", 3, 1, '<properties><property name="key" value="ruby"/></properties>');
    const tmx = `<map orientation="orthogonal" width="7" height="3" tilewidth="16" tileheight="16"><objectgroup>${object("floor", 1, 5)}${object("spawn", 1, 1)}${gate}</objectgroup></map>`;
    const lootTables = { chest: { items: ["ruby", "coin"] } };
    const safe = { map: "####\nR..#\n####", legend: { R: { door: { key: "ruby" } } } };
    const drawn = JSON.stringify({ layout: "drawn", drawn: { file: "row.tmx" }, lootTables });
    const recipes = [offices({ vaults: { from: { safe } }, lootTables }), await recipeFrom(drawn, { "row.tmx": tmx })];
    for (const { doubts } of recipes)
      expect(doubts.filter(({ rule }) => rule === "gate-item").map(({ message }) => message)).toEqual([
        '"ruby" opens a gate, so it is left out of the loot table "chest".',
      ]);
  });

  it("doubts a table that fills nothing", () => {
    expect(offices({ lootTables: { chset: { items: ["coin"] } } }).doubts[0].message).toContain('"chest"');
  });

  it.each([
    ["lootTables: { chest: { items: [] } }", "needs an item"],
    ["lootTables: { chest: { rolls: 2+ } }", "within 1-20"],
    ["lootTables: { chest: { items: [{ item: a, unique: true, count: 2 }] } }", "comes alone"],
    ["lootTables: { chest: { items: [{ item: a, in: { ofice: 1 } }] } }", "office"],
    ["loot: { deadEnds: 1 }\nlootTables: { cache: null }", "cache"],
    ["populate: { boss: dragon }", "dragon"],
    ["content: fantsy", "fantasy"],
  ])("refuses %s", async (yaml, words) => {
    await expect(recipeFrom(`extends: offices\n${yaml}`)).rejects.toThrow(words);
  });
});
