import { InputError } from "../../core/input-error.ts";
import { allLayers, type Drawing } from "../../drawing/drawing.ts";
import { aboutFloor, addLevelObjects, CELLS, COLLISION, countObjects } from "../../drawing/level-objects.ts";
import { MAX_TILE_CELLS } from "../../drawing/source.ts";
import type { Level } from "../../level/level.ts";
import type { Engine, Export, FloorWriter } from "../../render/export.ts";
import { drawExport } from "../../render/tiles/draw-export.ts";
import { drawFloor } from "../../render/tiles/draw-floor.ts";
import { pagesOf } from "../../render/tiles/sheet-pages.ts";
import { MARKED, markForEngines } from "./for-engines.ts";
import { cellLayersOf } from "./level-cells.ts";
import { MAX_OBJECTS } from "./limits.ts";
import { withoutSpareNames } from "./shipped-tileset.ts";
import { checkTileCells, writeTmj, writeTmx } from "./write.ts";

/** At some 450 bytes each, these nearly fill the largest file. */
const MAX_FLOOR_OBJECTS = 500_000;
const [MANY_LAYERS, SAMPLE_SIDE] = [48, 384];

/** Every floor is judged before the first is drawn. `verify` holds them all at once. */
function checkObjects({ floors }: Level, file: string): void {
  const check = (what: string, count: number, most: number) => {
    const message = `${what} has ${count} rooms, doors and things, over the limit of ${most} for Tiled; write .json, or make it smaller`;
    if (count > most) throw new InputError({ file, message });
  };
  const counts = floors.map(countObjects);
  check("a floor", Math.max(...counts), MAX_FLOOR_OBJECTS);
  check(
    "this level",
    counts.reduce((a, b) => a + b),
    MAX_OBJECTS,
  );
}

/** A floor has at least the layers of its middle, which takes a moment to draw where the whole takes a minute. */
function checkLayers({ level, art, path }: Export, index: number): void {
  const { width, height, cells } = level.floors[index]!;
  if (cells.length * MANY_LAYERS < MAX_TILE_CELLS) return;
  const middle = {
    x: (width - SAMPLE_SIDE) >> 1,
    y: (height - SAMPLE_SIDE) >> 1,
    width: SAMPLE_SIDE,
    height: SAMPLE_SIDE,
  };
  const drawn = allLayers(drawFloor(level, index, art, middle).layers).filter(({ kind }) => kind === "tiles");
  const count = drawn.length + [CELLS, COLLISION].length;
  checkTileCells(count, count * cells.length, path);
}

function mapOf(request: Export, index: number, engines: Engine[]): Drawing {
  const { level, art, path } = request;
  checkObjects(level, path);
  checkLayers(request, index);
  const floor = level.floors[index]!;
  const drawing = drawExport(level, index, art);
  const drawn = [...drawing.layers];
  addLevelObjects(drawing, level, index, [CELLS, COLLISION], MARKED);
  const ours = new Set(drawing.layers.slice(drawn.length));
  drawing.layers.splice(drawn.length, 0, ...cellLayersOf(drawing, drawn, floor));
  markForEngines(drawing, ours, engines);
  return {
    ...drawing,
    tilesets: withoutSpareNames(drawing),
    properties: [...drawing.properties, ...aboutFloor(level, index)],
  };
}

export const exportTmx: FloorWriter = async (request, floor) => {
  const engines: Engine[] = request.engine ? [request.engine] : ["godot", "unity"];
  const map = mapOf(request, floor, engines);
  const tilesets = engines.includes("unity") ? (await Promise.all(map.tilesets.map(pagesOf))).flat() : map.tilesets;
  return writeTmx({ ...map, tilesets }, request.path, { keepLinks: false });
};

export const exportTmj: FloorWriter = (request, floor) => writeTmj(mapOf(request, floor, ["godot"]), request.path);
