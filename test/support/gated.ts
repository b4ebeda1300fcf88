import { DOOR, FLOOR } from "../../src/level/cells.ts";
import { createFloor, createLevel, createRoom } from "../../src/level/level.ts";
import { thing } from "../play/drawn.ts";

export const EVERY_GATE = [
  { key: "small_key", spends: true },
  { key: "bomb" },
  { key: "gem", count: 2 },
  { key: "lever-1" },
  { switch: "crystal", openWhen: "on" },
  { switch: "crystal", openWhen: "off" },
  { opensFrom: "toward" },
  { oneWay: "away" },
  { secret: true },
  { key: "boss_key" },
  { key: "hookshot" },
];

/**
 * A hall with a closet behind each gate, to its north or, turned, to its west. What opens them lies in the hall, and a
 * pit leads back to it from each closet.
 */
export function hallOfGates(gates = EVERY_GATE, { turned = false, wide = 1 } = {}) {
  const pitch = wide + 3;
  const at = (along, across) => (turned ? { x: across, y: along } : { x: along, y: across });
  const far = at(Math.max(gates.length * pitch, 30) + 1, 11);
  const floor = createFloor({ width: far.x, height: far.y });
  const level = createLevel([floor]);
  const addRoom = (id, from, to) => {
    const spans = Array.from({ length: to.y - from.y + 1 }, (_, row) => [from.y + row, from.x, to.x]);
    for (const [y, first, last] of spans) floor.cells.fill(FLOOR, y * floor.width + first, y * floor.width + last + 1);
    floor.rooms.push(createRoom(id, spans));
  };
  const put = (id, type, place, more) =>
    floor.things.push(thing(id, place.x, place.y, { type, facing: "south", room: "hall", ...more }));
  addRoom("hall", at(1, 5), at((turned ? far.y : far.x) - 2, 9));
  const sides = turned ? { away: "west", toward: "east" } : { away: "north", toward: "south" };
  for (const [index, gate] of gates.entries()) {
    const first = 1 + index * pitch;
    addRoom(`closet-${index}`, at(first, 1), at(first + wide + 1, 3));
    const cells = Array.from({ length: wide }, (_, cell) => at(first + 1 + cell, 4)).map(({ x, y }) => [x, y]);
    for (const [x, y] of cells) floor.cells[y * floor.width + x] = DOOR;
    const fields = Object.entries(gate).map(([field, value]) => [field, sides[value] ?? value]);
    floor.doors.push({ id: `door-${index}`, cells, key: null, ...Object.fromEntries(fields) });
    if (!gate.oneWay) continue;
    put(`pit-${index}`, "pit", at(first, 1), { room: `closet-${index}` });
    level.links.push({ from: { floor: 0, ...at(first, 1) }, to: { floor: 0, ...at(first, 9) }, oneWay: true });
  }
  for (const [index, item] of ["small_key", "bomb", "gem", "gem", "boss_key", "hookshot"].entries())
    put(`${item}-${index}`, "key", at(2 + 3 * index, 7), { variant: item, contents: [item] });
  put("lever-1", "lever", at(20, 7), { contents: ["lever-1"] });
  put("switch-1", "switch", at(23, 7), { switch: "crystal" });
  put("chest-1", "chest", at(26, 7), { contents: [] });
  level.start = { floor: 0, ...at(1, 6), facing: "south" };
  level.goal = { floor: 0, ...at(2, 2) };
  return level;
}
