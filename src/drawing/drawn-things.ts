// Which of a drawing's objects are things of the level. Every other object comes through in the stamp alone.
import { boxOf, gapBetween, grown, shared } from "../core/boxes.ts";
import { type Box, FACINGS, type Facing } from "../core/geometry.ts";
import { COMMON_LEGEND } from "../level/cells.ts";
import type { Mount, Properties, Thing } from "../level/level.ts";
import type { Marker, Sketch } from "../level/sketch.ts";

export const THING_TYPES = ["chest", "monster", "npc", "trap", "lamp", "item", "prop"];
const MOUNTS: Mount[] = ["floor", "wall", "ceiling"];
const LAMP_LIGHT = 4;

/** Measured from the top left of its drawing. */
export type DrawnThing = Omit<Thing, "id" | "room">;

/**
 * The things of an oriented sketch, but for those that `leftOutOf` names. They may share cells, as they were drawn to.
 * `standing` is 1 for the cells that a player can get to; by default, the walkable.
 */
export function drawnThingsOf(sketch: Sketch, taken: Box[] = [], standing?: Uint8Array): DrawnThing[] {
  const canStand = (cell: number) => standing?.[cell] ?? COMMON_LEGEND[sketch.cells[cell]!]!.walkable;
  return sketch.markers
    .filter((marker) => THING_TYPES.includes(marker.type) && !whyLeftOut(marker, sketch, taken))
    .map((marker) => {
      const thing = thingOf(marker, shared(marker, boxOf(sketch)));
      // One that is walled in is scenery: as a container it would make the level unplayable.
      if (thing.type === "chest" && cellsAround(thing, sketch).some(canStand)) thing.contents = [];
      return thing;
    });
}

/** For `check`: each object that has the class of a thing and cannot be one, and why. `taken` are the connectors. */
export function leftOutOf(sketch: Sketch, taken: Box[] = []): string[] {
  return sketch.markers.flatMap((marker) => {
    const { type, name, x, y } = marker;
    const reason = THING_TYPES.includes(type) && whyLeftOut(marker, sketch, taken);
    return reason ? `the ${type}${name && ` "${name}"`} at ${x},${y} is not among the level's things: ${reason}` : [];
  });
}

function whyLeftOut(marker: Marker, sketch: Sketch, taken: Box[]): string | undefined {
  if (gapBetween(marker, boxOf(sketch)) >= 0) return "it lies off the map";
  const blocks = taken.some((box) => gapBetween(marker, box) < 0) && thingOf(marker, marker).mount === "floor";
  return blocks ? "it stands on a connector, which becomes a door, a wall or stairs" : undefined;
}

function thingOf({ type, name, properties }: Marker, box: Box): DrawnThing {
  const settings = new Map(Object.entries(properties).map(([key, value]) => [fold(key), fold(value)]));
  const numberOf = (key: string) => (/^\d{1,3}(\.\d+)?$/.test(settings.get(key) ?? "") ? Number(settings.get(key)) : 0);
  const facing = facingIn(properties) ?? "south";
  const mount = MOUNTS.find((each) => each === settings.get("mount")) ?? "floor";
  // What blocks the way in a drawing is already in its cells.
  const thing: DrawnThing = { type, ...box, facing, mount, solid: false, drawn: true };
  const tier = numberOf("tier") || Number(["chest", "monster", "trap"].includes(type));
  const light = numberOf("light") || (type === "lamp" ? LAMP_LIGHT : 0);
  if (name.trim()) thing.variant = name.trim();
  if (tier) thing.tier = tier;
  if (light) thing.light = light;
  if (settings.size) thing.properties = properties;
  return thing;
}

export function facingIn(properties: Properties): Facing | undefined {
  const written = Object.entries(properties).find(([key]) => fold(key) === "facing");
  return FACINGS.find((each) => each === fold(written?.[1]));
}

const fold = (value: unknown) => String(value).trim().toLowerCase();

function cellsIn(box: Box, sketch: Sketch): number[] {
  const { x, y, width, height } = shared(box, boxOf(sketch));
  return Array.from(
    { length: width * height },
    (_, at) => (y + Math.floor(at / width)) * sketch.width + x + (at % width),
  );
}

/** Those that a box is used from: its own and their 4-neighbours. */
function cellsAround(box: Box, sketch: Sketch): number[] {
  const { x, y, width, height } = grown(box, 1);
  return [...cellsIn({ ...box, x, width }, sketch), ...cellsIn({ ...box, y, height }, sketch)];
}
