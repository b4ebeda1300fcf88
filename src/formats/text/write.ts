import { bytesOf } from "../../core/files.ts";
import type { Place } from "../../core/geometry.ts";
import { rowsOf } from "../../level/file.ts";
import { isPlainDoor, leverItemsOf } from "../../level/gate-kinds.ts";
import { usesGates } from "../../level/gates.ts";
import type { Floor, Level, Thing } from "../../level/level.ts";
import type { LevelWriter } from "../../render/export.ts";
import { gateList, symbolOfGate } from "./gates.ts";

const SYMBOL_BY_TYPE = new Map(
  Object.entries({ key: "k", monster: "m", chest: "$", trap: "!", lever: "/", switch: "*" }),
);
const [START, GOAL, LINK, PIT, SOLID_THING] = ["@", ">", "<", "o", "&"];

/** The map as a person reads it in a terminal: the legend's symbols, with what matters to a player on top. */
export function levelText(level: Level): string {
  if (level.floors.length === 0)
    return level.pieces.map(({ id, template, min }) => `${id} ${template} at ${min.join(",")}\n`).join("");
  const maps = level.floors.map((floor, index) => floorText(level, floor, index));
  const isPuzzle = usesGates(level) || leverItemsOf(level).size > 0;
  return [...maps, ...(isPuzzle ? [gateList(level)] : [])].join("\n");
}

export const writeText: LevelWriter = ({ level, path }) => [{ path, bytes: bytesOf(levelText(level)) }];

function floorText({ start, goal, links, floors }: Level, floor: Floor, index: number): string {
  const rows = rowsOf(floor);
  const markedRows = new Map<number, string[]>();
  const mark = (x: number, y: number, symbol: string) => {
    if (!markedRows.has(y)) markedRows.set(y, [...rows[y]!]);
    markedRows.get(y)![x] = symbol;
  };
  const markPlace = (place: Place | null, symbol: string) => place?.floor === index && mark(place.x, place.y, symbol);

  for (const thing of floor.things) {
    const symbol = symbolOf(thing);
    if (!symbol) continue;
    for (let y = thing.y; y < thing.y + thing.height; y++)
      for (let x = thing.x; x < thing.x + thing.width; x++) mark(x, y, symbol);
  }
  for (const door of floor.doors.filter((each) => !isPlainDoor(each)))
    for (const [x, y] of door.cells) mark(x, y, symbolOfGate(door));
  for (const { from, to, oneWay } of links)
    for (const end of oneWay ? [from] : [from, to]) markPlace(end, oneWay ? PIT : LINK);
  markPlace(goal, GOAL);
  markPlace(start, START);
  const heading = floors.length > 1 ? `Floor ${index + 1}\n` : "";
  return `${heading}${rows.map((row, y) => markedRows.get(y)?.join("") ?? row).join("\n")}\n`;
}

const symbolOf = ({ type, solid }: Thing) => SYMBOL_BY_TYPE.get(type) ?? (solid ? SOLID_THING : undefined);
