// The fixtures were made by release 0.1.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { gapBetween } from "../../../src/core/boxes.ts";
import { allLayers, allObjects, eachTileIn } from "../../../src/drawing/drawing.ts";
import { loadRecipe } from "../../../src/node/index.ts";
import { fillMap } from "../../../src/project/fill/fill-map.ts";
import { readDrawing } from "../../../src/project/load/drawings.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { openWorld } from "../../../src/recipe/world.ts";
import { memoryFiles, recipeFrom } from "../../support/recipes.ts";
import { cellsOf, nameAt, worldRecipe } from "./support.ts";

const fixture = (name) => readFileSync(`test/fixtures/release-0.1/world/${name}`);
const TERRAINS = JSON.parse(String(fixture("terrain.json")));
const bareOf = ({ size, world, seed, region }) =>
  openWorld(worldRecipe({ size, world }), { seed }).region(region).level.floors[0];

test.each(TERRAINS)(
  "the terrain of $size, seed $seed, is the release's",
  (terrain) => {
    const { cells, legend, outdoors } = bareOf(terrain);
    const names = Array.from(cells, (cell: number) => legend[cell].name).join();
    expect(createHash("sha256").update(names).update(outdoors.elevation).digest("hex").slice(0, 16)).toBe(
      terrain.digest,
    );
  },
  30_000,
);

test("the valley stands on the release's terrain, and changes it only by paving and building", async () => {
  const recipe = await loadRecipe("valley");
  for (const terrain of TERRAINS.slice(0, 3)) {
    const [floor, bare] = [generate(recipe, { seed: terrain.seed }).level.floors[0], bareOf(terrain)];
    const built = new Set(floor.structures.flatMap((structure) => cellsOf(structure).map(String)));
    const changed = cellsOf(terrain.region).filter(([x, y]) => nameAt(floor, x, y) !== nameAt(bare, x, y));
    const paving = new Set(changed.filter((cell) => !built.has(String(cell))).map(([x, y]) => nameAt(floor, x, y)));
    expect([...paving].filter((name) => !["road", "bridge", "ramp"].includes(name))).toEqual([]);
    expect(Buffer.from(floor.outdoors.elevation).equals(bare.outdoors.elevation)).toBe(true);
  }
}, 30_000);

const HAMLETS = String(fixture("hamlets.yaml"));

test.each([
  ["the same recipe", HAMLETS, false],
  ["one that plans other sites", HAMLETS.replace("spacing: 3", "spacing: 4"), true],
])(
  "a map that the release half filled goes on with %s, clear of what is there",
  async (_, yaml, mustCrowd) => {
    const contents = {
      "map.tmx": fixture("half-filled.tmx"),
      "undercroft-cells-caf64439.png": fixture("undercroft-cells-caf64439.png"),
      // A blank in place of the release's art, which is large and decides nothing.
      "undercroft-ac177349.png": encode({ width: 768, height: 1760, channels: 1, data: new Uint8Array(768 * 1760) }),
    };
    const read = async () => {
      const { layers } = await readDrawing("map.tmx", memoryFiles(contents));
      const tiles = [];
      for (const layer of allLayers(layers).filter(({ kind }) => kind === "tiles"))
        eachTileIn(layer, { x: 0, y: 0, width: 32, height: 40 }, (tile, x, y) =>
          tiles.push([layer.name, x, y, tile].join()),
        );
      const huts = allObjects(layers)
        .filter((object) => object.class === "structure")
        .map(({ name, x, y }) => ({ name, x: x / 16, y: y / 16, width: 5, height: 3 }));
      return { tiles, huts };
    };
    const before = await read();
    const filled = await fillMap(await recipeFrom(yaml), "map.tmx", memoryFiles(contents));
    for (const { path, bytes } of filled.files) contents[path] = bytes;
    const after = await read();
    const added = after.huts.filter(({ name }) => !before.huts.some((hut) => hut.name === name));
    expect(after.tiles).toEqual(before.tiles);
    expect(after.huts).toEqual(expect.arrayContaining(before.huts));
    expect(added.length).toBeGreaterThan(2);
    expect(added.filter((hut) => before.huts.some((old) => gapBetween(hut, old) < 3))).toEqual([]);
    if (mustCrowd) expect(filled.report.findings.map(({ message }) => message).join()).toContain("crowd a structure");
  },
  30_000,
);
