// Chooses, for each kind, the room and the door that show it best.
import type { Floor, Level, Room, Thing } from "undercroft";
import { thingsOfTiles, type Vector } from "undercroft/mesh";
import type { Art } from "undercroft/render";
import { turnBetween, yawTowards } from "./pose.ts";

export interface Viewpoint {
  level: Level;
  floor: number;
  room: Room;
  furniture: number;
  /** Its height is still to be found. */
  eye: Vector;
  yaw: number;
  merit: number;
}

/** Rooms near this many cells show their furniture best. */
const IDEAL_AREA = 50;
const HALF_FIELD = 0.75;
/** How far inside the room the eye is. */
const PAST_THRESHOLD = 0.1;
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export function bestViewpoints(levels: Level[], art: Art): Viewpoint[] {
  const bestByKind = new Map<string, Viewpoint>();
  for (const level of levels) {
    for (const [index, floor] of level.floors.entries()) {
      const things = [...floor.things, ...thingsOfTiles(level, index, art)];
      for (const view of viewsOf({ ...floor, things })) {
        const best = bestByKind.get(view.room.kind!);
        if (!best || view.merit > best.merit) bestByKind.set(view.room.kind!, { ...view, level, floor: index });
      }
    }
  }
  return [...bestByKind.keys()].sort().map((kind) => bestByKind.get(kind)!);
}

function* viewsOf({ rooms, things, doors, width }: Floor): Generator<Omit<Viewpoint, "level" | "floor">> {
  const doorCells = new Set(doors.flatMap(({ cells }) => cells.map(([x, y]) => y * width + x)));
  const thingsByRoom = new Map(rooms.map(({ id }) => [id, [] as Thing[]]));
  for (const thing of things) thingsByRoom.get(thing.room!)?.push(thing);
  for (const room of rooms) {
    if (room.kind === null || room.spans.length === 0) continue;
    const cells = room.spans.flatMap(([y, first, last]) =>
      Array.from({ length: last - first + 1 }, (_, i) => [first + i, y] as const),
    );
    const [middleX, middleZ] = [0, 1].map(
      (axis) => cells.reduce((sum, cell) => sum + cell[axis]! + 0.5, 0) / cells.length,
    );
    const cellSet = new Set(cells.map(([x, y]) => y * width + x));
    const isInside = (x: number, z: number) => cellSet.has(Math.floor(z) * width + Math.floor(x));
    const inside = thingsByRoom.get(room.id)!;
    const furniture = inside.filter(({ type }) => type === "prop").length;
    const thresholds = cells.flatMap(([x, y]) =>
      SIDES.filter(([dx, dy]) => doorCells.has((y + dy) * width + x + dx)).map(
        ([dx, dy]): Vector => [x + 0.5 + dx * (0.5 - PAST_THRESHOLD), 0, y + 0.5 + dy * (0.5 - PAST_THRESHOLD)],
      ),
    );
    // A room with no door is seen from its corner, and only if no other of its kind has one.
    const eyes: Vector[] = thresholds.length ? thresholds : [[cells[0]![0] + 0.5, 0, cells[0]![1] + 0.5]];
    const oddness = Math.abs(Math.log(cells.length / IDEAL_AREA)) * 4 + (thresholds.length ? 0 : 100);
    for (const eye of eyes) {
      const yaw = yawTowards(eye, middleX!, middleZ!);
      yield { room, furniture, eye, yaw, merit: meritOf(eye, yaw, inside) - oddness - walledIn(eye, yaw, isInside) };
    }
  }
}

/** Counts the points a few steps ahead, across the view, that are behind the room's walls. */
function walledIn(eye: Vector, yaw: number, isInside: (x: number, z: number) => boolean): number {
  const isHidden = (bearing: number) =>
    [0.4, 0.8, 1.2, 1.6, 2, 2.4].some(
      (range) => !isInside(eye[0] - Math.sin(bearing) * range, eye[2] - Math.cos(bearing) * range),
    );
  return [-1, -0.66, -0.33, 0, 0.33, 0.66, 1].filter((share) => isHidden(yaw + share * HALF_FIELD)).length * 3;
}

/** Different props in view count for it, the more if they face the eye. Whatever looms close counts against it. */
function meritOf(eye: Vector, yaw: number, things: Thing[]): number {
  const meritByVariant = new Map<string | undefined, number>();
  let blocked = 0;
  for (const { type, variant, solid, mount, facing, x, y, width, height } of things) {
    const [east, south] = [x + width / 2 - eye[0], y + height / 2 - eye[2]];
    const range = Math.hypot(east, south);
    const aside = Math.abs(turnBetween(yaw, yawTowards(eye, eye[0] + east, eye[2] + south)));
    if (aside > HALF_FIELD + 0.5 / range) continue;
    if (type === "monster") blocked += 9 / range;
    else if (range < 2.2 && (solid || mount === "ceiling")) blocked += (2.2 - range) * 3;
    if (type === "lift" && range > 1.8) meritByVariant.set(type, 5);
    if (type !== "prop" || range < 1.8 || aside > HALF_FIELD) continue;
    const towards = { north: south, south: -south, west: east, east: -east }[facing] / range;
    meritByVariant.set(
      variant,
      Math.max(meritByVariant.get(variant) ?? 0, Math.sqrt(width * height) * (1 + towards / 2)),
    );
  }
  return [...meritByVariant.values()].reduce((sum, merit) => sum + merit, 0) - blocked;
}
