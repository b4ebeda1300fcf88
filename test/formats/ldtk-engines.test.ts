import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { solidThingCells } from "../../src/drawing/level-objects.ts";
import { FLOOR, legendIndexOf } from "../../src/level/cells.ts";
import { saveLevel } from "../../src/node/index.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { readExported } from "../../src/project/read-back/read-exported.ts";
import { scratchFolder, undercroft } from "../support/cli.ts";
import { importWithLdtkToUnity, importWithSuperTiled2Unity, importWithYati } from "../support/importers.ts";
import { contentsOf } from "../support/maps.ts";
import { levelOf } from "../support/pictures.ts";
import { memoryFiles } from "../support/recipes.ts";
import { twoFloors } from "./two-floors.ts";

test.each(["extends: lab-wing\nsize: 40x30\nfloors: 2", "extends: valley\nsize: 64x64"])(
  "in LDtkToUnity, the walls and solid things of all floors collide once, with no error: %j",
  async (yaml) => {
    const level = await levelOf(yaml, 3);
    const art = await loadArt(level, memoryFiles({}));
    const files = contentsOf(await exportLevel(level, "Assets/map.ldtk", { art, engine: "unity" }));
    const { errors, colliders, markers } = importWithLdtkToUnity(files, "Assets/map.ldtk");
    const blocked = level.floors.flatMap((floor, index) => {
      const [{ cells, legend, width }, covered] = [floor, solidThingCells(floor)];
      return [...cells.keys()]
        .filter((cell) => covered[cell] || !legend[cells[cell]].walkable)
        .map((cell) => `${index * (width + 16) + (cell % width)},${Math.floor(cell / width)}`);
    });
    expect([errors, colliders.join(" ")]).toEqual([[], blocked.join(" ")]);
    const ids = level.floors.flatMap(({ doors, things }) => [...doors, ...things].map(({ id }) => id));
    expect(ids.filter((id) => !markers.includes(id))).toEqual([]);
  },
);

test("a map that is saved inside an engine's project is made for that engine", async () => {
  const folder = scratchFolder();
  for (const inner of ["godot/Assets", "unity/Assets", "unity/ProjectSettings"])
    mkdirSync(`${folder}/${inner}`, { recursive: true });
  for (const mark of ["godot/project.godot", "unity/ProjectSettings/ProjectVersion.txt"])
    writeFileSync(`${folder}/${mark}`, "");
  for (const path of ["godot/Assets/a.tmx", "godot/Assets/a.ldtk", "unity/Assets/a.tmx", "unity/Assets/a.ldtk"])
    for (const _ of ["first", "again"]) await saveLevel(twoFloors(), `${folder}/${path}`);

  const [forGodot, forUnity] = ["godot", "unity"].map((engine) => readFileSync(`${folder}/${engine}/Assets/a-1.tmx`));
  const scenes = [importWithYati(forGodot), importWithSuperTiled2Unity(forUnity)];
  for (const { warnings, objects } of scenes)
    expect([warnings, objects.filter(({ kind }) => kind === "solid")]).toEqual([[], []]);
  expect(scenes[0].colliders).toEqual(scenes[1].colliders);
  expect(forUnity.includes("godot")).toBe(false);
  expect(readdirSync(`${folder}/unity/Assets/a`)).toContain("undercroft_16x16.ldtkt");
  expect(readdirSync(`${folder}/godot/Assets`)).not.toContain("a");
});

test("--engine makes a map for an engine anywhere, and is refused where it would do nothing", () => {
  const folder = scratchFolder();
  const run = (words) => undercroft(words.split(" "), folder);
  const marksIn = (name) => ["godot_", "unity:"].map((mark) => readFileSync(`${folder}/${name}`).includes(mark));
  run("generate lab-wing --seed 1 --engine godot --out godot.tmx");
  run("generate lab-wing --seeds 1..1 --engine unity --out unity-{seed}.tmx");
  expect(marksIn("godot.tmx")).toEqual([true, false]);
  expect(marksIn("unity-1.tmx")).toEqual([false, true]);
  expect(run("generate lab-wing --engine unity --out a.tmj").stderr).toContain("one of these formats: .tmx, .ldtk");
  expect(run("convert godot.tmx --engine godot --out b.tmx").stderr).toContain("--engine does not apply");
});

test("each floor's own kinds of cell come back from LDtk", async () => {
  const level = twoFloors();
  const kinds = [
    [
      { symbol: "-", name: "shallows", walkable: true },
      { symbol: "~", name: "water", walkable: false, blocksSight: false },
    ],
    [
      { symbol: "f", name: "brume épaisse", walkable: true, blocksSight: true },
      { symbol: "%", name: "thorn hedge", walkable: false },
    ],
  ];
  for (const [index, floor] of level.floors.entries()) {
    const [open, shut] = kinds[index].map((type) => legendIndexOf(floor, type));
    floor.cells[floor.cells.indexOf(FLOOR)] = open;
    floor.cells[0] = shut;
  }
  const read = await readExported("map.ldtk", memoryFiles(contentsOf(await exportLevel(level, "map.ldtk"))));
  const cellsOf = ({ floors }) => floors.map(({ legend, cells }) => ({ legend, cells }));
  expect([cellsOf(read.level), read.findings]).toEqual([cellsOf(level), []]);
});
