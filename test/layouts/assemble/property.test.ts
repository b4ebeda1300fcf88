import { expect, test } from "vitest";
import { replay } from "../../../src/core/trace.ts";
import { defineRecipe, generate, toLevelFile } from "../../../src/index.ts";
import { seeds } from "../../support/recipes.ts";
import { brokenRules } from "./broken-rules.ts";
import { randomSettings, recipeIfSound } from "./random-sets.ts";
import { CELL, LANDING, STAIRS_DOWN, settingsWith } from "./rooms.ts";

test("random room sets keep every rule, or say which they could not", () => {
  let kept = 0;
  for (const set of seeds(100)) {
    const settings = randomSettings(set);
    const recipe = recipeIfSound(defineRecipe, settings);
    if (!recipe) continue;
    for (const seed of seeds(3)) {
      const { ok, level, report } = generate(recipe, { seed });
      expect(brokenRules(settings, toLevelFile(level), report), `set ${set}, seed ${seed}`).toEqual([]);
      kept += Number(ok);
    }
  }
  expect(kept).toBeGreaterThan(0.95 * 300);
}, 60_000);

const crypt = settingsWith(
  { rooms: "30-40", loops: 2, floors: 2 },
  { down: { map: STAIRS_DOWN }, landing: { map: LANDING }, boss: { map: CELL, count: 1, depth: "9+", floor: 2 } },
  { goal: { template: "boss" } },
);

test.each([
  ["count", { boss: { ...crypt.templates.boss, count: 2 } }],
  ["depth", { boss: { ...crypt.templates.boss, depth: "2-3" } }],
  ["floor", { boss: { ...crypt.templates.boss, floor: 1 } }],
  ["deny", { gate: { ...crypt.templates.gate, deny: Object.keys(crypt.templates) } }],
  ["allow", { gate: { ...crypt.templates.gate, allow: {} } }],
])("the independent check notices a broken %s", (rule, changed) => {
  const { level, report } = generate(defineRecipe(crypt));
  const other = { ...crypt, templates: { ...crypt.templates, ...changed } };
  expect(brokenRules(other, toLevelFile(level), report)).toContainEqual(expect.stringMatching(`^${rule}`));
});

test("the trace replays to the final cells, holds every refusal, and changes nothing", () => {
  const recipe = defineRecipe(crypt);
  for (const seed of seeds(10)) {
    const events = [];
    const { level, report } = generate(recipe, { seed, trace: (event) => events.push(event) });
    expect(toLevelFile(level)).toEqual(toLevelFile(generate(recipe, { seed }).level));
    expect(replay(events).map(({ cells }) => cells.join(""))).toEqual(level.floors.map(({ cells }) => cells.join("")));
    const refusals = Object.values(report.refusals).flatMap(Object.values);
    expect(events.filter(({ kind }) => kind === "refusal")).toHaveLength(refusals.reduce((a, b) => a + b));
    const placed = events.filter(({ kind }) => kind === "place").map(({ id }) => id);
    const made = [...level.pieces, ...level.floors.flatMap(({ doors }) => doors)].map(({ id }) => id);
    expect(placed).toEqual(expect.arrayContaining(made));
  }
});

test("the order of keys, and a room that is switched off, change nothing", () => {
  const reversed = Object.fromEntries(Object.entries(crypt.templates).reverse());
  const other = { ...crypt, templates: { attic: { map: CELL, enabled: false }, ...reversed } };
  expect(toLevelFile(generate(defineRecipe(other)).level)).toEqual(toLevelFile(generate(defineRecipe(crypt)).level));
});
