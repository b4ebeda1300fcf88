// Places, changes and removes doors and things: characters in a text map, and objects in a drawing.
import { boxOf, gapBetween, holds, isWithin } from "../../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE } from "../../core/geometry.ts";
import type { MapObject } from "../../drawing/drawing.ts";
import { NAMED_FOR_ITEM } from "../../drawing/drawn-things.ts";
import { gateIn, gateSchema, type WrittenGate } from "../../drawing/gate-options.ts";
import { cellAt, cellsOf, isWalkable } from "../../layouts/assemble/read/connectors.ts";
import { VOID } from "../../level/cells.ts";
import { validate } from "../../recipe/validate.ts";
import { refuse } from "../project-edit.ts";
import { GATE_KEYS, gateAfter, isSameMeaning, type Meaning, meaningAfter } from "./meanings.ts";
import { isVault, type Room } from "./room.ts";
import { meaningOfSymbol, removeSymbol, withMeaning, withSymbolFor } from "./room-legend.ts";
import { objectOver, propertiesAfter, withObject, withObjects } from "./room-objects.ts";
import { withEntry, withRows } from "./room-settings.ts";
import type { ConnectorView, MarkView } from "./room-view.ts";
import { NAMED_FOR_PAIR, PLAIN_DOOR } from "./survey-marks.ts";
import { withSymbol } from "./text-rows.ts";

const USUAL_ITEM: Record<string, string> = { key: "iron_key", lever: "winch", item: "bomb" };
const NO_GATE: WrittenGate = Object.fromEntries(GATE_KEYS.map((key) => [key, undefined]));

export const markWithId = ({ view }: Room, id: string): MarkView =>
  view.marks.find((each) => each.id === id) ?? refuse("That is no longer in the room.");

function checkGate(gate: WrittenGate): void {
  const checked = validate(gateSchema, gate);
  if ("problems" in checked) refuse(checked.problems[0]!.message);
}

function groundOf({ view, map }: Room): (x: number, y: number) => "outside" | "solid" | "open" {
  if (!view.rows)
    return (x, y) => {
      const cell = cellAt(map!.sketch, x, y);
      return cell === VOID ? "outside" : isWalkable(cell) ? "open" : "solid";
    };
  const grid = view.rows.map((row) => [...row]);
  return (x, y) => {
    const symbol = grid[y]?.[x] ?? " ";
    return symbol === " " ? "outside" : "#O".includes(symbol) ? "solid" : "open";
  };
}

function liesOnEdge(room: Room, box: Box): boolean {
  const groundAt = groundOf(room);
  return cellsOf(box).some(([x, y]) =>
    DX_BY_SIDE.some((dx, side) => groundAt(x + dx, y + DY_BY_SIDE[side]!) === "outside"),
  );
}

function checkPlace(room: Room, box: Box, { door }: Meaning): void {
  const { view } = room;
  if (view.source !== "text" && view.source !== "drawing") refuse("Only a flat room takes gates and things.");
  const groundAt = groundOf(room);
  const grounds = cellsOf(box).map(([x, y]) => groundAt(x, y));
  if (!isWithin(box, boxOf(view)) || grounds.includes("outside")) refuse("That lies outside the room.");
  const connector = view.connectors.find((each) => gapBetween(each, box) < 0);
  if (connector) refuse(`The connector "${connector.name}" is there already.`);
  if (!door && grounds.includes("solid")) refuse("A thing stands on the room's floor.");
  if (door && box.width > 1 && box.height > 1) refuse("A door is one straight run of cells.");
  if (door && !isVault(room) && liesOnEdge(room, box))
    refuse("A door in the outer wall is a connector. Place one there, and then give it a gate.");
  if (view.rows && view.spawn && holds(box, view.spawn.x, view.spawn.y)) refuse("The spawn point is there already.");
}

export function addMark(room: Room, box: Box, meaning: Meaning): Room {
  checkPlace(room, box, meaning);
  if (room.view.rows) return withCells(room, box, meaning);
  if (meaning.door) checkGate(meaning.door);
  const object = objectOver(room.map!.drawing, box, meaning.thing ?? "door");
  return withObject(room, objectAfter(object, meaning, meaning));
}

function withCells(room: Room, box: Box, meaning: Meaning, only?: string): Room {
  const isPlain = isVault(room) && isSameMeaning(meaning, { door: {} });
  const [known, symbol] = isPlain ? [room, PLAIN_DOOR] : withSymbolFor(room, meaning);
  return withRows(known, withSymbol(room.view.rows!, box, symbol, only));
}

