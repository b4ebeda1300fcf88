import { spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { generate, toLevelFile } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { structure } from "../formats/minecraft/build.ts";
import { DESIGN } from "../layouts/dig/support.ts";
import { CLI, scratchFolder, undercroft } from "../support/cli.ts";

function project() {
  const folder = scratchFolder();
  return {
    folder,
    run: (line) => undercroft(line.split(" "), folder),
    read: (name) => readFileSync(join(folder, name), "utf8"),
    write: (name, text) => writeFileSync(join(folder, name), text),
  };
}

test("generate prints the map on standard output, and the seed that repeats it on standard error", () => {
  const { run } = project();
  const first = run("generate lab-wing");
  expect(first.status).toBe(0);
  expect(first.stdout).toMatch(/@/);
  expect(run(`generate lab-wing --seed ${/^seed (\d+)/.exec(first.stderr)[1]}`).stdout).toBe(first.stdout);
});

test("the command line, the library and convert agree", async () => {
  const { run, read } = project();
  expect(run("generate lab-wing --seed 7 --out a/l.json --out a/l.txt --out a/l.png").status).toBe(0);
  expect(JSON.parse(read("a/l.json"))).toEqual(toLevelFile(generate(await loadRecipe("lab-wing"), { seed: 7 }).level));
  expect(run("convert a/l.json --out b.txt --out b.png").status).toBe(0);
  expect(read("b.txt")).toBe(read("a/l.txt"));
  expect(read("b.png") === read("a/l.png")).toBe(true);
});

test.each([
  ["generate lab-wnig", /did you mean "lab-wing"/],
  ["generate lab-wing --out map.pgn", /did you mean ".png"/],
  ["generate lab-wing --set locks.count=many", /--set: locks.count/],
  ["generate lab-wing --seeds 1..3 --out same.json", /a file of its own/],
  ["generate lab-wing --seeds 1..2 --out {seed}.schem", /^only a dungeon assembled/],
  ["generate lab-wing --wrong", /unknown option/],
  ["check nowhere.yaml", /nowhere.yaml: cannot be read: no such file/],
  ["sweep lab-wing --seeds 9..1", /ends before it starts/],
  ["sweep lab-wing --where process.exit(1)", /is not a condition/],
])("%s exits with 2, a message and no stack trace", (line, message) => {
  const { run, folder } = project();
  const { status, stderr, stdout } = run(line);
  expect([status, stdout, readdirSync(folder)]).toEqual([2, "", []]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a shortfall exits with 1, names the rule, and still writes the level", () => {
  const { run, read } = project();
  const { status, stderr } = run("generate lab-wing --seed 1 --set size=30x24 --set locks.count=60 --out l.json");
  expect(status).toBe(1);
  expect(stderr).toMatch(/shortfall: .*lock/);
  expect(JSON.parse(read("l.json")).floors).toHaveLength(1);
});

test("an untouched export is replaced; an edited one, a stranger's file and an input are not, unless forced", () => {
  const { run, read, write, folder } = project();
  for (const seed of [1, 2]) expect(run(`generate lab-wing --seed ${seed} --out l.json`).status).toBe(0);
  write("l.json", read("l.json").replace('"light":', '"mine":1,"light":'));
  write("package.json", "{}");
  write("r.json", '{"extends":"lab-wing"}');
  symlinkSync("r.json", join(folder, "link.txt"));
  for (const [out, why] of Object.entries({
    "l.json": /edited/,
    "package.json": /not written/,
    "link.txt": /inputs/,
  })) {
    const before = read(out);
    const { status, stderr } = run(`generate r.json --out new.txt --out ${out}`);
    expect([status, read(out)]).toEqual([2, before]);
    expect(stderr).toMatch(why);
  }
  expect(readdirSync(folder)).not.toContain("new.txt");
  expect(run("generate lab-wing --out l.json --force").status).toBe(0);
  expect(read("l.json")).not.toContain('"mine"');
});

test.skipIf(process.platform === "win32")("a write that runs out of room leaves the old file whole", () => {
  const { run, read, folder } = project();
  run("generate lab-wing --seed 1 --out l.json");
  const before = read("l.json");
  const limited = 'trap "" XFSZ; ulimit -f 4; exec "$@" generate lab-wing --seed 2 --out l.json';
  const { status, stderr } = spawnSync("sh", ["-c", limited, "sh", process.execPath, CLI], {
    cwd: folder,
    encoding: "utf8",
  });
  expect(stderr).toMatch(/l.json: cannot be written/);
  expect([status, read("l.json") === before, readdirSync(folder)]).toEqual([2, true, ["l.json"]]);
});

test("init starts a project that gives the preset's levels, and does not overwrite it", () => {
  const { run } = project();
  const presets = run("presets").stdout.trim().split("\n");
  const firstOfEachLayout = new Map(presets.map((line) => line.split(/ +/, 2).reverse()));
  expect(firstOfEachLayout.size).toBe(5);
  for (const preset of firstOfEachLayout.values()) {
    expect(run(`init my-${preset} --from ${preset}`).status).toBe(0);
    expect(run(`generate my-${preset}/recipe.yaml --seed 3`).stdout).toBe(run(`generate ${preset} --seed 3`).stdout);
  }
  expect(run("init my-valley").status).toBe(2);
});

test("a batch writes the file that generate writes for each seed", () => {
  const { run, read, folder } = project();
  expect(run("generate lab-wing --seeds 1..6 --out levels/{seed}.json").status).toBe(0);
  run("generate lab-wing --seed 5 --out levels/alone.json");
  expect(readdirSync(join(folder, "levels"))).toHaveLength(7);
  expect(read("levels/5.json")).toBe(read("levels/alone.json"));
});

test("a catalogue says which seeds an edit changed and in what, until the change is accepted", () => {
  const { run, write } = project();
  write("r.yaml", "extends: lab-wing");
  expect(run("catalogue add r.yaml --seeds 1..3,boss").status).toBe(0);
  expect(run("catalogue check")).toMatchObject({ status: 0, stdout: "" });
  write("r.yaml", "extends: lab-wing\nfurnish: null");
  const { status, stdout } = run("catalogue check");
  expect(status).toBe(1);
  expect(stdout).toMatch(/r.yaml seed boss: furniture.* changed; walls, kinds.* did not/);
  expect(run("catalogue add r.yaml --seeds 1").status).toBe(0);
  expect(run("catalogue check").stdout).toBe(stdout);
  expect(run("catalogue accept").status).toBe(0);
  expect(run("catalogue check").status).toBe(0);
});

test("verify prints the walkthrough, names a fault, and calls a level stale without failing it", () => {
  const { run, read, write } = project();
  write("r.yaml", "extends: lab-wing");
  run("generate r.yaml --seed 1 --set locks.count=2 --out l.json");
  const fresh = run("verify l.json");
  expect(fresh).toMatchObject({ status: 0, stdout: expect.stringMatching(/key-1/) });
  expect(fresh.stderr).not.toMatch(/stale/);

  write("r.yaml", "extends: lab-wing\nmix: {tomb: 5}");
  expect(run("verify l.json")).toMatchObject({ status: 0, stderr: expect.stringMatching(/stale.*newer kinds tomb/) });

  const level = JSON.parse(read("l.json"));
  Object.assign(
    level.floors[0].things.find(({ id }) => id === "key-1"),
    { x: level.goal.x, y: level.goal.y },
  );
  write("broken.json", JSON.stringify(level));
  expect(run("verify l.json broken.json")).toMatchObject({ status: 1, stderr: expect.stringMatching(/its own door/) });
});

test.each([
  ["png", "generate lab-wing --scale 2 --seed N --out"],
  ["png", "sheet lab-wing --scale 4 --seed N --out"],
  ["glb", "generate lab-wing --set size=30x24 --set locks=null --seed N --out"],
  ["html", "sweep lab-wing --seeds N..2 --html"],
  ["schem", "convert N.nbt --out"],
  ["nbt", "convert N.nbt --out"],
  ["json", "convert designN --out"],
])("an untouched .%s from %s is replaced, and an edited one is kept", async (extension, command) => {
  const { run, write, folder } = project();
  for (const n of [1, 2]) {
    write(`${n}.nbt`, await structure([3, 3, 3 + n]));
    write(`design${n}`, DESIGN.replace("77", `7${n}`));
  }
  const path = join(folder, `out.${extension}`);
  const make = (n) => ({ ...run(`${command.replace("N", n)} out.${extension}`), bytes: readFileSync(path) });
  const [first, second] = [make(1), make(2)];
  expect([first.status, second.status, first.bytes.equals(second.bytes)]).toEqual([0, 0, false]);
  if (extension === "png") decode(second.bytes, { checkCrc: true });
  if (command.includes(".nbt")) gunzipSync(second.bytes);
  if (extension === "json") expect(run("check out.json").status).toBe(0);

  second.bytes[second.bytes.length - 20] ^= 1;
  writeFileSync(path, second.bytes);
  const refused = make(1);
  expect([refused.status, refused.bytes.equals(second.bytes)]).toEqual([2, true]);
});

test("a tileset beside an export is kept once it has been repainted", () => {
  const { run, read, write, folder } = project();
  for (const seed of [1, 2]) expect(run(`generate lab-wing --seed ${seed} --out l.tmx`).status).toBe(0);
  const images = readdirSync(folder).filter((name) => name.endsWith(".png"));
  for (const image of images) write(image, "repainted");
  expect(run("generate lab-wing --seed 1 --out other.tmx").stderr).toMatch(/\.png: .*edited/);
  expect(new Set(images.map(read))).toEqual(new Set(["repainted"]));
});

test("verify finds a level's recipe from another folder", () => {
  const { run, write, folder } = project();
  write("r.yaml", "extends: lab-wing");
  run("generate r.yaml --seed 1 --out levels/one/l.json");
  write("r.yaml", "extends: lab-wing\nmix: {tomb: 5}");
  expect(undercroft(["verify", "one/l.json"], join(folder, "levels")).stderr).toMatch(/stale.*tomb/);
});

test("settings that are nested without end, or name an unknown alias, get a message", () => {
  const { run, write } = project();
  write("deep.yaml", `x: ${"[".repeat(20_000)}`);
  for (const line of ["check deep.yaml", `check lab-wing --set ${"a.".repeat(15_000)}b=1`])
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(/nested/) });
  expect(run("check lab-wing --set mix=[*none]")).toMatchObject({ status: 2, stderr: expect.stringMatching(/^--set/) });
});

