import { basename, extname } from "pathe";
import type { OutputFile } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { addSwatches } from "../../drawing/add-tileset.ts";
import { createTileLayer, type Drawing, INT_GRID } from "../../drawing/drawing.ts";
import {
  aboutFloor,
  addLevelObjects,
  COLLISION,
  countObjects,
  SOLID_THING,
  solidThingCells,
} from "../../drawing/level-objects.ts";
import type { Floor } from "../../level/level.ts";
import type { LevelWriter } from "../../render/export.ts";
import { drawExport } from "../../render/tiles/draw-export.ts";
import { ID_FIELD, LDTK } from "./as-exported.ts";
import { unmatchedByDesign } from "./unmatched-walls.ts";
import { checkProjectSize, writeProject } from "./write.ts";

/** An IntGrid with a value for each kind of cell that blocks the way, and one for solid things. Wall is 1. */
function collisionOf(drawing: Drawing, floor: Floor) {
  const { legend, cells } = floor;
  const swatches = [...legend, { name: SOLID_THING }].map(({ name }) => ({
    class: name,
    color: 0xff3b3bff,
    properties: [],
  }));
  const first = addSwatches(drawing, COLLISION, { width: 1, height: 1 }, swatches);
  const covered = solidThingCells(floor);
  const tiles = Uint32Array.from(cells, (type, cell) =>
    legend[type]!.walkable ? covered[cell]! && first + legend.length : first + type,
  );
  return { ...createTileLayer(COLLISION, drawing), class: INT_GRID, visible: false, opacity: 0.5, tiles };
}

export const exportLdtk: LevelWriter = ({ level, art, path }) => {
  if (level.floors.length === 0) throw new InputError({ file: path, message: "this level has no floors of cells" });
  const total = (count: (floor: Floor) => number) => level.floors.reduce((sum, floor) => sum + count(floor), 0);
  checkProjectSize(
    total(({ cells }) => cells.length),
    total(countObjects),
    path,
  );
  const { recipeHash, seed } = level.source;
  const drawings = level.floors.map((floor, index) => {
    const drawing = drawExport(level, index, art);
    const drawn = [...drawing.layers];
    addLevelObjects(drawing, level, index, [COLLISION], LDTK);
    const unmatchedWalls = unmatchedByDesign(drawing, drawn, floor);
    drawing.layers.splice(drawn.length, 0, collisionOf(drawing, floor));
    return { ...drawing, properties: aboutFloor(level, index, { unmatchedWalls }) };
  });
  const levelNames = drawings.map((_, index) => `Floor_${index + 1}`);
  return writeProject(drawings, path, { seed: `${recipeHash} ${seed}`, levelNames, nameField: ID_FIELD });
};

/** A drawn map as a project of one level. */
export function writeLdtk(drawing: Drawing, path: string): Promise<OutputFile[]> {
  const name = basename(path, extname(path));
  return writeProject([drawing], path, { seed: name, levelNames: [name], nameField: "name" });
}
