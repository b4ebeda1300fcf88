import type { Drawing } from "../../drawing/drawing.ts";
import { aboutFloor, addLevelObjects, CELLS, COLLISION } from "../../drawing/level-objects.ts";
import type { Export, FloorWriter } from "../../render/export.ts";
import { drawExport } from "../../render/tiles/draw-export.ts";
import { cellLayersOf } from "./level-cells.ts";
import { writeTmj, writeTmx } from "./write.ts";

function mapOf({ level, art }: Export, index: number): Drawing {
  const floor = level.floors[index]!;
  const drawing = drawExport(level, index, art);
  const drawn = [...drawing.layers];
  addLevelObjects(drawing, level, index, [CELLS, COLLISION]);
  drawing.layers.splice(drawn.length, 0, ...cellLayersOf(drawing, drawn, floor));
  return { ...drawing, properties: [...drawing.properties, ...aboutFloor(level, index)] };
}

export const exportTmx: FloorWriter = (request, floor) =>
  writeTmx(mapOf(request, floor), request.path, { keepLinks: false });

export const exportTmj: FloorWriter = (request, floor) => writeTmj(mapOf(request, floor), request.path);
