import { expect, test } from "vitest";
import { stringify } from "yaml";
import { streamFor } from "../../../../src/core/random.ts";
import { generate } from "../../../../src/index.ts";
import { verify } from "../../../../src/play/index.ts";
import { recipeFrom, seeds } from "../../../support/recipes.ts";
import { FIXED, PLAIN } from "./graphs.ts";

const yamlOf = (settings, templates = PLAIN) => stringify({ layout: "assemble", ...settings, templates });
const graphOf = (doors, rooms = {}, more = {}) => {
  const names = doors.flatMap((door) => door.between ?? door);
  return { start: "a", ...more, rooms: { ...Object.fromEntries(names.map((name) => [name, {}])), ...rooms }, doors };
};
const load = (graph, templates = PLAIN) => recipeFrom(yamlOf({ graph }, templates));
const problemsIn = (loading) =>
  loading.then(
    () => [],
    (error) => error.problems ?? Promise.reject(error),
  );
const problemsOf = (graph, templates = PLAIN) => problemsIn(load(graph, templates));
const pairs = (text) => text.split(" ").map((pair) => [...pair]);
const small = (between) => ({ between: [...between], key: "small_key", spends: true });
const nodesOf = ({ pieces }) => pieces.map(({ node }) => node).sort();
const WASTEFUL = graphOf([small("ab"), small("ac")], { a: { holds: ["small_key"] } }, { goal: "c" });

test("a losing order is named at the door that loses", async () => {
  const [problem, ...others] = await problemsOf(WASTEFUL);
  expect(others).toEqual([]);
  expect(problem).toMatchObject({ rule: "stuck", file: "recipe.yaml", setting: ["graph", "doors", 0], doors: [0, 1] });
  expect(problem.message).toContain("take small_key in a, open the door between a and b");
  expect(yamlOf({ graph: WASTEFUL }).split("\n")[problem.line - 1]).toContain("between");
});

test("a losable graph gets a note from check, generate and verify", async () => {
  const recipe = await load({ ...WASTEFUL, losable: true });
  const { ok, level, report } = generate(recipe);
  expect(ok).toBe(true);
  for (const findings of [recipe.doubts, report.findings, verify(level).findings])
    expect(findings).toContainEqual(expect.objectContaining({ rule: "stuck", severity: "note" }));
});

test("crossing names the rooms involved, on each floor, and stairs mend it", async () => {
  const doors = pairs("ax ay az bx by bz cx cy cq qz at tu");
  const [problem] = await problemsOf(graphOf(doors));
  expect([problem.rule, problem.rooms.toSorted().join(""), problem.doors.length]).toEqual(["crossing", "abcqxyz", 10]);
  expect(await problemsOf(graphOf(doors.with(0, { between: ["a", "x"], stairs: true })))).toEqual([]);
  const below = [{ between: ["u", "g"], stairs: true }, ...pairs("gh gi gj gk hi hj hk ij ik jk")];
  expect((await problemsOf(graphOf([...doors, ...below]))).map(({ rule }) => rule)).toEqual(["crossing", "crossing"]);
});

test.each([
  ["doors", graphOf(pairs("ab ac ad ae af")), '"a" has 5 doors', FIXED],
  ["reachable", graphOf(pairs("ab cd")), '"c", "d" are unreachable'],
  ["reachable", graphOf([{ between: ["b", "a"], oneWay: true }]), "leads only the other way"],
  ["reachable", graphOf([{ between: ["a", "b"], key: "gem" }], { b: { holds: ["gem"] } }), "needs gem"],
  ["doubled", graphOf(pairs("ab ba")), "written twice"],
  ["gate", graphOf([{ between: ["a", "b"], spends: true }]), 'needs a "key"'],
  ["gate", graphOf([{ between: ["a", "b"], key: "gme" }], { a: { holds: ["gem"] } }), '"gem"'],
  ["gate", graphOf([{ between: ["a", "b"], key: "gem", count: 2 }], { a: { holds: ["gem"] } }), "the rooms hold 1"],
  ["gate", graphOf([{ between: ["a", "b"], switch: "orb" }]), "no room has"],
  ["gate", graphOf([{ between: ["a", "b"], stairs: true, secret: true }]), "stairs cannot"],
  [
    "gate",
    graphOf(
      [
        { between: ["a", "b"], oneWay: true },
        { between: ["a", "c"], switch: "orb", oneWay: true },
        { between: ["b", "c"], oneWay: true },
      ],
      { c: { switch: "orb" } },
    ),
    "can never be passed",
  ],
  ["optional", graphOf(pairs("ab"), { a: { optional: true } }), "the start cannot"],
  [
    "reachable",
    graphOf([["a", "b"], { between: ["a", "c"], key: "gem" }], { b: { optional: true, holds: ["gem"] } }),
    "without b,",
  ],
  [
    "optional",
    graphOf(
      [
        { between: ["a", "b"], secret: true },
        { between: ["b", "c"], oneWay: true },
      ],
      { b: { optional: true } },
    ),
    "make one of them plain",
  ],
])("%s: case %#", async (rule, graph, words, templates = PLAIN) => {
  const problems = await problemsOf(graph, templates);
  expect(problems).toEqual([expect.objectContaining({ rule, message: expect.stringContaining(words) })]);
  expect(problems[0].line).toBeGreaterThan(2);
});

