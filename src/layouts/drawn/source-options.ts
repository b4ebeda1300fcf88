// Where a drawn floor comes from: the recipe's own text, a text file, or a Tiled or LDtk map.
import { z } from "zod";
import { LEGEND_NEEDS_TEXT, legendSchema, planTextMap } from "../../content/legend-options.ts";
import type { Planning } from "../../content/planning.ts";
import { MAX_SIDE } from "../../core/limits.ts";
import { fileOf } from "../../core/schema.ts";
import type { Sketch } from "../../level/sketch.ts";

export const sourceShape = {
  map: z
    .string()
    .optional()
    .describe("The floor as text: # wall, . floor, + door, O column, = deck, @ start, < and > stairs."),
  file: fileOf("floor").optional().describe("A text file, or a Tiled or LDtk map, in place of `map`."),
  legend: legendSchema.optional(),
};

export interface FloorSource {
  sketch: Sketch;
  /** Absent for text, which has no art of its own. */
  asset?: number;
  /** The setting that names it. */
  setting: string[];
}

/** Undefined when it has been refused. */
export function sourceOf(
  { map, file, legend }: z.output<z.ZodObject<typeof sourceShape>>,
  planning: Planning,
): FloorSource | undefined {
  const setting = ["drawn", file ? "file" : "map"];
  if ((map === undefined) === (file === undefined)) {
    const message = file ? "give either map or file, not both" : "a drawn layout needs drawn.map or drawn.file";
    return void planning.refuse(file ? setting : ["layout"], message);
  }
  const written = file ? planning.textOf(file) : { text: map!, path: undefined };
  if (!written) {
    const maps = planning.mapsOf(file!);
    if (legend) planning.refuse(["drawn", "legend"], LEGEND_NEEDS_TEXT);
    if (maps.length === 1) return { sketch: maps[0]!.sketch, asset: maps[0]!.asset, setting };
    const example = maps[0] ? `, such as ${maps[0].path}` : "";
    return void planning.refuse(setting, `this holds ${maps.length} maps, and a floor is one: name it${example}`);
  }
  const sketch = planTextMap({ text: written.text, file: written.path, legend, setting, maxSide: MAX_SIDE }, planning);
  return sketch && { sketch, setting };
}
