// The records that put something on the map. A design counts rows first; a recipe writes [x, y].
import type { DesignRecord } from "./records.ts";

const mapOf = <T>(table: Record<string, T>) => new Map(Object.entries(table));

const SIDES = { NO: "north", EA: "east", SO: "south", WE: "west" };
const DIAGONALS = { NE: "north-east", SE: "south-east", SW: "south-west", NW: "north-west" };
const FACINGS = mapOf(SIDES);
export const DIRECTIONS = mapOf({ ...SIDES, ...DIAGONALS });
const HEADINGS = mapOf({ ...SIDES, ...DIAGONALS, XX: "none" });

const CELLS = new Map<string, object>([
  ...["open", "closed"].flatMap((cell): [string, object][] => [
    [cell.toUpperCase(), { cell }],
    [`G_${cell.toUpperCase()}`, { cell, guaranteed: true }],
    [`NJ_${cell.toUpperCase()}`, { cell, join: false }],
    [`NJ_G_${cell.toUpperCase()}`, { cell, guaranteed: true, join: false }],
  ]),
  ["IT_OPEN", { cell: "tunnel" }],
  ["IA_OPEN", { cell: "anteroom" }],
  ["IR_OPEN", { cell: "room" }],
  ["H_DOOR", { cell: "door" }],
  ["V_DOOR", { cell: "door" }],
  ["COLUMN", { cell: "column" }],
  ...[1, 2, 3].flatMap((tier): [string, object][] => [
    [`MOB${tier}`, { cell: "monster", tier }],
    [`TREAS${tier}`, { cell: "chest", tier }],
  ]),
]);

const readCell = (record: DesignRecord) => [record.whole("a row"), record.whole("a column")].reverse();

export function readArea(record: DesignRecord) {
  return { from: readCell(record), to: readCell(record), ...record.word("a cell", CELLS) };
}

/** Whole numbers under these names, in this order. */
export function readNamed(record: DesignRecord, names: string[]): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, record.whole(`the value of ${name}`)]));
}

export const readCrawlerGenes = (record: DesignRecord) =>
  readNamed(record, ["oneChildStraight", "twoChildrenStraight", "oneChildTurning", "twoChildrenTurning", "turn"]);

function readBuilder(record: DesignRecord) {
  const at = readCell(record);
  const facing = record.word("a facing", FACINGS);
  const heading = record.word("a heading", HEADINGS);
  const { dormancy, ...rest } = readNamed(record, ["dormancy", "maxAge", "generation", "step"]);
  return { at, facing, ...(heading !== facing && { heading }), ...(dormancy !== 0 && { dormancy }), ...rest };
}

export function readCrawler(record: DesignRecord) {
  const builder = readBuilder(record);
  // One of a pair is closed by a coin, whatever its column says.
  const open = record.tag.text === "WS" ? record.flag("open") : record.whole("open") !== undefined;
  const corridor = record.whole("a corridor width");
  return { ...builder, ...(!open && { closed: true }), corridor, genes: readCrawlerGenes(record) };
}

export function readTunneler(record: DesignRecord) {
  return {
    ...readBuilder(record),
    width: 2 * record.whole("a half-width") + 1,
    genes: readNamed(record, ["spawnStraight", "spawnTurning", "turn", "roomRight", "roomLeft", "join"]),
  };
}
