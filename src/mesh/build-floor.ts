import type { Art } from "../content/art.ts";
import type { Point } from "../core/geometry.ts";
import { InputError } from "../core/input-error.ts";
import type { Level } from "../level/level.ts";
import { dress } from "./dress.ts";
import { furnishDrawn } from "./furnish-drawn.ts";
import { checkFloors } from "./limits.ts";
import { type Dressing, type FloorMesh, groundAt, type Mesh, type Model, type Placement, type Vector } from "./mesh.ts";
import { shippedModel } from "./models.ts";
import { dressLand } from "./open-air.ts";
import { panelsOf } from "./panels.ts";
import { placeDoors } from "./place-doors.ts";
import { placeThings, THEMED } from "./place-things.ts";
import { latticeOf } from "./rock.ts";
import { stitch } from "./stitch.ts";
import { MeshSurvey, RISE } from "./survey.ts";

/** One floor in 3D. Throws an `InputError` for a floor that is not there or is too large. */
export function buildMesh(level: Level, index = 0, art: Art = {}): FloorMesh {
  const floor = level.floors[index];
  if (!floor) throw new InputError({ message: `this level has no floor ${index + 1}` });
  checkFloors([floor]);
  const { width, height } = floor;
  const themed = art.theme?.models ?? {};
  const survey = new MeshSurvey(furnishDrawn(level, index, art), level.standIns);
  const ground = groundOf(survey);
  const made = new Map<string, Model>();
  const doors = placeDoors(level, survey, themed, made);
  const dressing = floor.outdoors ? [...dress(survey), ...dressLand(survey)] : dress(survey);
  const things = placeThings(level, survey, themed);
  const { panels, materials } = panelsOf(survey);
  const shell = stitch(panels, latticeOf(survey));
  const { zones, zoneByCell } = survey;
  const models: Mesh["models"] = new Map(made);
  const isOutdoors = floor.outdoors !== undefined;
  const layout = { width, height, isOutdoors, zones, zoneByCell, ground };
  const mesh: FloorMesh = { ...layout, shell, materials, things, doors, dressing, models };
  const { goal } = level;
  if (goal?.floor === index) mesh.goal = markAt(mesh, goal);
  for (const { model } of placementsIn(mesh))
    if (!models.has(model))
      models.set(model, model.startsWith(THEMED) ? themed[model.slice(THEMED.length)]! : shippedModel(model));
  return mesh;
}

function markAt(mesh: FloorMesh, { x, y }: Point): Dressing {
  const at: Vector = [x + 0.5, groundAt(mesh, x, y), y + 0.5];
  return { model: "goal_mark", zone: mesh.zoneByCell[y * mesh.width + x]!, at, yaw: 0, scale: [1, 1, 1] };
}

function groundOf({ spaces, spaceByQuarter }: MeshSurvey): Float32Array {
  const heights = Float32Array.from(spaces, (space) => ((space?.isBridged ? space.level : space?.floor) ?? 0) * RISE);
  const ground = new Float32Array(spaceByQuarter.length);
  for (let at = 0; at < ground.length; at++) ground[at] = heights[spaceByQuarter[at]!]!;
  return ground;
}

/** Every model that stands anywhere in a mesh. */
export function placementsIn({ things, doors, dressing, goal }: Mesh): Placement[] {
  const extras = [goal, ...things.flatMap(({ key, used }) => [key, used])].filter((each) => each !== undefined);
  return [...things, ...extras, ...doors.flatMap(({ frames, leaves }) => [...frames, ...leaves]), ...dressing];
}
