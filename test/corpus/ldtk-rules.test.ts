import { expect, test } from "vitest";
import { OUTSIDE } from "../../src/drawing/rules/rule-set.ts";
import { inDrawingOrder, PATTERN_REACH, runRules } from "../../src/drawing/rules/run-rules.ts";
import { definitionsOf } from "../../src/formats/ldtk/definitions.ts";
import { ruleLayerOf } from "../../src/formats/ldtk/read-rules.ts";
import { disk } from "../../src/node/disk.ts";
import { openProject, readDrawing } from "../../src/project/load/drawings.ts";
import { shared } from "../support/recipes.ts";

function gridOf({ __cWid: columns, __cHei: rows, intGridCsv }) {
  const [width, height] = [columns + 2 * PATTERN_REACH, rows + 2 * PATTERN_REACH];
  const values = new Int16Array(width * height).fill(OUTSIDE);
  for (let row = 0; row < rows; row++)
    values.set(intGridCsv.slice(row * columns, (row + 1) * columns), (row + PATTERN_REACH) * width + PATTERN_REACH);
  return { x: -PATTERN_REACH, y: -PATTERN_REACH, width, height, values };
}

/** Each painted square of each layer: the tiles that LDtk saved, and ours. */
function* squaresOf(project) {
  const definitions = definitionsOf(project);
  for (const { json: level } of project.levels) {
    for (const saved of level.layerInstances) {
      const tileset = definitions.tilesets.find(({ uid }) => uid === saved.__tilesetDefUid);
      const definition = definitions.layers.find(({ uid }) => uid === saved.layerDefUid);
      const switches = { optional: saved.optionalRules, fieldOf: () => null };
      const layer = tileset && ruleLayerOf(definitions, definition, tileset, undefined, switches);
      if (!layer) continue;
      const grid = gridOf(level.layerInstances.find(({ layerDefUid }) => layerDefUid === layer.source));
      const squares = { x: 0, y: 0, width: saved.__cWid, height: saved.__cHei };
      const theirs = saved.autoLayerTiles.map(({ px, t, f, d }) => [d[1], d[0], ...px, t, f]);
      const ours = inDrawingOrder(runRules(layer, { grid, squares, seed: saved.seed })).map(
        ({ x, y, id, flips, rule, column, row }) => [row * saved.__cWid + column, rule.uid, x, y, id, flips],
      );
      const noisy = layer.rules.filter(({ noise }) => noise).map(({ uid }) => uid);
      for (const square of new Set([...theirs, ...ours].map(([at]) => at))) {
        const both = [theirs, ours].map((tiles) => tiles.filter(([at]) => at === square));
        yield { both, hasPerlin: both.flat().some(([, uid]) => noisy.includes(uid)) };
      }
    }
  }
}

test.each([
  "ldtk-samples/AutoLayers_1_basic.ldtk",
  "ldtk-samples/AutoLayers_2_stamps.ldtk",
  "ldtk-samples/AutoLayers_5_Advanced.ldtk",
  "ldtk-samples/Test_file_for_API_showing_all_features.ldtk",
  "ldtk-samples/Typical_TopDown_example.ldtk",
  "ldtk-tests/grassAndDirt.ldtk",
])("%s is repainted with the tiles that LDtk saved, but for its Perlin patches", async (name) => {
  const squares = [...squaresOf(await openProject(shared(`corpus/ldtk/${name}`), disk))];
  const differing = squares.filter(({ both }) => String(both[0]) !== String(both[1]));
  expect(squares.length).toBeGreaterThan(10);
  expect(differing.filter(({ hasPerlin }) => !hasPerlin).length).toBe(0);
});

test("tiles that LDtk 1.3 saved differ only in which variant a mirrored rule picked", async () => {
  const squares = [...squaresOf(await openProject(shared("corpus/ldtk/ldtk-tests/gridSizeChange.ldtk"), disk))];
  const plain = (tiles) => tiles.map((tile) => (tile[5] ? tile.with(4, 0) : tile));
  expect(squares.map(({ both }) => plain(both[1]))).toEqual(squares.map(({ both }) => plain(both[0])));
});

test("an Aseprite tileset is drawn", async () => {
  const { tilesets, notes } = await readDrawing(shared("corpus/ldtk/ldtk-tests/grassAndDirt.ldtk"), disk);
  expect(notes).toBeUndefined();
  expect(new Set(tilesets.at(-1).image.pixels).size).toBeGreaterThan(10);
});
