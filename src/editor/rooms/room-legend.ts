// The characters of a text map's legend.
import { legendSchema } from "../../content/legend-options.ts";
import type { Box } from "../../core/geometry.ts";
import { TERRAIN_CELLS } from "../../level/terrain-cells.ts";
import { validate } from "../../recipe/validate.ts";
import { refuse, tableOf } from "../project-edit.ts";
import { isSameMeaning, type Meaning, meaningAfter } from "./meanings.ts";
import type { Room } from "./room.ts";
import { withRows, withWritten } from "./room-settings.ts";
import { paintRows, withSymbol } from "./text-rows.ts";

const OURS = "#.+O=@<> ";
const SPARE = "ABCDEFGIJKLMNPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** The characters that a reader of the map would guess. */
const USUAL_BY_WORD = new Map([
  ...TERRAIN_CELLS.map(({ name, symbol }) => [name, symbol] as const),
  ...Object.entries({ door: "D", chest: "$", lever: "/", switch: "S", key: "k", trap: "^", oneOf: "?" }),
]);

export const rowsIn = (room: Room): string[] =>
  room.view.rows ?? refuse("Only a text map is painted here; change this room in its own editor.");

const legendOf = (room: Room) => tableOf(room.written.legend) as Record<string, Meaning>;

export const meaningOfSymbol = (room: Room, symbol: string): Meaning =>
  legendOf(room)[symbol] ?? refuse(`The legend has no "${symbol}".`);

export function withMeaning(room: Room, symbol: string, meaning: Meaning): Room {
  const checked = validate(legendSchema, { [symbol]: meaning });
  if ("problems" in checked) refuse(checked.problems[0]!.message);
  return withWritten(room, { legend: { ...legendOf(room), [symbol]: meaning } });
}

export function freeSymbolFor(room: Room, { cell, door, thing, oneOf }: Meaning): string {
  const word = door ? "door" : oneOf ? "oneOf" : (thing ?? cell ?? "floor");
  const candidates = [USUAL_BY_WORD.get(word) ?? [...word][0]!, ...SPARE];
  const free = candidates.find((each) => !OURS.includes(each) && !Object.hasOwn(legendOf(room), each));
  return free ?? refuse("This legend has no letter left. Remove a character that is not used.");
}

/** The room with a character for this meaning, which is one that it has already if there is such. */
export function withSymbolFor(room: Room, meaning: Meaning): [Room, string] {
  const [known] = Object.entries(legendOf(room)).find(([, each]) => isSameMeaning(each, meaning)) ?? [];
  if (known) return [room, known];
  const symbol = freeSymbolFor(room, meaning);
  return [withMeaning(room, symbol, meaning), symbol];
}

export const changeSymbol = (room: Room, symbol: string, changes: Meaning): Room =>
  withMeaning(room, symbol, meaningAfter(meaningOfSymbol(room, symbol), changes));

/** Its cells become `replacement`, unless it only gave a new meaning to one of our own characters. */
export function removeSymbol(room: Room, symbol: string, replacement = "."): Room {
  const { [symbol]: _, ...legend } = legendOf(room);
  const rows = rowsIn(room).map((row) => (OURS.includes(symbol) ? row : row.split(symbol).join(replacement)));
  return withWritten(withRows(room, rows), { legend });
}

export function renameSymbol(room: Room, symbol: string, to: string): Room {
  if (to === symbol) return room;
  if (OURS.includes(to) || Object.hasOwn(legendOf(room), to)) refuse(`"${to}" stands for something else already.`);
  const both = withMeaning(room, to, meaningOfSymbol(room, symbol));
  const rows = rowsIn(room).map((row) => row.split(symbol).join(to));
  return removeSymbol(withRows(both, rows), symbol);
}

/** A door or a wall takes the place of what is there. Anything else is walled in, as floor is. */
export function paintSymbol(room: Room, box: Box, symbol: string): Room {
  const { door, cell } = meaningOfSymbol(room, symbol);
  if (door || cell === "wall" || cell === "void") return withRows(room, withSymbol(rowsIn(room), box, symbol));
  const { rows, shift } = paintRows(rowsIn(room), box, symbol);
  return withRows(room, rows, shift);
}
