import { expect, test } from "vitest";
import { defineRecipe, generate } from "../../../src/index.ts";
import { seeds } from "../../support/recipes.ts";
import { CELL, FORK, GATE, HALL, map, PASSAGE, settingsWith } from "./rooms.ts";

/** Chi-square values that chance exceeds once in a thousand, by degrees of freedom. */
const CRITICAL = [0, 10.83, 13.82, 16.27];

function expectOdds(names, oddsByName) {
  const entries = Object.entries(oddsByName);
  const drawn = names.filter((name) => name in oddsByName);
  const total = entries.reduce((sum, [, odds]) => sum + odds, 0);
  const chiSquare = entries.reduce((sum, [name, odds]) => {
    const expected = (drawn.length * odds) / total;
    const off = drawn.filter((each) => each === name).length - expected;
    return sum + (off * off) / expected;
  }, 0);
  expect(drawn.length).toBeGreaterThan(1000);
  expect(chiSquare).toBeLessThan(CRITICAL[entries.length - 1]);
}

function resultsOf(settings, count) {
  const recipe = defineRecipe(settings);
  return seeds(count).map((seed) => generate(recipe, { seed }));
}
const namesIn = (results) => results.flatMap(({ level }) => level.pieces.map(({ template }) => template));

test("the start is drawn at odds of weight x (minimum count + 1)", () => {
  const more = {
    gate: { map: GATE, weight: 1 },
    porch: { map: GATE, weight: 2, count: "2+" },
    well: { map: GATE, weight: 3, depth: 0 },
    late: { map: GATE, weight: 9, depth: "1+" },
  };
  const starts = resultsOf(settingsWith({ rooms: 8 }, more), 3000).map(({ level }) => level.pieces[0].template);
  expect(new Set(starts)).toEqual(new Set(["gate", "porch", "well"]));
  expectOdds(starts, { gate: 1, porch: 6, well: 3 });
});

test("weights show through, even for a room that is harder to fit", () => {
  const templates = {
    gate: { map: GATE, depth: 0 },
    hall: { map: HALL, weight: 24 },
    court: { map: HALL, weight: 24 },
    closet: { map: map("#+#", "#.#", "###") },
    cell: { map: CELL, weight: 3 },
    great: { map: map("###+###", ...Array(5).fill("#.....#"), "#######"), weight: 2 },
  };
  const results = resultsOf({ layout: "assemble", assemble: { rooms: 100 }, templates }, 300);
  const overlapsOf = (name) => results.reduce((sum, { report }) => sum + (report.refusals[name]?.overlap ?? 0), 0);
  expect(overlapsOf("great")).toBeGreaterThan(1000 + 10 * overlapsOf("closet"));
  expectOdds(namesIn(results), { closet: 1, cell: 3, great: 2 });
});

test("an entry's weight replaces the candidate's own", () => {
  const templates = {
    gate: { map: GATE, depth: 0, allow: { passage: 1, fork: 3 } },
    passage: { map: PASSAGE, weight: 50 },
    fork: { map: FORK },
    hall: { map: HALL, weight: 50 },
  };
  expectOdds(namesIn(resultsOf({ layout: "assemble", assemble: { rooms: 2 }, templates }, 2000)), {
    passage: 1,
    fork: 3,
  });
});

test("the size is drawn evenly from the range, whatever the chance", () => {
  const sizes = [0, 1].flatMap((chance) => resultsOf(settingsWith({ rooms: "5-8", chance }), 600));
  expectOdds(
    sizes.map(({ level }) => String(level.pieces.length)),
    { 5: 1, 6: 1, 7: 1, 8: 1 },
  );
});

test("a connector's chance is overridden only when the size needs it", () => {
  const connectors = { north: { chance: 1 }, east: { chance: 0 }, west: { chance: 0 } };
  const cellsOnly = (rooms) => ({
    layout: "assemble",
    assemble: { rooms },
    templates: { gate: { map: GATE, depth: 0, connectors }, cell: { map: CELL } },
  });
  for (const { level } of resultsOf(cellsOnly(2), 30)) expect(level.joins[0].connectors[0]).toBe("north");
  for (const { ok, level } of resultsOf(cellsOnly(4), 30)) expect([ok, level.joins.length]).toEqual([true, 3]);
});

test("the report sets asked against placed frequencies", () => {
  const results = resultsOf(settingsWith({ rooms: 40 }, { never: { map: CELL, weight: 0 } }), 100);
  const sum = (name, field) =>
    results.reduce((total, { report }) => total + report.frequencies.templates[name][field], 0);
  expect([sum("never", "asked"), sum("never", "placed"), sum("gate", "asked")]).toEqual([0, 0, 100]);
  for (const name of ["passage", "bend", "fork", "hall", "cell"]) {
    expect(sum(name, "placed")).toBe(namesIn(results).filter((each) => each === name).length);
    expect(Math.abs(sum(name, "placed") / sum(name, "asked") - 1)).toBeLessThan(0.12);
  }
});
