import { DOOR, FLOOR, WALL } from "../../src/level/cells.ts";
import { createFloor, createLevel, createRoom } from "../../src/level/level.ts";
import { spansOfCells } from "../../src/level/spans.ts";

export function thing(id, x, y, more = {}) {
  return {
    id,
    type: "prop",
    x,
    y,
    width: 1,
    height: 1,
    facing: "north",
    mount: "floor",
    solid: false,
    room: null,
    ...more,
  };
}

/**
 * A level from text, one picture a floor. `@` start, `>` goal, `+` door, `A`-`D` doors locked by key-1 to key-4,
 * `a`-`d` the bodies that carry those keys, `X` a solid prop, `$` a chest, `v` and `^` the ends of a link.
 * The cells marked with one digit are a room.
 */
export function drawn(...pictures) {
  const level = createLevel([]);
  const ends = { v: [], "^": [] };
  for (const [index, picture] of pictures.entries()) {
    const rows = picture.trim().split(/\s+/);
    const floor = createFloor({ width: rows[0].length, height: rows.length });
    const cellsByRoom = {};
    for (const [cell, symbol] of [...rows.join("")].entries()) {
      const [x, y] = [cell % floor.width, Math.floor(cell / floor.width)];
      const [at, suffix] = [{ floor: index, x, y }, `${index}-${x}-${y}`];
      const key = `key-${"abcd".indexOf(symbol.toLowerCase()) + 1}`;
      floor.cells[cell] = symbol === "#" ? WALL : /[+A-D]/.test(symbol) ? DOOR : FLOOR;
      if (/[+A-D]/.test(symbol))
        floor.doors.push({ id: `door-${suffix}`, cells: [[x, y]], key: symbol === "+" ? null : key });
      if (/[a-d]/.test(symbol))
        floor.things.push(thing(key, x, y, { type: "key", body: true, contents: ["shirt", "trousers", "shoe", key] }));
      if (symbol === "X") floor.things.push(thing(`prop-${suffix}`, x, y, { solid: true }));
      if (symbol === "$")
        floor.things.push(thing(`chest-${suffix}`, x, y, { type: "chest", solid: true, contents: ["coin", "coin"] }));
      if (symbol === "@") level.start = { ...at, facing: "east" };
      if (symbol === ">") level.goal = at;
      if (/\d/.test(symbol)) cellsByRoom[symbol] = [...(cellsByRoom[symbol] ?? []), cell];
      ends[symbol]?.push(at);
    }
    floor.rooms = Object.entries(cellsByRoom).map(([n, cells]) =>
      createRoom(`room-${n}`, spansOfCells(cells, floor.width)),
    );
    level.floors.push(floor);
  }
  level.links = ends.v.map((from, i) => ({ from, to: ends["^"][i] }));
  return level;
}
