// One room of Minecraft blocks: its jigsaws and what the YAML adds, in the level's axes.

import type { BlockRoom, Jigsaw } from "../../../content/block-rooms.ts";
import { FACINGS, type Facing } from "../../../core/geometry.ts";
import { sortedEntries } from "../../../core/order.ts";
import { cellAt, isWithin, swapped, type Xyz } from "../../../level/blocks.ts";
import { OPEN } from "../../../level/walk/footing.ts";
import type { Spots } from "../../../pipeline/block-site.ts";
import { type Cuboid, MAX_CONNECTORS_IN_ROOM, type Triple, UP } from "../blueprint.ts";
import { carriesGate } from "./connector-gates.ts";
import { applyWritten, nameBySide } from "./connectors.ts";
import type { RoomSource, RuledRoom } from "./room-source.ts";
import { type ConnectorOptions, SIDE_NAMES } from "./template-options.ts";

const DOOR_HEIGHT = 2;
const THREE_NUMBERS = "among blocks, a position is the game's [x, y, z]";

export interface BlockConnector extends Cuboid {
  name: string;
  side: number;
  top: number;
  rules: ConnectorOptions;
  /** Absent for one that the YAML adds. */
  jigsaw?: Jigsaw;
  /** Cleared when it is used. */
  door: Cuboid[];
}

export interface RoomOfBlocks extends RuledRoom {
  file: BlockRoom;
  size: Triple;
  connectors: BlockConnector[];
  spawn?: { at: Triple; facing: Facing };
  spots: Spots;
}

type Source = Pick<RoomSource, "name" | "options" | "refuse">;

export function roomOfBlocks(source: Source, file: BlockRoom): RoomOfBlocks {
  const { name, options, refuse } = source;
  const size = swapped(file.size);
  if (options.floor) refuse(["floor"], "a dungeon of blocks has no floors to count");
  if (file.jigsaws.length > MAX_CONNECTORS_IN_ROOM)
    refuse([], `a room has at most ${MAX_CONNECTORS_IN_ROOM} connectors`);

  const jigsaws = file.jigsaws.slice(0, MAX_CONNECTORS_IN_ROOM).map(connectorOf);
  nameBySide(jigsaws);
  const added = sortedEntries(options.connectors ?? {}).flatMap(([written, rules]) => {
    const placed = rules.at && placeWritten(written, rules, size);
    if (typeof placed !== "string") return placed ?? [];
    refuse(["connectors", written, "at"], placed);
    return [];
  });
  const connectors: BlockConnector[] = [
    ...jigsaws.filter((each) => !added.some((own) => own.name === each.name)),
    ...added,
  ];
  const forJigsaws = Object.entries(options.connectors ?? {}).filter(([, rules]) => !rules.at);
  applyWritten({ refuse, options: { connectors: Object.fromEntries(forJigsaws) } }, connectors);
  for (const connector of connectors) {
    if (carriesGate(connector.rules) || connector.rules.pit)
      refuse(["connectors", connector.name], "a gate or a pit needs a room of cells, and this one is of blocks");
    connector.door = doorOf(connector);
    if (!connector.door.every((cuboid) => isInside(cuboid, size)))
      refuse(["connectors", connector.name, "door"], `it reaches outside the room, which is ${file.size.join("x")}`);
  }
  const spawn = spawnOf(source, file);
  const spots = { chest: spotsOf(source, file, "chest"), spawner: spotsOf(source, file, "spawner") };
  return { name, rules: options, file, size, connectors, spawn, spots, hasSpawn: spawn !== undefined };
}

function spotsOf({ options, refuse }: Source, { size, footing, marks }: BlockRoom, kind: keyof Spots): Triple[] {
  const written = (options[`${kind}s`] ?? []).filter((at, index) => {
    const isEmpty = isWithin(size, at) && (footing[cellAt(size, at)]! | OPEN) === OPEN;
    const fault = isWithin(size, at) ? "is not empty" : `lies outside the room, which is ${size.join("x")}`;
    if (!isEmpty) refuse([`${kind}s`, index], `the block at ${at.join(",")} ${fault}`);
    return isEmpty;
  });
  return [...new Map([...marks[kind], ...written].map((at) => [at.join(), swapped(at)])).values()];
}

function connectorOf(jigsaw: Jigsaw): BlockConnector & { x: number; y: number } {
  const min = swapped(jigsaw.at);
  const side = SIDE_NAMES.indexOf(jigsaw.front as Facing);
  const top = Math.max(0, FACINGS.indexOf(jigsaw.top as Facing));
  return { name: "", side, top, min, size: [1, 1, 1], x: min[0], y: min[1], rules: {}, jigsaw, door: [] };
}

const isInside = ({ min, size }: Cuboid, room: Triple) =>
  min.every((least, axis) => least + size[axis]! <= room[axis]!);

/** Returns the reason when it does not lie on the room's face. */
function placeWritten(name: string, rules: ConnectorOptions, room: Triple): BlockConnector | string {
  if (rules.at?.length !== 3) return THREE_NUMBERS;
  const min = swapped(rules.at);
  const { width = 1, height = DOOR_HEIGHT } = rules;
  const sizeOn = (side: number): Triple =>
    side >= UP ? [width, width, 1] : side & 1 ? [1, width, height] : [width, 1, height];
  const onFace = [
    min[1] === 0,
    min[0] === room[0] - 1,
    min[1] === room[1] - 1,
    min[0] === 0,
    min[2] === room[2] - 1,
    min[2] === 0,
  ];
  const sides = rules.side ? [SIDE_NAMES.indexOf(rules.side)] : [...SIDE_NAMES.keys()];
  const side = sides.find((each) => onFace[each] && isInside({ min, size: sizeOn(each) }, room));
  if (side !== undefined) return { name, side, top: 0, min, size: sizeOn(side), rules, door: [] };
  return `the connector "${name}" at ${rules.at.join(",")} is off the edge: it must lie within ${rules.side ? `the ${rules.side} face` : "a face"} of the room, which is ${swapped(room).join("x")}`;
}

function doorOf({ rules: { door }, jigsaw, min, size }: BlockConnector): Cuboid[] {
  if (door === undefined) return jigsaw ? [] : [{ min, size }];
  if (Array.isArray(door)) return door.map((at) => ({ min: swapped(at), size: [1, 1, 1] }));
  const along = (pick: (from: number, to: number) => number) =>
    swapped(door.from.map((from, axis) => pick(from, door.to[axis]!)) as Xyz);
  return [{ min: along(Math.min), size: along((from, to) => Math.abs(to - from) + 1) }];
}

function spawnOf({ options: { spawn }, refuse }: Source, file: BlockRoom): RoomOfBlocks["spawn"] {
  if (!spawn) return undefined;
  const { at, facing = "north" } = spawn;
  if (at?.length !== 3) refuse(["spawn"], `it needs at: ${THREE_NUMBERS}`);
  else if (!isWithin(file.size, at))
    refuse(["spawn", "at"], `it lies outside the room, which is ${file.size.join("x")}`);
  else return { at: swapped(at), facing };
  return undefined;
}