test("check says what a goal can do among rooms of blocks", async () => {
  const { run, write } = project();
  write("hall.nbt", await structure([3, 4, 3]));
  const hall = { file: "hall.nbt", connectors: { gate: { at: [1, 1, 0] } } };
  write("r.json", JSON.stringify({ layout: "assemble", assemble: { rooms: 2 }, templates: { hall, cell: hall } }));
  expect(run("check r.json")).toMatchObject({ status: 0, stderr: expect.not.stringMatching(/no cells/) });
  expect(run("check r.json --set goal=farthest").stderr).toMatch(/"goal" has no effect/);
  expect(run("check r.json --set goal.template=hall").stderr).toMatch(/room required/);
});

test("a batch stops with a message at a level that was edited, and a level is not taken for a recipe", () => {
  const { run, read, write } = project();
  run("generate lab-wing --seed 2 --out 2.json");
  const edited = read("2.json").replace('"light":', '"mine":1,"light":');
  write("2.json", edited);
  expect(run("generate lab-wing --seeds 1..3 --out {seed}.json")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^2.json: .*edited/),
  });
  expect(read("2.json")).toBe(edited);
  expect(run("generate 2.json").stderr).toMatch(/^2.json: this is a level/);
});

test.skipIf(process.platform === "win32")(
  "an interrupted batch leaves the levels that it counts, and no draft",
  async () => {
    const { folder } = project();
    const line = "generate lab-wing --seeds 1..100000 --out {seed}.json";
    const batch = spawn(process.execPath, [CLI, ...line.split(" ")], { cwd: folder });
    try {
      await expect.poll(() => readdirSync(folder).length, { timeout: 30_000 }).toBeGreaterThan(20);
    } finally {
      batch.kill("SIGINT");
    }
    expect(await text(batch.stderr)).toContain(`wrote ${readdirSync(folder).length} of 100000`);
  },
);

