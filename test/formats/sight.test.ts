import { expect, test } from "vitest";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { applyLighting } from "../../src/render/raster/lighting.ts";
import { drawn, thing } from "../play/drawn.ts";

/** A lamp, a cell of this type, and floor beyond it. */
function litAcross(type) {
  const level = drawn("####### #@....# #######");
  const [floor] = level.floors;
  floor.legend = [...floor.legend, { symbol: "?", ...type }];
  floor.cells[9] = floor.legend.length - 1;
  floor.things = [thing("lamp", 1, 1, { light: 6 })];
  return level;
}

function brightnessBeyond({ floors: [floor] }) {
  const target = { width: 7, height: 3, words: new Uint32Array(21).fill(0xff808080) };
  applyLighting(target, floor, { x: 0, y: 0, width: 7, height: 3 }, { width: 1, height: 1 });
  return target.words[11] & 255;
}

test.each([
  [{ name: "rubble", walkable: false }, true],
  [{ name: "window", walkable: false, blocksSight: false }, false],
  [{ name: "fog", walkable: true, blocksSight: true }, true],
])("lighting and a tabletop agree on whether %o blocks sight", async (type, blocks) => {
  const level = litAcross(type);
  expect(brightnessBeyond(level) < brightnessBeyond(litAcross({ name: "moss", walkable: true }))).toBe(blocks);
  const [{ bytes }] = await exportLevel(level, "map.uvtt");
  const scene = JSON.parse(new TextDecoder().decode(bytes));
  expect([...scene.line_of_sight, ...scene.objects_line_of_sight].flat().some(({ x }) => x === 2)).toBe(blocks);
});
