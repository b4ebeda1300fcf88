// A level as a player meets it: zones, the gates between them, and what opens those.
import { holds } from "../../core/boxes.ts";
import type { Box, Place } from "../../core/geometry.ts";
import type { Gate } from "../../level/level.ts";

export interface FloorBox extends Box {
  floor: number;
}

interface Part {
  /** Unique in the story. */
  id: string;
  /** Where it is on the map. */
  patches: FloorBox[];
}

/** Ground that is walked freely; or, in a world, a town or the dungeon below an entrance. */
export interface Zone extends Part {
  is: "zone";
  type: "ground" | "town" | "dungeon";
  name: string;
  floor: number;
  /** The most notable first. */
  rooms: { id: string; name: string; at: Place }[];
  /** What its cells have in the story's `grounds`. Without one, it is just its patches. */
  number?: number;
  isStart?: boolean;
  isGoal?: boolean;
}

/** Doors that are alike and join the same two zones are one way. One that can be walked round has both ends in one zone. */
export interface Way extends Part {
  is: "way";
  /** A way with a direction leads from `from`, and a shortcut is opened there. */
  from: string;
  to: string;
  /** A pit is stairs that go one way. */
  gate: Omit<Gate, "oneWay"> & { oneWay?: Gate["oneWay"] | true; stairs?: boolean; entrance?: boolean };
  doors: string[];
  /** The `lock` of each find that bears on it. */
  locks: string[];
}

/** A key, a lever or a switch. */
export interface Find extends Part {
  is: "find";
  type: "item" | "lever" | "switch";
  /** The item or the switch, and what it is listed under among the locks. */
  name: string;
  lock: string;
  count: number;
  zone: string;
  thing: string;
  /** The name of the room that it lies in. */
  room?: string;
}

export type StoryPart = Zone | Way | Find;

export interface Story {
  zones: Zone[];
  ways: Way[];
  finds: Find[];
  /** For each floor, the number of the zone that each cell belongs to, or 0. */
  grounds: (Box & { numbers: Int32Array })[];
}

/** The smallest part that is on a cell. */
export function partAt(story: Story, place: Place): StoryPart | undefined {
  const isHere = ({ patches }: Part) =>
    patches.some((patch) => patch.floor === place.floor && holds(patch, place.x, place.y));
  // A dungeon and a piece of blocks have no cells of their own, and share their patches with their ways and finds.
  const isExact = story.grounds.length > 0;
  const isDungeon = (id: string) => story.zones.some((zone) => zone.id === id && zone.type === "dungeon");
  const small =
    story.finds.find((find) => isHere(find) && !isDungeon(find.zone)) ??
    story.ways.find((way) => isHere(way) && !way.gate.entrance);
  return (isExact && small) || zoneAt(story, place);
}

/** A town or a dungeon comes before the ground that it stands on. */
export function zoneAt({ zones, grounds }: Story, { floor, x, y }: Place): Zone | undefined {
  const ground = grounds[floor];
  const number = ground && holds(ground, x, y) && ground.numbers[(y - ground.y) * ground.width + x - ground.x];
  const covers = ({ patches }: Zone) => patches.some((patch) => patch.floor === floor && holds(patch, x, y));
  return (
    zones.findLast((each) => !each.number && covers(each)) ?? zones.find((each) => number && each.number === number)
  );
}

/** Doors that are alike and join the same zones are listed as one way. */
export function addWay(ways: Map<string, Way>, way: Omit<Way, "is" | "locks">, locks: string[]): void {
  const { key, count, spends, switch: name, openWhen, secret, oneWay, opensFrom, stairs, entrance } = way.gate;
  const ends = oneWay || opensFrom ? [way.from, way.to] : [way.from, way.to].sort();
  const likeness = JSON.stringify([
    ends,
    key,
    count,
    spends,
    name,
    openWhen,
    secret,
    !oneWay,
    !opensFrom,
    stairs,
    entrance,
  ]);
  const like = ways.get(likeness);
  if (!like) return void ways.set(likeness, { is: "way", ...way, locks });
  like.doors.push(...way.doors);
  like.patches.push(...way.patches);
}

/** Such as "Ritual room" for `ritual_room`, or for `pack:halls/ritual_room`. */
export function titleOf(name: string): string {
  const words = name.replace(/^.*[/:]/, "").replace(/[_-]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
