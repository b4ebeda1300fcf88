import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { fromLevelFile, generate } from "../../src/index.ts";
import { loadRecipe, sweepOnPool } from "../../src/node/index.ts";
import { measure, mergeSweeps, sweep } from "../../src/sweep/index.ts";
import { CLI, scratchFolder, undercroft } from "../support/cli.ts";
import { seeds } from "../support/recipes.ts";

const untimed = ({ time: _, ...report }) => JSON.stringify(report);
const where = "loops>=2, rooms>20, kinds.sump>=1";

test("the report does not depend on the workers, and separate ranges merge into the whole", async () => {
  const recipe = await loadRecipe("lab-wing");
  const whole = untimed(sweep(recipe, [1, 120], { where }));
  for (const workers of [1, 3]) expect(untimed(await sweepOnPool(recipe, [1, 120], { where, workers }))).toBe(whole);
  const parts = [
    [51, 120],
    [1, 7],
    [8, 50],
  ].map((range) => JSON.parse(JSON.stringify(sweep(recipe, range, { where }))));
  expect(untimed(mergeSweeps(parts))).toBe(whole);
  expect(() => mergeSweeps([parts[0], parts[0]])).toThrow(/seed 51 is in two/);
  expect(() => mergeSweeps([parts[0], sweep(recipe, [1, 2])])).toThrow(/differ in "where"/);
});

test("matches, frequencies and spreads are those of the levels", async () => {
  const recipe = await loadRecipe("lab-wing");
  const rooms = seeds(41).map((seed) => generate(recipe, { seed }).level.floors.flatMap((floor) => floor.rooms));
  const median = rooms.map(({ length }) => length).sort((a, b) => a - b)[20];
  const report = sweep(recipe, [1, 41], { where: `rooms>${median}` });
  expect(report.spreads.rooms.median).toBe(median);
  expect(report.matched).toEqual(seeds(41).filter((seed) => rooms[seed - 1].length > median));
  expect(report.frequencies.kinds.sump.placed).toBe(rooms.flat().filter(({ kind }) => kind === "sump").length);
});

test.each(["lab-wing", "keep", "crypt"])("a sweep of %s measures what a saved level measures", async (preset) => {
  const recipe = await loadRecipe(preset);
  for (const seed of seeds(10)) {
    const swept = Object.entries(sweep(recipe, [seed, seed]).spreads).map(([name, { median }]) => [name, median]);
    expect(Object.fromEntries(swept)).toEqual(measure(generate(recipe, { seed }).level));
  }
});

test("content that never appeared is listed", async () => {
  const recipe = await loadRecipe("lab-wing", { set: ["mix.tomb=0.000001"] });
  expect(sweep(recipe, [1, 20]).neverAppeared.kinds).toContain("tomb");
});

test("loops, the route and backtracking are counted on the cells", () => {
  const legend = {
    "#": { name: "wall", walkable: false },
    ".": { name: "floor", walkable: true },
    O: { name: "column", walkable: false },
  };
  const rows = ["..........", ".#.#######", "...#######", ".O.#######", "...#######"];
  const floor = { width: 10, height: 5, legend, rows, doors: [{ id: "d", cells: [[8, 0]], key: "k" }] };
  floor.things = [{ id: "k", type: "key", x: 0, y: 0, contents: ["k"] }];
  const places = { start: { floor: 0, x: 5, y: 0 }, goal: { floor: 0, x: 9, y: 0 } };
  const level = fromLevelFile({ format: "undercroft-level", version: 1, floors: [floor], ...places });
  // The door and the cell beyond it are locked away, and the key takes the player 8 steps out of their way.
  const story = { locked: 0.1, detour: 8, deadEnds: 0, bare: 0 };
  expect(measure(level)).toEqual({ rooms: 0, coverage: 0.4, loops: 1, route: 12, backtracking: 4, ...story });
});

test("a failure comes with a command that reproduces it, and users' text stays text in the page", () => {
  const folder = scratchFolder();
  const name = "it's <b>$(mine).yaml";
  writeFileSync(join(folder, name), "extends: lab-wing\nsize: 30x24");
  const args = ["sweep", name, "--set", "locks={count: 60}", "--seeds", "1..3", "--json", "--html", "r.html"];
  const { status, stdout } = undercroft(args, folder);
  const { seeds: swept, failures, failed } = JSON.parse(stdout);
  expect([status, swept, failures]).toEqual([1, 3, 3]);
  const command = failed[1].command.replace("undercroft", `"${process.execPath}" "${CLI}"`);
  expect(execSync(`${command} 2>&1; true`, { cwd: folder, encoding: "utf8" })).toContain(failed[1].findings[0].message);
  const page = readFileSync(join(folder, "r.html"), "utf8");
  expect(page).toContain("&lt;b&gt;$(mine)");
  expect(page).not.toContain("<b>$(mine)");
  expect(page).toContain('src="data:image/png');

  writeFileSync(join(folder, "a.json"), stdout);
  writeFileSync(join(folder, "b.json"), undercroft(args.with(5, "4..5"), folder).stdout);
  expect(JSON.parse(undercroft(["merge", "a.json", "b.json", "--json"], folder).stdout).ranges).toEqual([[1, 5]]);
});

test("an aborted sweep reports the seeds that were done", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: (done) => done > 10 && controller.abort() };
  const recipe = await loadRecipe("lab-wing");
  const report = await sweepOnPool(recipe, [1, 1_000_000], options);
  expect(report.seeds).toBeGreaterThan(10);
  expect(untimed(report)).toBe(untimed(mergeSweeps(report.ranges.map((range) => sweep(recipe, range)))));
});

test.skipIf(process.platform !== "linux")("Ctrl-C prints a partial report", async () => {
  const child = spawn(process.execPath, [
    CLI,
    "sweep",
    "lab-wing",
    "--seeds",
    "1..10000000",
    "--workers",
    "1",
    "--json",
  ]);
  const output = child.stdout.toArray();
  // Once it has used a second of processor time, it is well into the sweep.
  const ticks = () => Number(readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ")[13]);
  while (ticks() < 100) await setTimeout(50);
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  expect(JSON.parse((await output).join("")).seeds).toBeLessThan(10_000_000);
});
