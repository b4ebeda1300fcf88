// Rooms that are cut from our own exports.
import { boxOf, grown, holds, isWithin } from "../../src/core/boxes.ts";
import { boundsOf } from "../../src/level/spans.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { mapPathsOf } from "../../src/project/load/drawings.ts";
import { generate } from "../../src/recipe/generate.ts";
import { contentsOf } from "../support/maps.ts";
import { project, TOMB } from "./project.ts";

/** The tomb, beside an export of this recipe; and the boxes of that level's rooms, the start's and the keys' first. */
export async function besideExport(yaml, extension, others = {}) {
  const source = project(yaml, others);
  const { level } = generate(await source.load(), { seed: 2 });
  const outputs = await exportLevel(level, `level.${extension}`, { art: await loadArt(level, source.files) });
  const tomb = project(TOMB, { ...others, ...contentsOf(outputs) });
  const [floor] = level.floors;
  const marked = [level.start, ...floor.things.filter(({ type }) => type === "key")];
  const worth = (box) => marked.filter(({ x, y }) => holds(grown(box, -1), x, y)).length;
  const boxes = floor.rooms.map(({ spans }) => grown(boundsOf(spans), 1)).filter((box) => isWithin(box, boxOf(floor)));
  const [map] = await mapPathsOf(outputs[0].path, tomb.files);
  return { tomb, floor, map, boxes: boxes.sort((a, b) => worth(b) - worth(a)) };
}
