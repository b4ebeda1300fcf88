import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hutTmx, TILE, TILES_PNG, tmx } from "../layouts/world/drawn.ts";
import { scratchFolder, undercroft } from "../support/cli.ts";
import { rasterize } from "../support/tiled.ts";

const RECIPE =
  "layout: world\nsize: 80x64\ndensity: 20\nprefabs:\n  hut: { file: hut.tmx, turn: true, mirror: true, spacing: 1 }";
/** Tiled outlines the level's own objects, which are no part of the picture. */
const OUTLINES = ["structures", "doors", "things", "start"];

function oriented({ width, pixels }, { turn, mirror }) {
  let rows = Array.from({ length: pixels.length / width }, (_, y) => [...pixels.subarray(y * width, (y + 1) * width)]);
  if (mirror) rows = rows.map((row) => row.toReversed());
  for (let i = 0; i < turn; i++) rows = rows[0].map((_, x) => rows.map((row) => row[x]).reverse());
  return rows;
}

test.each(["--out", "--into"])(
  "Tiled draws each prefab that %s stamps as it draws the original",
  async (flag) => {
    const folder = scratchFolder();
    const files = {
      "world.yaml": RECIPE,
      "hut.tmx": hutTmx(),
      "tiles.png": TILES_PNG,
      ...(flag === "--into" && { "map.tmx": tmx(80, 64, { mine: () => 0 }) }),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    for (const args of [
      ["--out", "level.json"],
      [flag, "map.tmx"],
    ])
      expect(undercroft(["generate", "world.yaml", "--seed", "2", ...args], folder).status).toBe(0);
    const original = await rasterize(join(folder, "hut.tmx"), join(folder, "hut.png"));
    const { width, pixels } = await rasterize(join(folder, "map.tmx"), join(folder, "map.png"), OUTLINES);

    const { structures } = JSON.parse(readFileSync(join(folder, "level.json"), "utf8")).floors[0];
    expect(new Set(structures.map(({ turn, mirror }) => `${turn} ${mirror}`)).size).toBe(8);
    const differing = structures.filter((structure) =>
      oriented(original, structure).some((row, y) =>
        row.some((pixel, x) => pixel !== pixels[(structure.y * TILE + y) * width + structure.x * TILE + x]),
      ),
    );
    expect(differing).toEqual([]);
  },
  60_000,
);
