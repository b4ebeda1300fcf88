import { lockColourOf, lockInkOf, lockNumbersOf, lockOfSwitch } from "../content/badges.ts";
import { own } from "../content/stand-ins.ts";
import { DX_BY_SIDE, DY_BY_SIDE, FACINGS } from "../core/geometry.ts";
import type { Doorway } from "../level/doorways.ts";
import { leafNameOf, leverItemsOf, looksLikeWall } from "../level/gate-kinds.ts";
import type { Door, Level } from "../level/level.ts";
import { type Coat, catalogue } from "./catalogue.ts";
import { falseWallOf, sidesOf } from "./false-wall.ts";
import {
  type Leaf,
  type Model,
  type PlacedDoor,
  type Placement,
  placePoint,
  SOLID,
  type Vector,
  yawOfSide,
} from "./mesh.ts";
import { THEMED } from "./place-things.ts";
import { type MeshSurvey, RISE } from "./survey.ts";

/** The height that leaves and frames are drawn at, and the width of a frame's post. */
const DRAWN_HEIGHT = 2.2;
const POST = 0.05;
/** How far the leaves that slide go, at the height that they are drawn at. */
const LIFT_BY_NAME: Record<string, number> = {
  portcullis: 1.9,
  door_switch: -1.42,
  door_secret: -2.25,
  door_bomb: -2.25,
};
const [MOST_SOCKETS, SOCKET_STEP] = [7, 0.22];

/** The models that it makes to measure go in `made`. */
export function placeDoors(
  level: Level,
  survey: MeshSurvey,
  themed: Record<string, Uint8Array>,
  made: Map<string, Model>,
): PlacedDoor[] {
  const lockByKey = lockNumbersOf(level);
  const leverItems = leverItemsOf(level);
  const inkOf = (key: string) => (lockByKey.has(key) ? lockInkOf(lockByKey.get(key)!) : "7");

  function modelOf(name: string, doorway: Doorway): string {
    const { key, switch: switchName = "" } = doorway.door;
    if (name === "door") return name;
    if (name === "door_locked") return `door_locked_${lockColourOf(lockByKey.get(key!) ?? 0)}`;
    if (own(themed, name)) return THEMED + name;
    if (name === "door_bomb") return `${name}:${wallCoatOf(doorway, survey).color}`;
    return `${name}:${inkOf(name === "door_switch" ? lockOfSwitch(switchName) : key!)}`;
  }

  function place(doorway: Doorway): PlacedDoor {
    const { door } = doorway;
    const name = door.secret ? "door_secret" : leafNameOf(door, leverItems);
    const hung = hang(doorway, modelOf(name, doorway), survey, LIFT_BY_NAME[name]);
    if (door.secret) return own(themed, name) ? hung : { ...hung, leaves: sinkingWall(doorway, hung) };
    if (!looksLikeWall(door))
      hung.leaves.push(...hung.leaves.flatMap((leaf) => fittingsOf(door, leaf, inkOf(door.key ?? ""))));
    if (door.switch !== undefined && name !== "door_switch")
      hung.leaves.push(...hang(doorway, modelOf("door_switch", doorway), survey, LIFT_BY_NAME.door_switch).leaves);
    if (door.oneWay)
      hung.frames.push({
        model: "one_way",
        at: hung.at,
        yaw: yawOfSide(FACINGS.indexOf(door.oneWay)),
        scale: [1, 1, 1],
      });
    return hung;
  }

  function sinkingWall(doorway: Doorway, { at, leaves }: PlacedDoor): Leaf[] {
    const { halves, height } = falseWallOf(doorway, survey, at[1] + leaves[0]!.scale[1] * DRAWN_HEIGHT, made);
    return halves.map((half) => ({ ...half, swing: 0, lift: -height - POST }));
  }

  const placedByDoor = new Map<Door, PlacedDoor>();
  for (const doorway of survey.doorways) {
    const hung = place(doorway);
    const placed = placedByDoor.get(doorway.door);
    placed?.frames.push(...hung.frames);
    placed?.leaves.push(...hung.leaves);
    placedByDoor.set(doorway.door, placed ?? hung);
  }
  return [...placedByDoor.values()];
}

/** Leaves hang halfway through the wall, and swing towards the lower side so as to clear the steps. */
function hang(doorway: Doorway, model: string, survey: MeshSurvey, lift?: number): PlacedDoor {
  const { x, y, width, height, southward, door } = doorway;
  const [middleX, middleY] = [x * 2 + width, y * 2 + height];
  const [near, far] = [survey.spaceAt(middleX - 1, middleY - 1), survey.spaceAt(middleX, middleY)];
  const foot = Math.min(near?.floor ?? 0, far?.floor ?? 0) * RISE;
  const tall = near ? (near.ceiling * RISE - foot) / DRAWN_HEIGHT : 1;
  const [span, depth] = southward ? [width, height] : [height, width];
  const at: Vector = [middleX / 2, foot, middleY / 2];
  const yaw = southward ? 0 : Math.PI / 2;
  const zone = far?.zone ?? SOLID;
  const slides = lift === undefined ? undefined : { swing: 0, lift: lift * tall };
  if (looksLikeWall(door))
    return { door, zone, at, frames: [], leaves: [{ model, at, yaw, scale: [span, tall, depth], ...slides! }] };
  const frame: Placement = { model: "door_frame", at, yaw, scale: [span, tall, 1] };
  const swing = ((near?.floor ?? 0) <= (far?.floor ?? 0) ? 1 : -1) * (Math.PI / 2);
  const ends = span > 1 ? [-1, 1] : [-1];
  const leaves = ends.map((end) => ({
    model,
    at: placePoint(frame, [end * (0.5 - POST), 0, 0]),
    yaw: end < 0 ? yaw : yaw + Math.PI,
    scale: [(span * (1 - 2 * POST)) / ends.length, tall, 1] as Vector,
    swing: -end * swing,
    ...slides,
  }));
  return { door, zone, at, frames: [frame], leaves };
}

/** What moves with a leaf: a socket for each item that it wants, and a bar on the side that it opens from. */
function fittingsOf({ count = 1, opensFrom }: Door, leaf: Leaf, ink: string): Leaf[] {
  const sockets = count > 1 ? Math.min(count, MOST_SOCKETS) : 0;
  const fittings = Array.from({ length: sockets }, (_, index): Leaf => {
    const at = placePoint(leaf, [0, 1.85 - index * SOCKET_STEP, 0]);
    return { ...leaf, model: `door_socket:${ink}`, at };
  });
  if (!opensFrom) return fittings;
  const side = FACINGS.indexOf(opensFrom);
  const isInFront = Math.sin(leaf.yaw) * DX_BY_SIDE[side]! + Math.cos(leaf.yaw) * DY_BY_SIDE[side]! > 0;
  return [...fittings, { ...leaf, model: isInFront ? "door_bar" : "door_bar_behind" }];
}

/** The first coat of the wall on the side that is not itself secret, since that is where it is looked for. */
function wallCoatOf(doorway: Doorway, survey: MeshSurvey): Coat {
  const spaces = sidesOf(doorway, survey).filter((space) => space !== undefined);
  const { style = catalogue.cells.floor! } = spaces.find(({ zone }) => !survey.zones[zone]!.room?.secret) ?? {};
  return catalogue.finishes[style.wall]![0]!;
}