/** An object's name says which item, switch or landing it is, or else how it looks. */
function objectAfter(object: MapObject, after: Meaning, changes: Meaning): MapObject {
  const type = after.thing ?? "door";
  const { door, thing: _, variant: _variant, name: _name, contents, switch: _switch, ...plain } = changes;
  const values: Record<string, unknown> = { ...plain, ...(door && { ...NO_GATE, ...after.door }) };
  let { name } = object;
  if ("variant" in changes) name = after.variant ?? "";
  if ("switch" in changes) [name, values.switch] = [after.switch ?? "", undefined];
  if ("name" in changes && NAMED_FOR_PAIR.includes(type)) [name, values.to] = [after.name ?? "", undefined];
  if ("contents" in changes) {
    const isNamed = NAMED_FOR_ITEM.includes(type);
    if (isNamed) name = contents?.[0] ?? "";
    values.contents = isNamed && contents?.length === 1 ? undefined : contents?.join(", ");
  }
  return { ...object, name, properties: propertiesAfter(object.properties, values) };
}

const isOnlyOne = ({ view }: Room, { symbol }: MarkView) =>
  view.legend.some((each) => each.symbol === symbol) &&
  view.marks.filter((each) => each.symbol === symbol).length === 1;

/** Only this mark changes. If others share its character, it gets one of its own. */
export function changeMark(room: Room, mark: MarkView, changes: Meaning): Room {
  const { symbol, id } = mark;
  if (symbol !== undefined) {
    const isOurs = !room.view.legend.some((each) => each.symbol === symbol);
    const after = meaningAfter(isOurs ? mark.meaning : meaningOfSymbol(room, symbol), changes);
    return isOnlyOne(room, mark) ? withMeaning(room, symbol, after) : withCells(room, mark, after, symbol);
  }
  const after = meaningAfter(mark.meaning, changes);
  if (after.door) checkGate(after.door);
  let isConnector = false;
  const changed = withObjects(room, (object, { type }) => {
    if (`#${object.id}` !== id) return object;
    isConnector = type === "connector";
    return isConnector ? object : objectAfter(object, after, changes);
  });
  // In a vault, only a door object carries a gate.
  return isConnector ? addMark(room, mark, after) : changed;
}

export function removeMark(room: Room, mark: MarkView): Room {
  const { symbol, id, meaning } = mark;
  if (symbol === undefined) return withObjects(room, (object) => (`#${object.id}` === id ? undefined : object));
  const left = meaning.door && liesOnEdge(room, mark) ? "#" : ".";
  if (isOnlyOne(room, mark)) room = removeSymbol(room, symbol, left);
  return withRows(room, withSymbol(room.view.rows!, mark, left, symbol));
}

/** The recipe can overrule a field of a gate that is drawn, but to be rid of one it must come out of the drawing. */
export function changeConnectorGate(room: Room, connector: ConnectorView, changes: WrittenGate): Room {
  if (room.blocks) refuse("A room of Minecraft blocks has no gates.");
  const gate = gateAfter(connector.gate, changes);
  checkGate(gate);
  const touched = GATE_KEYS.filter((key) => gate[key] !== connector.gate[key]);
  const written = withEntry(room, connector.name, Object.fromEntries(touched.map((key) => [key, gate[key]])));
  return withObjects(written, (object, marker) => {
    const drawn = ["connector", "door"].includes(marker.type) && gapBetween(marker, connector) < 0;
    const own = drawn ? gateIn(marker.properties) : {};
    const gone = touched.filter((key) => typeof own !== "string" && own[key] && gate[key] === undefined);
    if (gone.length === 0) return object;
    const cleared = Object.fromEntries(gone.map((key) => [key, undefined]));
    return { ...object, properties: propertiesAfter(object.properties, cleared) };
  });
}

/** A new thing that works what the room has already: a key or a lever for a door that lacks one, and so on. */
export function newThing({ view }: Room, thing: string): Meaning {
  const meanings = view.marks.map(({ meaning }) => meaning);
  const gates = [...meanings.flatMap(({ door }) => door ?? []), ...view.connectors.map(({ gate }) => gate)];
  const held = meanings.flatMap(({ contents = [] }) => contents);
  const namesOf = (type: string) => meanings.flatMap((each) => (each.thing === type && each.name) || []);
  if (thing === "switch") return { thing, switch: gates.find((gate) => gate.switch)?.switch ?? "crystal" };
  if (NAMED_FOR_ITEM.includes(thing))
    return { thing, contents: [gates.find(({ key }) => key && !held.includes(key))?.key ?? USUAL_ITEM[thing]!] };
  if (!NAMED_FOR_PAIR.includes(thing)) return { thing };
  const [own, others] = [namesOf(thing), namesOf(thing === "pit" ? "landing" : "pit")];
  return { thing, name: others.find((name) => !own.includes(name)) ?? `drop-${own.length + 1}` };
}
