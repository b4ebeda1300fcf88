import { lockColourOf, lockNumbersOf } from "../content/badges.ts";
import type { Doorway } from "../level/doorways.ts";
import type { Door, Level } from "../level/level.ts";
import { type PlacedDoor, type Placement, placePoint, SOLID, type Vector } from "./mesh.ts";
import { type MeshSurvey, RISE } from "./survey.ts";

/** The height that leaves and frames are drawn at, and the width of a frame's post. */
const DRAWN_HEIGHT = 2.2;
const POST = 0.05;

export function placeDoors(level: Level, survey: MeshSurvey): PlacedDoor[] {
  const lockByKey = lockNumbersOf(level);
  const placedByDoor = new Map<Door, PlacedDoor>();
  for (const doorway of survey.doorways) {
    const { door } = doorway;
    const hung = hang(
      doorway,
      door.key === null ? "door" : `door_locked_${lockColourOf(lockByKey.get(door.key) ?? 0)}`,
      survey,
    );
    const placed = placedByDoor.get(door);
    placed?.frames.push(...hung.frames);
    placed?.leaves.push(...hung.leaves);
    placedByDoor.set(door, placed ?? hung);
  }
  return [...placedByDoor.values()];
}

/** Leaves hang halfway through the wall, and swing towards the lower side so as to clear the steps. */
function hang({ x, y, width, height, southward, door }: Doorway, model: string, survey: MeshSurvey): PlacedDoor {
  const [middleX, middleY] = [x * 2 + width, y * 2 + height];
  const [near, far] = [survey.spaceAt(middleX - 1, middleY - 1), survey.spaceAt(middleX, middleY)];
  const foot = Math.min(near?.floor ?? 0, far?.floor ?? 0) * RISE;
  const tall = near ? (near.ceiling * RISE - foot) / DRAWN_HEIGHT : 1;
  const span = southward ? width : height;
  const at: Vector = [middleX / 2, foot, middleY / 2];
  const yaw = southward ? 0 : Math.PI / 2;
  const frame: Placement = { model: "door_frame", at, yaw, scale: [span, tall, 1] };
  const swing = ((near?.floor ?? 0) <= (far?.floor ?? 0) ? 1 : -1) * (Math.PI / 2);
  const ends = span > 1 ? [-1, 1] : [-1];
  const leaves = ends.map((end) => ({
    model,
    at: placePoint(frame, [end * (0.5 - POST), 0, 0]),
    yaw: end < 0 ? yaw : yaw + Math.PI,
    scale: [(span * (1 - 2 * POST)) / ends.length, tall, 1] as Vector,
    swing: -end * swing,
  }));
  return { door, zone: far?.zone ?? SOLID, at, frames: [frame], leaves };
}
