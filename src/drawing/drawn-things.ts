// Which of a drawing's objects are things of the level. Every other object comes through in the stamp alone.
import { boxOf, gapBetween, grown, shared } from "../core/boxes.ts";
import { type Box, FACINGS, type Facing } from "../core/geometry.ts";
import { COMMON_LEGEND } from "../level/cells.ts";
import type { Mount, Properties, Thing } from "../level/level.ts";
import type { Marker, Sketch } from "../level/sketch.ts";
import { dropOf } from "./drawn-gates.ts";
import { itemList } from "./exported-schema.ts";
import { cellsIn, describeMarker, middleOf, propertyOf } from "./markers.ts";

/** A player must see these, so the theme draws one that its drawing does not show. */
export const PUZZLE_TYPES = ["key", "lever", "switch", "pit"];
export const THING_TYPES = ["chest", "monster", "npc", "trap", "lamp", "item", "prop", ...PUZZLE_TYPES];
/** Without `contents`, one of these gives the item that it is named for. */
export const NAMED_FOR_ITEM = ["key", "item", "lever"];
const MOUNTS: Mount[] = ["floor", "wall", "ceiling"];
export const LAMP_LIGHT = 4;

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
      const contents = contentsOf(marker);
      if (contents && cellsAround(thing, sketch).some(canStand)) thing.contents = contents;
      if (thing.type === "switch") thing.switch = switchOf(marker);
      // A link joins cells, so a wide pit is entered at its middle.
      if (thing.type === "pit") Object.assign(thing, middleOf(marker), { width: 1, height: 1 });
      return thing;
    });
}

/** For `check`: each object that has the class of a thing and cannot be one, and why. `taken` are the connectors. */
export function leftOutOf(sketch: Sketch, taken: Box[] = []): string[] {
  return sketch.markers.flatMap((marker) => {
    const reason = THING_TYPES.includes(marker.type) && whyLeftOut(marker, sketch, taken);
    return reason ? `${describeMarker(marker)} is not among the level's things: ${reason}` : [];
  });
}

function whyLeftOut(marker: Marker, sketch: Sketch, taken: Box[]): string | undefined {
  if (gapBetween(marker, boxOf(sketch)) >= 0) return "it lies off the map";
  const { type } = marker;
  if ((type === "key" || type === "lever") && !contentsOf(marker))
    return 'it gives nothing; name it for the item that a door asks for, or give it "contents"';
  if (type === "switch" && !switchOf(marker)) return 'it flips nothing; name it, or give it a "switch"';
  const drop = type === "pit" && dropOf(marker, sketch);
  if (typeof drop === "string") return drop;
  const blocks = taken.some((box) => gapBetween(marker, box) < 0) && thingOf(marker, marker).mount === "floor";
  return blocks ? "it stands on a connector, which becomes a door, a wall or stairs" : undefined;
}

/** Undefined when `contents` is absent, or is no list of names and so a property of the game's. */
function statedContents(marker: Marker): string[] | undefined {
  const written = propertyOf(marker, "contents");
  const isNames = [written].flat().every((each) => typeof each === "string");
  return isNames ? itemList.safeParse(written).data?.flatMap((item) => item.trim().normalize() || []) : undefined;
}

export function contentsOf(marker: Marker): string[] | undefined {
  const name = marker.name.trim().normalize();
  const usual = marker.type === "chest" ? [] : name && NAMED_FOR_ITEM.includes(marker.type) ? [name] : undefined;
  return statedContents(marker) ?? usual;
}

export const switchOf = (marker: Marker): string =>
  String(propertyOf(marker, "switch") ?? marker.name)
    .trim()
    .normalize();

function thingOf(marker: Marker, box: Box): DrawnThing {
  const { type, name } = marker;
  const isOurs = (key: string) => (key === "contents" && statedContents(marker)) || (key === "switch" && type === key);
  const properties = Object.fromEntries(Object.entries(marker.properties).filter(([key]) => !isOurs(fold(key))));
  const settings = new Map(Object.entries(properties).map(([key, value]) => [fold(key), fold(value)]));
  const numberOf = (key: string) => (/^\d{1,3}(\.\d+)?$/.test(settings.get(key) ?? "") ? Number(settings.get(key)) : 0);
  const facing = facingIn(properties) ?? "south";
  const mount = MOUNTS.find((each) => each === settings.get("mount")) ?? "floor";
  // What blocks the way in a drawing is already in its cells.
  const thing: DrawnThing = { type, ...box, facing, mount, solid: false, ...(!marker.unseen && { drawn: true }) };
  const tier = numberOf("tier") || Number(["chest", "monster", "trap"].includes(type));
  const light = numberOf("light") || (type === "lamp" ? LAMP_LIGHT : 0);
  // The name of a lever, a switch or a pit says what it works, and not how it looks.
  if (name.trim() && (type === "key" || !PUZZLE_TYPES.includes(type))) thing.variant = name.trim();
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

/** Those that a box is used from: its own and their 4-neighbours. */
function cellsAround(box: Box, sketch: Sketch): number[] {
  const { x, y, width, height } = grown(box, 1);
  return [...cellsIn({ ...box, x, width }, sketch), ...cellsIn({ ...box, y, height }, sketch)];
}