test("optional rooms and chains take every form, and a key stays at the end of its chain", async () => {
  const rooms = { b: { optional: true }, c: { chain: "1-3", holds: ["gem"] }, e: { optional: true } };
  const recipe = await load(graphOf([...pairs("ab cb ae"), { between: ["c", "d"], key: "gem" }], rooms, { goal: "d" }));
  const forms = new Set();
  for (const seed of seeds(80)) {
    const { ok, level } = generate(recipe, { seed });
    const [{ rooms, things }] = level.floors;
    const { piece } = rooms.find(({ id }) => id === things[0].room);
    const chain = nodesOf(level).filter((node) => node.startsWith("c"));
    expect([ok, level.joins.length]).toEqual([true, level.pieces.length - 1]);
    expect(level.pieces.find(({ id }) => id === piece).node).toBe(chain.at(-1));
    forms.add(String(nodesOf(level)));
  }
  expect(forms.size).toBe(12);
});

test("graphs are drawn by weight, and each is proved", async () => {
  const graphs = { long: graphOf(pairs("ab bc"), {}, { weight: 3 }), short: graphOf(pairs("ab")) };
  const recipe = await recipeFrom(yamlOf({ graphs }));
  const long = seeds(200).filter((seed) => generate(recipe, { seed }).level.pieces.length === 3);
  expect(Math.abs(long.length - 150)).toBeLessThan(20);
  const [problem] = await problemsIn(recipeFrom(yamlOf({ graphs: { ...graphs, bad: WASTEFUL } })));
  expect(problem.setting).toEqual(["graphs", "bad", "doors", 0]);
});

test("more forms than can be proved are refused", async () => {
  const leaves = [..."bcdefghijkl"];
  const rooms = Object.fromEntries(leaves.map((name) => [name, { optional: true }]));
  const [{ message }] = await problemsOf(
    graphOf(
      leaves.map((name) => ["a", name]),
      rooms,
    ),
  );
  expect(message).toMatch(/2048 forms.*the most is 1024/);
});

test("the verdict on a random graph is the verifier's on the level that is built from it", async () => {
  const counts = { stuck: 0, safe: 0 };
  for (const seed of seeds(60)) {
    const rng = streamFor(String(seed), "graph");
    const names = [..."abcdefg"];
    const ends = [...names.slice(1).map((name, at) => [names[rng.below(at + 1)], name]), ["a", "g"]];
    const gates = [{}, {}, { key: "small_key", spends: true }, { oneWay: true }, { shortcut: true }, { switch: "orb" }];
    const rooms = {
      a: { holds: ["small_key"] },
      b: { switch: "orb" },
      [rng.pick([..."cde"])]: { holds: ["small_key"] },
    };
    const doors = ends.map((between) => ({ between, ...rng.pick(gates) }));
    const recipe = await load(graphOf(doors, rooms, { goal: "f", losable: true })).catch(() => undefined);
    if (!recipe) continue;
    const isStuck = (findings) => findings.some(({ rule }) => rule === "stuck");
    const { level, report } = generate(recipe, { seed });
    expect(
      report.findings.filter(({ severity }) => severity === "error"),
      `seed ${seed}`,
    ).toEqual([]);
    expect(isStuck(verify(level).findings), `seed ${seed}`).toBe(isStuck(recipe.doubts));
    counts[isStuck(recipe.doubts) ? "stuck" : "safe"]++;
  }
  expect(Math.min(counts.stuck, counts.safe)).toBeGreaterThan(4);
});
