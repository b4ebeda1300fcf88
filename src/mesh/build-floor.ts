import type { Art } from "../content/art.ts";
import { InputError } from "../core/input-error.ts";
import type { Level } from "../level/level.ts";
import { dress } from "./dress.ts";
import { checkFloors } from "./limits.ts";
import type { FloorMesh, Mesh, Model, Placement } from "./mesh.ts";
import { shippedModel } from "./models.ts";
import { panelsOf } from "./panels.ts";
import { placeDoors } from "./place-doors.ts";
import { placeThings, THEMED } from "./place-things.ts";
import { latticeOf } from "./rock.ts";
import { stitch } from "./stitch.ts";
import { MeshSurvey, RISE } from "./survey.ts";

/** One floor in 3D. Throws an `InputError` for a world, or a floor that is not there or is too large. */
export function buildMesh(level: Level, index = 0, art: Art = {}): FloorMesh {
  const floor = level.floors[index];
  if (!floor) throw new InputError({ message: `this level has no floor ${index + 1}` });
  checkFloors([floor]);
  const { width, height } = floor;
  const themed = art.theme?.models ?? {};
  const survey = new MeshSurvey(floor, level.standIns);
  const ground = groundOf(survey);
  const made = new Map<string, Model>();
  const doors = placeDoors(level, survey, themed, made);
  const dressing = dress(survey);
  const things = placeThings(level, survey, themed);
  const { panels, materials } = panelsOf(survey);
  const shell = stitch(panels, latticeOf(survey));
  const { zones, zoneByCell } = survey;
  const models: Mesh["models"] = new Map(made);
  const mesh = { width, height, shell, materials, zones, zoneByCell, ground, things, doors, dressing, models };
  for (const { model } of placementsIn(mesh))
    if (!models.has(model))
      models.set(model, model.startsWith(THEMED) ? themed[model.slice(THEMED.length)]! : shippedModel(model));
  return mesh;
}

function groundOf({ spaces, spaceByQuarter }: MeshSurvey): Float32Array {
  const heights = Float32Array.from(spaces, (space) => ((space?.isBridged ? space.level : space?.floor) ?? 0) * RISE);
  const ground = new Float32Array(spaceByQuarter.length);
  for (let at = 0; at < ground.length; at++) ground[at] = heights[spaceByQuarter[at]!]!;
  return ground;
}

/** Every model that stands anywhere in a mesh. */
export function placementsIn({ things, doors, dressing }: Mesh): Placement[] {
  const keys = things.filter(({ key }) => key).map(({ key }) => key!);
  return [...things, ...keys, ...doors.flatMap(({ frames, leaves }) => [...frames, ...leaves]), ...dressing];
}
