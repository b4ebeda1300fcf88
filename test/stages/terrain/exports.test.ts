import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { defineRecipe, generate } from "../../../src/index.ts";
import { disk } from "../../../src/node/index.ts";
import { exportLevel } from "../../../src/project/index.ts";
import { readExported } from "../../../src/project/read-back/read-exported.ts";

const terrain = { water: 0.1, chasm: 0.08, lava: 0.05, bridgeSaves: 4, own: { tar: { share: 0.04 } } };
const { level } = generate(defineRecipe({ layout: "cave", size: "48x36", terrain, goal: "farthest" }), { seed: 2 });
const [floor] = level.floors;
const folder = mkdtempSync(join(tmpdir(), "terrain-"));
afterAll(() => rmSync(folder, { recursive: true }));

const typesOf = ({ legend, cells }) => Array.from(cells, (cell) => legend[cell]);

async function readBack(format) {
  const files = await exportLevel(level, join(folder, `cave.${format}`));
  for (const { path, bytes } of files) writeFileSync(path, bytes);
  return (await readExported(files[0].path, disk)).level.floors[0];
}

describe("terrain in exports", () => {
  it.each(["tmj", "tmx"])("comes back from a .%s with its names, collision and sight", async (format) => {
    expect(typesOf(await readBack(format))).toEqual(typesOf(floor));
  });

  it("comes back from LDtk, which names only the cells that block the way", async () => {
    const read = await readBack("ldtk");
    const blockers = (each) => typesOf(each).map(({ name, walkable }) => walkable || name);
    expect(blockers(read)).toEqual(blockers(floor));
    for (const name of ["water", "chasm", "lava"])
      expect(read.legend).toContainEqual(floor.legend.find((type) => type.name === name));
  });

  it("stops no line of sight on a tabletop", async () => {
    const [{ bytes }] = await exportLevel(level, "cave.uvtt", { picture: { scale: 4 } });
    const { line_of_sight: walls, objects_line_of_sight: objects } = JSON.parse(new TextDecoder().decode(bytes));
    const isRock = (x, y) => floor.cells[y * floor.width + x] === 0;
    const corners = walls.flat();
    expect(corners.length).toBeGreaterThan(100);
    expect(
      corners.filter(({ x, y }) => !(isRock(x, y) || isRock(x - 1, y) || isRock(x, y - 1) || isRock(x - 1, y - 1))),
    ).toEqual([]);
    expect(objects).toEqual([]);
  });
});
