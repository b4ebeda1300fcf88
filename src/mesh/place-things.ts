import { lockColourOf, lockInkOf, lockNumbersOf, lockWorkedBy } from "../content/badges.ts";
import { namesFor, own } from "../content/stand-ins.ts";
import { DX_BY_SIDE, DY_BY_SIDE, FACINGS } from "../core/geometry.ts";
import { hashPlace } from "../core/hash.ts";
import type { Floor, Level, Thing } from "../level/level.ts";
import { catalogue, colourOf, type ModelSource, unit } from "./catalogue.ts";
import { type PlacedThing, placePoint, SOLID, type Vector, yawOfSide } from "./mesh.ts";
import { ARMS_BY_JOINT, type Joint } from "./models.ts";
import { type MeshSurvey, RISE } from "./survey.ts";

/** For each set of sides, a bit to a side: the joint that has arms there, and by how many quarters it is turned. */
const JOINT_BY_SIDES = new Map<number, [Joint, number]>(
  Object.entries(ARMS_BY_JOINT).flatMap(([joint, arms]) =>
    [3, 2, 1, 0].map(
      (turn) => [arms.reduce((sides, arm) => sides | (1 << ((arm + turn) & 3)), 0), [joint as Joint, turn]] as const,
    ),
  ) as [number, [Joint, number]][],
);

interface ThingModel {
  model: string;
  /** Undefined for a theme's own model. */
  source: ModelSource | undefined;
}

/** Stands each thing on the ground as it is, and then opens the shafts of stairs in the survey. */
export function placeThings(level: Level, survey: MeshSurvey, themed: Record<string, Uint8Array>): PlacedThing[] {
  const { things, width } = survey.floor;
  const lookByName = new Map<string, ThingModel | undefined>();
  const lookFor = (name: string) => {
    if (!lookByName.has(name)) lookByName.set(name, findLook(namesFor("things", name, level.standIns), themed));
    return lookByName.get(name);
  };
  const looks = things.map(
    (thing) =>
      lookFor(thing.variant ?? plainNameOf(thing)) ??
      lookFor(plainNameOf(thing)) ??
      lookFor(thing.solid ? "prop" : "unknown")!,
  );
  const joinsByCell = new Map<number, string>();
  for (const [index, { x, y }] of things.entries()) {
    const joins = looks[index]!.source?.joins;
    if (joins) joinsByCell.set(y * (width + 1) + x, joins);
  }
  const lockByKey = lockNumbersOf(level);

  return things.map((thing, index) => {
    const { source } = looks[index]!;
    const placed = stand(thing, looks[index]!, survey);
    if (source?.joins) {
      let sides = 0;
      for (let side = 0; side < 4; side++)
        if (joinsByCell.get((thing.y + DY_BY_SIDE[side]!) * (width + 1) + thing.x + DX_BY_SIDE[side]!) === source.joins)
          sides |= 1 << side;
      const [joint, turn] = JOINT_BY_SIDES.get(sides || (FACINGS.indexOf(thing.facing) & 1 ? 5 : 10))!;
      placed.model += `.${joint}`;
      placed.yaw = yawOfSide(2 + turn);
    }
    if (source?.shaft) openShaft(thing, Math.round(source.shaft / RISE), survey);
    const worked = lockWorkedBy(thing, lockByKey);
    const lock = (worked !== undefined && lockByKey.get(worked)) || 0;
    if (source && (thing.type === "lever" || thing.type === "switch")) {
      const { at, yaw, scale } = placed;
      placed.model += `:${lockInkOf(lock)}`;
      if (source.used) placed.used = { model: `${source.used}:${lockInkOf(lock)}`, at, yaw, scale };
    }
    // A theme's model of an item is the item itself.
    if (thing.type === "key" && (source || thing.contents?.includes(thing.id) !== false)) {
      const at = placePoint(placed, source?.key ?? [0, 1, 0]);
      placed.key = {
        model: source?.holds ? `${source.holds}:${lockInkOf(lock)}` : `key_${lockColourOf(lock)}`,
        at,
        yaw: placed.yaw,
        scale: [1, 1, 1],
      };
    }
    return placed;
  });
}

