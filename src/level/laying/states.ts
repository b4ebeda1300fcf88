import { FACINGS, type Facing, type Orientation, orientSide } from "../../core/geometry.ts";
import { sortedEntries } from "../../core/order.ts";
import { namespaced } from "../blocks.ts";

export interface State {
  name: string;
  properties: Record<string, string>;
}

/** Reads `stone_stairs[facing=east, half=top]`. Anything in braces after it is no part of the state. */
export function parseState(written: string): State {
  const [, name, listed = ""] = /^([^[{]*)(?:\[([^\]]*))?/.exec(written)!;
  const pairs = listed.split(",").map((pair) => pair.split("=").map((part) => part.trim().toLowerCase()));
  return { name: namespaced(name!), properties: Object.fromEntries(pairs.filter((pair) => pair.length === 2)) };
}

/** The one spelling of a state, with its properties in order. */
export function stateText({ name, properties }: State): string {
  const pairs = sortedEntries(properties).map(([key, value]) => `${key}=${value}`);
  return pairs.length ? `${name}[${pairs.join(",")}]` : name;
}

const FACES_NORTH = new RegExp(
  `(?:${[
    "_stairs|_door|_trapdoor|_fence_gate|_bed|_button|_glazed_terracotta|_shelf|_wall_fan|wall_torch",
    "_wall_(?:sign|hanging_sign|banner|head|skull)|chest|furnace|smoker|anvil|campfire|piston|piston_head|command_block",
    "attached_\\w+_stem|dripleaf|dripleaf_stem|carved_pumpkin|jack_o_lantern|:ladder|:lever|:barrel|:dispenser|:dropper",
    "repeater|comparator|tripwire_hook|lectern|loom|stonecutter|grindstone|:bell|beehive|bee_nest|cocoa|end_portal_frame",
    "chiseled_bookshelf|decorated_pot|calibrated_sculk_sensor|pink_petals|wildflowers|leaf_litter|:vault",
    "copper_golem_statue|:dried_ghast",
  ].join("|")})$`,
);

/** The game's defaults that have a direction. A state that leaves one out must still be turned. */
const DIRECTED_DEFAULTS: [RegExp, Record<string, string>][] = [
  [FACES_NORTH, { facing: "north" }],
  [/:observer$/, { facing: "south" }],
  [/_(?:sign|banner)$/, { rotation: "8" }],
  [/_(?:head|skull)$/, { rotation: "0" }],
  [/[:_]rail$/, { shape: "north_south" }],
  [/:nether_portal$/, { axis: "x" }],
  [/:(?:jigsaw|crafter)$/, { orientation: "north_up" }],
];

const HANDED_KEYS = ["shape", "hinge", "type", "side_chain"];

export function orientState(written: string, orientation: Orientation): string {
  if (orientation.turn === 0 && !orientation.mirror) return written;
  const { name, properties } = parseState(written);
  const defaults = DIRECTED_DEFAULTS.find(([names]) => name.startsWith("minecraft:") && names.test(name))?.[1];
  const given = Object.entries({ ...defaults, ...properties });
  const turned = given.map(([key, value]) => [orientWord(key, orientation), orientValue(key, value, orientation)]);
  // A door's hinge is on the left unless it says otherwise.
  if (orientation.mirror && name.endsWith("_door") && !properties.hinge) turned.push(["hinge", "right"]);
  return stateText({ name, properties: Object.fromEntries(turned) });
}

function orientWord(word: string, orientation: Orientation): string {
  const side = FACINGS.indexOf(word as Facing);
  return side < 0 ? word : FACINGS[orientSide(side, orientation)]!;
}

function orientValue(key: string, value: string, orientation: Orientation): string {
  const { turn, mirror } = orientation;
  if (key === "axis") return turn & 1 && value !== "y" ? (value === "x" ? "z" : "x") : value;
  if (key === "rotation" && /^\d+$/.test(value)) return String(((mirror ? 16 - +value : +value) + 4 * turn) & 15);
  const words = value.split("_").map((word) => orientWord(word, orientation));
  const text = (key === "shape" ? inRailOrder(words) : words).join("_");
  if (!mirror || !HANDED_KEYS.includes(key)) return text;
  return text.replace(/left|right/, (hand) => (hand === "left" ? "right" : "left"));
}

/** A rail is `north_south`, `east_west` or such as `south_east`, and never the other way about. */
function inRailOrder(words: string[]): string[] {
  const order = ["north", "south", "east", "west"];
  return words.every((word) => order.includes(word))
    ? words.sort((a, b) => order.indexOf(a) - order.indexOf(b))
    : words;
}
