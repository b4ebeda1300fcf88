import { basename, extname } from "pathe";
import type { OutputFile } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import { aboutFloor, addLevelObjects, CELLS, COLLISION, countObjects } from "../../drawing/level-objects.ts";
import type { Floor } from "../../level/level.ts";
import type { LevelWriter } from "../../render/export.ts";
import { drawExport } from "../../render/tiles/draw-export.ts";
import { ID_FIELD, LDTK } from "./as-exported.ts";
import { cellGridsOf, ownLegendOf } from "./cell-grids.ts";
import { unmatchedByDesign } from "./unmatched-walls.ts";
import { checkProjectSize, writeProject } from "./write.ts";

export const exportLdtk: LevelWriter = ({ level, art, path, engine }) => {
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
    addLevelObjects(drawing, level, index, [CELLS, COLLISION], LDTK);
    const unmatchedWalls = unmatchedByDesign(drawing, drawn, floor);
    drawing.layers.splice(drawn.length, 0, ...cellGridsOf(drawing, level, floor));
    return { ...drawing, properties: aboutFloor(level, index, { unmatchedWalls, legend: ownLegendOf(floor) }) };
  });
  const levelNames = drawings.map((_, index) => `Floor_${index + 1}`);
  return writeProject(drawings, path, { seed: `${recipeHash} ${seed}`, levelNames, nameField: ID_FIELD, engine });
};

/** A drawn map as a project of one level. */
export function writeLdtk(drawing: Drawing, path: string): Promise<OutputFile[]> {
  const name = basename(path, extname(path));
  return writeProject([drawing], path, { seed: name, levelNames: [name], nameField: "name" });
}