function openShaft({ x, y, width, height }: Thing, reach: number, survey: MeshSurvey): void {
  survey.alter({ x: x * 2, y: y * 2, width: width * 2, height: height * 2 }, ({ floor, ceiling }) => ({
    floor: floor + Math.min(reach, 0),
    ceiling: ceiling + Math.max(reach, 0),
    rough: false,
  }));
}

const LAMP_BY_MOUNT = { floor: "candelabra", wall: "lamp", ceiling: "ceiling_lamp" };

function plainNameOf({ type, mount, properties }: Thing): string {
  if (type === "lamp") return LAMP_BY_MOUNT[mount];
  return type === "stairs" && properties?.direction === "down" ? "stairs_down" : type;
}

/** A drawing may put a wall thing on the wall's own cell. It is shown on the face of that wall. */
function spotOf(thing: Thing, { cells, legend, width }: Floor): Pick<Thing, "x" | "y" | "facing"> {
  const isWalkable = (x: number, y: number) => x >= 0 && x < width && legend[cells[y * width + x]!]?.walkable;
  if (thing.mount !== "wall" || isWalkable(thing.x, thing.y)) return thing;
  for (let turn = 0; turn < 4; turn++) {
    const side = (FACINGS.indexOf(thing.facing) + turn) & 3;
    const [x, y] = [thing.x + DX_BY_SIDE[side]!, thing.y + DY_BY_SIDE[side]!];
    if (isWalkable(x, y)) return { x, y, facing: FACINGS[side]! };
  }
  return thing;
}

function findLook(names: string[], themed: Record<string, Uint8Array>): ThingModel | undefined {
  for (const model of names) {
    if (own(themed, model)) return { model: THEMED + model, source: undefined };
    const source = own(catalogue.models, model);
    if (source) return { model, source };
  }
  return undefined;
}

/** Begins the name of a theme's own model. */
export const THEMED = "theme/";

const LIGHT_HEIGHT_BY_MOUNT = { floor: 1.2, wall: 1.9, ceiling: -0.4 };

function stand(thing: Thing, { model, source }: ThingModel, survey: MeshSurvey): PlacedThing {
  const { width, height, mount } = thing;
  const { x, y, facing } = spotOf(thing, survey.floor);
  const space = survey.spaceAt(x * 2, y * 2);
  const side = FACINGS.indexOf(facing);
  const [across, deep] = side & 1 ? [height, width] : [width, height];
  const scale: Vector = source ? [across / (source.size?.[0] ?? 1), 1, deep / (source.size?.[1] ?? 1)] : [1, 1, 1];
  const base = (space?.[mount === "ceiling" ? "ceiling" : "floor"] ?? 0) * RISE;
  const at: Vector = [x + width / 2, base, y + height / 2];
  const placed: PlacedThing = { thing, model, at, yaw: yawOfSide(side), scale, zone: space?.zone ?? SOLID };
  if (source?.loose && across === deep) {
    placed.yaw = unit(hashPlace(1, x, y)) * 2 * Math.PI;
    scale[1] = 0.8 + unit(hashPlace(2, x, y)) * 0.35;
  }
  if (source?.reaches && space) scale[1] = ((space.ceiling - space.floor) * RISE) / source.reaches;
  if (thing.light) {
    const ink = source?.light?.color ?? (space?.style ?? catalogue.cells.floor!).lamps;
    const from = source?.light?.at ?? [0, LIGHT_HEIGHT_BY_MOUNT[mount], 0];
    placed.light = { at: placePoint(placed, from), colour: colourOf(ink), range: thing.light + 1.5 };
  }
  return placed;
}
