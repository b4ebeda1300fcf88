// What each preset's description says, word for word, as something that can be measured on a level.
import { areasOf, nameAt } from "../layouts/world/support.ts";

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const cellsOf = ({ spans }) =>
  spans.flatMap(([y, first, last]) => Array.from({ length: last - first + 1 }, (_, i) => [first + i, y]));
const pointsOf = ({ width, cells }) => Array.from(cells, (_, at) => [at % width, Math.floor(at / width)]);
const isOpen = (floor, x, y) =>
  nameAt(floor, x, y) !== undefined && floor.legend[floor.cells[y * floor.width + x]].walkable;
const roomAt = ({ rooms }, x, y) =>
  rooms.find(({ spans }) => spans.some(([row, first, last]) => row === y && first <= x && x <= last));
const count = (floor, name) => floor.cells.filter((type) => floor.legend[type].name === name).length;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

const rooms =
  (least, ...kinds) =>
  (_, { floors }) =>
    floors.flatMap((floor) => floor.rooms).filter(({ kind }) => kinds.includes(kind)).length >= least;
const pieces =
  (...names) =>
  (_, level) =>
    level.pieces.some(({ template }) => names.includes(template));
const built =
  (least, wanted) =>
  ({ structures }) =>
    structures.filter(({ prefab, kind }) => [prefab, kind].includes(wanted)).length >= least;
const all =
  (...promises) =>
  (floor, level) =>
    promises.every((holds) => holds(floor, level));

function corridorsOf(floor) {
  const inRooms = new Set(floor.rooms.flatMap(cellsOf).map(String));
  return pointsOf(floor).filter(
    ([x, y]) => isOpen(floor, x, y) && nameAt(floor, x, y) !== "door" && !inRooms.has(`${x},${y}`),
  );
}

/** For each corridor cell, the shorter way from wall to wall. Columns are seen past. */
function widthsOf(floor) {
  const isWay = (x, y) => nameAt(floor, x, y) === "column" || (isOpen(floor, x, y) && nameAt(floor, x, y) !== "door");
  const run = (x, y, [dx, dy]) => (isWay(x + dx, y + dy) ? 1 + run(x + dx, y + dy, [dx, dy]) : 0);
  return corridorsOf(floor).map(([x, y]) => {
    const [north, east, south, west] = SIDES.map((side) => run(x, y, side));
    return 1 + Math.min(north + south, east + west);
  });
}

/** The rooms that no door joins to a corridor. */
function innerRooms(floor) {
  const corridors = new Set(corridorsOf(floor).map(String));
  const sides = floor.doors.map(({ cells: [[x, y]] }) => SIDES.map(([dx, dy]) => [x + dx, y + dy]));
  const outer = sides
    .filter((cells) => cells.some((cell) => corridors.has(String(cell))))
    .flat()
    .map(([x, y]) => roomAt(floor, x, y));
  return floor.rooms.filter((room) => !outer.includes(room));
}

const blindAlleys = (floor) =>
  corridorsOf(floor).filter(([x, y]) => SIDES.filter(([dx, dy]) => isOpen(floor, x + dx, y + dy)).length === 1).length;

function longWalls(floor) {
  const isWall = (x, y) => x > 0 && y > 0 && x < floor.width - 1 && y < floor.height - 1 && !isOpen(floor, x, y);
  const startsRun = ([x, y], [dx, dy]) =>
    !isWall(x - dx, y - dy) && Array.from({ length: 10 }).every((_, i) => isWall(x + i * dx, y + i * dy));
  return pointsOf(floor).filter((point) => startsRun(point, [1, 0]) || startsRun(point, [0, 1])).length;
}

/** With the keep's one gate shut, what can be walked to from a place. */
function sideOfGate(floor, { x, y }) {
  const gate = floor.doors.find(
    ({ cells }) => cells.length === 3 && cells.every(([, row]) => Math.abs(row - 0.76 * floor.height) < 2),
  );
  const shut = new Set(gate?.cells.map(([x, y]) => y * floor.width + x));
  const { numbers } = areasOf(floor, (at) => floor.legend[floor.cells[at]].walkable && !shut.has(at));
  return (column, row) => numbers[row * floor.width + column] === numbers[y * floor.width + x];
}

function columnsOn(floor, ground) {
  const around = ([x, y]) => SIDES.every(([dx, dy]) => nameAt(floor, x + dx, y + dy) === ground);
  return pointsOf(floor).filter(([x, y]) => nameAt(floor, x, y) === "column" && around([x, y])).length;
}