test("a flag that no output uses is named", () => {
  const { run } = project();
  const line = "generate lab-wing --seed 1 --walkthrough --schem-version 3 --out a.json";
  expect(run(line)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/--walkthrough has no .*\n.*--schem-version/),
  });
  expect(run("convert a.json --walkthrough --scale 4 --out a.png").stderr).not.toMatch(/no effect/);
});

test.each([["ston", /no block "ston".*Did you mean "stone"/], ["Water[level=0]"], ["cave_air"], ["mod:slate"]])(
  "--surround %s is noted only if the game lacks it",
  (block, note = undefined) => {
    const { stderr } = project().run(`convert none.json --surround ${block} --out a.schem`);
    expect(stderr.match(/--surround.*/)?.[0]).toEqual(note && expect.stringMatching(note));
  },
);

test("verify says what it takes when it is given a recipe or a picture", () => {
  const { status, stderr } = project().run("verify lab-wing mine.yaml map.png");
  expect([status, stderr.match(/is a recipe|cannot be verified/g)]).toEqual([
    2,
    ["is a recipe", "is a recipe", "cannot be verified"],
  ]);
});

test("init says when the art is a bare image, or does not suit the preset's maps", () => {
  const { folder } = project();
  const init = (from, art) =>
    undercroft(["init", from, "--from", from, "--art", join(CLI, "../../../examples/ink", art)], folder);
  expect(init("mines", "ink.png")).toMatchObject({ status: 2, stderr: expect.stringMatching(/make a tileset of it/) });
  expect(init("crypt", "ink.tsx").stderr).toMatch(/does not work in this art yet.*one tile size/s);
  expect(init("mines", "ink.tsx").stderr).not.toMatch(/note/);
});
