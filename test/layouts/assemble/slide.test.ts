import { expect, test } from "vitest";
import { allLayers } from "../../../src/drawing/drawing.ts";
import { terrainOf } from "../../../src/drawing/wang-refit.ts";
import { DX_BY_BIT, DY_BY_BIT } from "../../../src/grid/neighbours.ts";
import { defineRecipe, generate } from "../../../src/index.ts";
import { FLOOR, WALL } from "../../../src/level/cells.ts";
import { disk, loadRecipe } from "../../../src/node/index.ts";
import { loadArt } from "../../../src/project/index.ts";
import { drawFloor } from "../../../src/render/tiles/draw-floor.ts";
import { seeds } from "../../support/recipes.ts";
import { SHAPED } from "./graph/graphs.ts";

test.each(["sprawl", "branching"])("%s closes loops with doors that slide, each between two jambs", (style) => {
  const recipe = defineRecipe({ layout: "assemble", assemble: { style, rooms: 24, loops: 3 }, templates: SHAPED });
  for (const seed of seeds(6)) {
    const { ok, level } = generate(recipe, { seed });
    expect([ok, level.joins.length]).toEqual([true, 26]);
    const [{ doors, cells, width }] = level.floors;
    for (const door of doors) {
      const [[x, y]] = door.cells;
      const at = (dx, dy) => cells[(y + dy) * width + x + dx];
      const sides = [0, 1].flatMap((along) => [at(along, -1), at(along, 2), at(-1, along), at(2, along)]);
      expect(door.cells.length).toBe(4);
      expect(sides.sort()).toEqual([FLOOR, WALL].flatMap((cell) => [cell, cell, cell, cell]).sort());
    }
  }
});

test.each([false, true])("a cut has the room's floor, and its walls end beside it (turned: %s)", async (turn) => {
  const recipe = await loadRecipe("gauntlet", { set: [`assemble.turn=${turn}`] });
  const { level } = generate(recipe, { seed: 1 });
  const { layers, tilesets, width } = drawFloor(level, 0, await loadArt(level, disk));
  const [ground, walls] = ["ground", "walls"].map((name) => allLayers(layers).find((layer) => layer.name === name));
  const [{ doors, cells }] = level.floors;
  let jambs = 0;
  for (const [x, y] of doors.filter(({ secret }) => !secret).flatMap((door) => door.cells)) {
    const near = (slot) => (y + DY_BY_BIT[slot]) * width + x + DX_BY_BIT[slot];
    expect(walls.tiles[y * width + x]).toBe(0);
    expect([0, 2, 4, 6].map((slot) => ground.tiles[near(slot)])).toContain(ground.tiles[y * width + x]);
    for (const slot of [0, 2, 4, 6].filter((each) => cells[near(each)] === WALL)) {
      expect(terrainOf(walls.tiles[near(slot)], tilesets).colors[slot ^ 4]).toBe(0);
      jambs++;
    }
  }
  expect(jambs).toBeGreaterThan(40);
});
