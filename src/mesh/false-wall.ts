// A secret door is a slab of the wall that it is in, with that wall's texture lined up across it.
import type { Doorway } from "../level/doorways.ts";
import { catalogue } from "./catalogue.ts";
import { FINISH_METRES } from "./finishes.ts";
import type { Model, Placement, Vector } from "./mesh.ts";
import { modelOf } from "./models.ts";
import { type MeshSurvey, RISE, type Space } from "./survey.ts";

/** It stands out by this much, so that it does not flicker against a step's riser. */
const PROUD = 0.004;

/** The space before a doorway and the one after it, from north to south or from west to east. */
export function sidesOf({ x, y, width, height, southward }: Doorway, survey: MeshSurvey): (Space | undefined)[] {
  return southward
    ? [survey.spaceAt(x * 2, y * 2 - 1), survey.spaceAt(x * 2, (y + height) * 2)]
    : [survey.spaceAt(x * 2 - 1, y * 2), survey.spaceAt((x + width) * 2, y * 2)];
}

/** One half for each side, since their walls may differ. Their models, which fit this doorway only, go in `models`. */
export function falseWallOf(doorway: Doorway, survey: MeshSurvey, top: number, models: Map<string, Model>) {
  const { x, y, width, height, southward } = doorway;
  const sides = sidesOf(doorway, survey);
  const foot = Math.min(...sides.map((side) => (side?.level ?? 0) * RISE));
  const halves = sides.map((side, far): Placement => {
    const [depth, share] = [(southward ? height : width) / 2, 0.25 + far / 2];
    const at: Vector = [x + width * (southward ? 0.5 : share), foot, y + height * (southward ? share : 0.5)];
    const deep = depth + 2 * PROUD;
    const slab = modelOf([{ box: [southward ? width : deep, top - foot, southward ? deep : height] }]);
    const finish = (side?.style ?? catalogue.cells.floor!).wall;
    const model = `door_secret:${finish}:${at}:${width}x${height}x${top}:${side?.level}`;
    const uvs = uvsOf(slab, at, (side?.level ?? 0) * RISE);
    models.set(model, { ...slab, colours: slab.colours.fill(1), finished: { finish, uvs } });
    return { model, at, yaw: 0, scale: [1, 1, 1] };
  });
  return { halves, height: top - foot };
}

/** As the shell's walls have them. */
function uvsOf({ positions, normals }: Model, at: Vector, foot: number): Float32Array {
  const uvs = new Float32Array((positions.length / 3) * 2);
  for (let vertex = 0; vertex < uvs.length / 2; vertex++) {
    const [x, y, z] = at.map((start, axis) => start + positions[vertex * 3 + axis]!) as Vector;
    const faces = (axis: number) => Math.abs(normals[vertex * 3 + axis]!) > 0.5;
    uvs.set([(faces(0) ? z : x) / FINISH_METRES, (faces(1) ? z : foot - y) / FINISH_METRES], vertex * 2);
  }
  return uvs;
}
