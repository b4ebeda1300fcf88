import { execFile } from "node:child_process";
import { appendFileSync, chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { fillCommand } from "../../src/cli/world.ts";
import { watchedDisk } from "../../src/node/disk.ts";
import { TILES_PNG, tmx } from "../layouts/world/drawn.ts";
import { CLI, scratchFolder, undercroft } from "../support/cli.ts";
import { recipeFrom } from "../support/recipes.ts";

const WORLD = "layout: world\nsize: 32x16\nworld: { sea: 0 }";
const FILLABLE = { "w.yaml": WORLD, "tiles.png": TILES_PNG, "map.tmx": tmx(32, 16, { mine: () => 0 }) };

function project(contents = {}) {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  for (const [name, content] of Object.entries(contents)) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  }
  return {
    at,
    run: (line) => undercroft(line.split(" "), folder),
    start: (line) => promisify(execFile)(process.execPath, [CLI, ...line.split(" ")], { cwd: folder }),
    read: (name) => readFileSync(at(name), "utf8"),
    names: () => readdirSync(folder, { recursive: true }).sort(),
  };
}

test.each([
  ["generate lab-wing -o new.json -o notes.txt", "notes.txt"],
  ["sweep lab-wing --seeds 1..1000000 --html r.txt", "r.txt"],
  ["generate lab-wing --seeds 1..9 -o {seed}.json -o {seed}.txt", "8.txt"],
  ["generate lab-wing --seeds 1..1000000000 -o out/{seed}/level-{seed}.json", "out/900/level-900.json"],
  ["generate lab-wing --set floors=2 --seeds 1..9 -o {seed}.tmj", "8-2.tmj"],
  ["generate lab-wing --seeds 1..9 -o {seed}/level.json", "8"],
  ["generate lab-wing --seeds 1..9 -o {seed}.json --force", "8.json/inside"],
])("%s writes nothing when %s is a person's", (line, name) => {
  const { run, read, names } = project({ [name]: "mine" });
  const before = names();
  expect([run(line).status, names(), read(name)]).toEqual([2, before, "mine"]);
});

test("a batch can be run again, and passes by a person's files that it would not write", () => {
  const { run } = project({ "4.txt": "mine", "2-notes.png": "mine" });
  for (const _ of [1, 2])
    expect(run("generate lab-wing --seeds 1..3 --scale 1 --flat -o {seed}.txt -o {seed}.png").status).toBe(0);
});

test.skipIf(process.platform === "win32")("a text link does not lead a write to a recipe", () => {
  const { run, at, read } = project({ "r.yaml": "extends: lab-wing" });
  symlinkSync("r.yaml", at("link.txt"));
  expect([run("generate lab-wing -o link.txt").status, read("r.yaml")]).toEqual([2, "extends: lab-wing"]);
});

test("{seed} is filled in for one level too", () => {
  const { run, names } = project();
  run("generate lab-wing -s 7 -o {seed}.json");
  run("convert 7.json -o {seed}.txt");
  expect(names()).toEqual(["7.json", "7.txt"]);
});

test("the floors of an earlier level are removed, or named if they might be a person's", () => {
  const { run, at, names } = project();
  const floors = (count) =>
    run(`generate lab-wing -s 1 --set size=40x30 --set floors=${count} -o a.tmx -o a.tmj`).stderr;
  const maps = () =>
    names()
      .filter((name) => name.startsWith("a"))
      .join(" ");
  floors(3);
  appendFileSync(at("a-3.tmx"), "<!-- mine -->");
  expect(floors(2)).toMatch(/a-3.tmx is no floor of this level[\s\S]*removed a-3.tmj/);
  expect(maps()).toBe("a-1.tmj a-1.tmx a-2.tmj a-2.tmx a-3.tmx");
  floors(1);
  expect(maps()).toBe("a-3.tmx a.tmj a.tmx");
  run("generate lab-wing -s 1 --set size=40x30 -o a-1.tmj");
  expect(floors(1)).toMatch(/a-1.tmj is no floor/);
  floors(2);
  expect(maps()).not.toMatch(/a\.tm/);
});

test("catalogues that are added to at once keep every pin, and their line ends", async () => {
  const { run, start, read, at } = project();
  run("catalogue add lab-wing --seeds 0");
  writeFileSync(at("catalogue.json"), read("catalogue.json").replaceAll("\n", "\r\n"));
  await Promise.all(["1..8", "9..16", "17..24"].map((seeds) => start(`catalogue add lab-wing --seeds ${seeds}`)));
  expect(JSON.parse(read("catalogue.json")).pins).toHaveLength(25);
  expect(read("catalogue.json")).not.toMatch(/[^\r]\n/);
});

test("two fills at once both land, and a read-only map is refused", async () => {
  const { start, run, read, at } = project(FILLABLE);
  await Promise.all([0, 16].map((x) => start(`generate w.yaml --into map.tmx --region ${x},0,16,16`)));
  expect(run("generate w.yaml --into map.tmx").stderr).toMatch(/done already/);
  const before = read("map.tmx");
  chmodSync(at("map.tmx"), 0o444);
  expect(run("generate w.yaml --into map.tmx --erase").stderr).toMatch(/read-only/);
  expect(read("map.tmx")).toBe(before);
});

test.each([false, true])("a save made during a fill is kept (erase: %s)", async (erase) => {
  const { at, read } = project(FILLABLE);
  const files = watchedDisk();
  const readFirst = files.read;
  files.read = async (path) => {
    const bytes = await readFirst(path);
    if (path === at("map.tmx") && !read("map.tmx").includes("saved")) appendFileSync(path, "<!-- saved -->");
    return bytes;
  };
  const filling = fillCommand(await recipeFrom(WORLD), "1", { into: at("map.tmx"), erase }, files);
  if (erase) await expect(filling).rejects.toThrow(/was changed while/);
  else await filling;
  expect(read("map.tmx")).toContain("saved");
  expect(read("map.tmx").includes("undercroft-filled")).toBe(!erase);
});