export const PROMISES = {
  "cold-store": {
    "Freezers and cutting rooms": all(rooms(3, "freezer"), rooms(2, "cutting_room")),
    "deep behind one another": (floor) => innerRooms(floor).length >= floor.rooms.length / 4,
    "the rock has broken in": rooms(3, "cave", "collapse", "burrow"),
  },
  crypt: {
    "Two floors": (_, { floors }) => floors.length === 2,
    "chapels, tombs and ossuaries": all(pieces("chapel"), rooms(2, "tomb"), pieces("ossuary")),
    "drawn in Tiled": (_, { assets }) => assets.length > 0 && assets.every(({ path }) => path.endsWith(".tmx")),
  },
  gauntlet: {
    "A graph": (_, { pieces }) => pieces.every(({ node }) => node),
    "drawn in Tiled": (_, { assets }) => assets.length > 0 && assets.every(({ path }) => path.endsWith(".tmx")),
    "a hub": (_, { pieces, joins }) =>
      pieces.some(({ id }) => joins.filter((join) => join.pieces.includes(id)).length >= 5),
    "a locked boss": (floor, { goal }) =>
      floor.doors.some(({ key }) => key === "boss_key") &&
      floor.things.some(({ room, properties }) => properties?.boss && room === roomAt(floor, goal.x, goal.y).id),
    "a shortcut": ({ doors }) => doors.some(({ opensFrom }) => opensFrom),
  },
  "great-halls": {
    Broad: (floor) => median(widthsOf(floor)) >= 5,
    colonnades: (floor) => columnsOn(floor, "corridor") >= 20,
    "pillared crossings": (floor) => columnsOn(floor, "anteroom") >= 4,
    "state rooms": all(rooms(2, "hall"), ({ rooms }) => rooms.filter((room) => cellsOf(room).length >= 43).length >= 8),
  },
  keep: {
    "A labyrinth": (floor) => longWalls(floor) >= 30,
    "round a walled keep": (floor, { start, goal }) => !sideOfGate(floor, start)(goal.x, goal.y),
    halls: (floor, { goal }) => {
      const isInside = sideOfGate(floor, goal);
      return floor.rooms.filter(({ spans: [[y, x]] }) => isInside(x, y)).length >= 6;
    },
    "lead to a shrine that is always there": (floor, { goal }) => {
      const { kind, preplaced, lock } = roomAt(floor, goal.x, goal.y);
      return kind === "shrine" && preplaced && lock === "boss_key";
    },
  },
  "lab-wing": {
    Laboratories: rooms(4, "lab"),
    "machines, pipes and sumps": all(rooms(1, "machine"), rooms(1, "pipe_gallery"), rooms(1, "sump")),
  },
  labyrinth: {
    "long walls": (floor) => longWalls(floor) >= 30,
    "blind alleys": (floor) => blindAlleys(floor) >= 5,
    chambers: ({ rooms }) => rooms.length >= 4,
  },
  mines: {
    "Narrow drifts": (floor) => median(widthsOf(floor)) <= 3,
    "through the rock": (floor) =>
      pointsOf(floor).filter(([x, y]) => isOpen(floor, x, y)).length < 0.6 * floor.cells.length,
    "small workings": ({ rooms }) => rooms.length >= 8 && median(rooms.map((room) => cellsOf(room).length)) < 65,
  },
  offices: {
    "Suites of offices": all(rooms(8, "office"), (floor) => innerRooms(floor).some(({ kind }) => kind === "office")),
    "a wide main corridor": (floor) => widthsOf(floor).filter((width) => width >= 3).length >= 90,
    "shrines and fallen ceilings": all(rooms(2, "shrine"), rooms(2, "collapse")),
  },
  "plant-floor": {
    "halls, workshops and cutting rooms": all(rooms(2, "hall"), rooms(2, "workshop"), rooms(2, "cutting_room")),
    "wide aisles": (floor) => median(widthsOf(floor)) >= 3,
  },
  quarters: {
    "bunk rooms": rooms(6, "bunk_room"),
    "narrow corridors": (floor) => median(widthsOf(floor)) <= 2,
    "something burrowing in": rooms(1, "burrow"),
  },
  temple: {
    "sealed wings": ({ rooms }) => rooms.filter(({ gates }) => gates > 0).length >= rooms.length / 3,
    "keys, levers and switches": ({ things }) =>
      ["key", "lever", "switch"].every((type) => things.some((each) => each.type === type)),
    "the way to the sanctum": (floor, { goal }) => roomAt(floor, goal.x, goal.y).kind === "sanctum",
  },
  valley: {
    "Villages, farms and ruins": all(built(2, "village-square"), built(2, "farmstead"), built(2, "ruin")),
    river: (floor) => count(floor, "river") >= 40,
    "a crypt below it": ({ structures }) => structures.some(({ entrance }) => entrance?.recipe === "crypt"),
  },
};
