import { expect, it } from "vitest";
import { fantasy } from "../../src/content/generated/fantasy.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { defineRecipe } from "../../src/recipe/define.ts";
import { generate } from "../../src/recipe/generate.ts";
import { defaultTheme } from "../../src/render/index.ts";
import { seeds } from "../support/recipes.ts";

const MODERN = new RegExp(
  `\\b(${[
    "fridge|freezer rack|chiller|stove|sink|counter|toilets?|bathtub|washbasin|vending|cooler|locker|filing|noticeboard|sign",
    "lamp|panel|generator|machine|cables|tank|pump|vent|pipe|valve|outfall|grate|lift|bench|workbench|bunk|cot|reading table",
    "gun|pistol|shotgun|rifle|cartridge|battery|fuse|flare|tinned|photograph|memo|pencil|spanner|trousers|shirt|shoe",
    "worker|inspector|technician|manager|staff cafeteria|lobby|reception|laboratory|body [123]|meat (patch|growth)",
  ].join("|")})\\b`,
  "i",
);

function modernIn(recipe, count) {
  const words = new Set();
  for (const seed of seeds(count)) {
    for (const { rooms, things } of generate(recipe, { seed }).level.floors) {
      for (const { name } of rooms) words.add(name);
      for (const { type, variant = type, name = "", contents = [] } of things)
        for (const word of [variant, name, ...contents]) words.add(word);
    }
  }
  expect(words.size).toBeGreaterThan(50);
  return [...words].filter((word) => MODERN.test(word.replaceAll("_", " ")));
}

it.each(["keep", "crypt", "great-halls", "labyrinth", "mines"])("%s has nothing modern in it", async (preset) => {
  expect(modernIn(await loadRecipe(preset), 40)).toEqual([]);
});

it("nor has any kind, at any depth, though the standard content has", () => {
  const mix = Object.fromEntries(Object.keys(fantasy.kinds).map((kind) => [kind, 1]));
  for (const tierOffset of [0, 4, 9])
    expect(
      modernIn(defineRecipe({ extends: "great-halls", mix, populate: { tierOffset }, loot: { tierOffset } }), 8),
    ).toEqual([]);
  expect(modernIn(defineRecipe({ extends: "offices" }), 3)).toEqual(expect.arrayContaining(["fridge", "trousers"]));
});

it("has a sprite for all that it names", () => {
  const variants = Object.values(fantasy.tables).flatMap(({ entries = [] }) => entries.map(({ variant }) => variant));
  const bodies = Object.values(fantasy.kinds).flatMap(({ bodyLooks }) => bodyLooks);
  const { things } = defaultTheme();
  expect(
    [...Object.keys(fantasy.props), ...variants, ...bodies, ...fantasy.loot.caches].filter((name) => !things[name]),
  ).toEqual([]);
});

it("has stronger monsters on each of ten depths", () => {
  const means = seeds(10).map((depth) => {
    const recipe = defineRecipe({ extends: "mines", populate: { tierOffset: depth - 1 } });
    const things = seeds(4).flatMap((seed) => generate(recipe, { seed }).level.floors[0].things);
    const tiers = things.flatMap(({ type, tier }) => (type === "monster" ? tier : []));
    return tiers.reduce((sum, tier) => sum + tier) / tiers.length;
  });
  for (const [index, mean] of means.slice(1).entries()) expect(mean - means[index]).toBeGreaterThan(0.3);
});

it("is changed piece by piece", () => {
  const monster = {
    entries: [
      { variant: "imp", tier: 1 },
      { variant: "titan", tier: 5 },
    ],
  };
  const recipe = defineRecipe({ extends: "mines", kinds: { mine: { names: ["Adit"] } }, tables: { monster } });
  const floors = seeds(4).map((seed) => generate(recipe, { seed }).level.floors[0]);
  const things = floors.flatMap((floor) => floor.things);
  expect(floors[0].rooms.find(({ kind }) => kind === "mine").name).toMatch(/^Adit/);
  expect(new Set(things.flatMap(({ type, variant }) => (type === "monster" ? variant : [])))).toEqual(
    new Set(["imp", "titan"]),
  );
  expect(things.some(({ variant }) => variant === "ore_vein")).toBe(true);
});
