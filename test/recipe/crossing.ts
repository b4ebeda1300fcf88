// Every layout, and every stage's settings with what the docs say that each does to a level.
import { defineLayout } from "../../src/index.ts";

const room = (width, height) => {
  const wall = "#".repeat(width);
  return [wall, ...Array(height - 2).fill(`#${".".repeat(width - 2)}#`), wall].join("\n");
};
const slide = { width: 1, corner: 1 };
const templates = { chamber: { slide, map: room(8, 7) }, hall: { slide, map: room(13, 10) } };

/** Twenty chambers. Each row is a corridor of rooms, and the rows are joined at both ends and in places between. */
const inChambers = (x, y) => {
  const [column, row, across, down] = [Math.floor(x / 12), Math.floor(y / 10), x % 12, y % 10];
  if (column > 4 || row > 3) return false;
  if (across > 0 && across < 10 && down > 0 && down < 8) return true;
  if (down === 4 && across !== 0 && column === 4) return false;
  if (down === 4) return row < 3 && (column > 0 || across > 0);
  return across === 5 && (row < 3 || down === 0) && (row > 0 || down > 0) && (column % 4 === 0 || y > 27);
};
const rows = Array.from({ length: 40 }, (_, y) => Array.from({ length: 60 }, (_, x) => (inChambers(x, y) ? "." : "#")));

export const OWN = {
  layouts: [
    defineLayout("chambers", (floor) => {
      for (let y = 0; y < floor.height; y++)
        for (let x = 0; x < floor.width; x++) if (inChambers(x, y)) floor.open(x, y);
    }),
  ],
};

const HOUSE = "#############\n#.....#.....#\n#.....+.....#\n#.....#.....#\n#.....#.....#\n###+#########";
const ring = ["a", "b", "c", "d", "e", "f", "g", "h"];
const spurs = ["i", "j", "k", "l"];

export const LAYOUTS = {
  dig: { extends: "mines", size: "72x48", mix: null, goal: null, locks: null, furnish: null, populate: null },
  floorplan: { layout: "floorplan", size: "56x40" },
  assemble: { layout: "assemble", assemble: { rooms: 16, loops: 2 }, templates },
  graph: {
    layout: "assemble",
    templates,
    graph: {
      start: "a",
      rooms: Object.fromEntries([...ring, ...spurs].map((name) => [name, {}])),
      doors: [...ring.map((name, at) => [name, ring.at(at - 1)]), ...spurs.map((name, at) => [name, ring[2 * at + 1]])],
    },
  },
  cave: { layout: "cave", size: "64x44" },
  world: { layout: "world", size: "96x80", density: 2, prefabs: { house: { turn: true, map: HOUSE } } },
  drawn: { layout: "drawn", drawn: { map: rows.map((row) => row.join("")).join("\n") } },
  own: { layout: "chambers", size: "60x40" },
};

const all = (list) => (level) => level.floors.flatMap((floor) => floor[list]);
const [rooms, doors, things] = ["rooms", "doors", "things"].map(all);
const has = (list, test) => (level) => list(level).some(test);
const hasThing = (type) => has(things, (thing) => thing.type === type);
const holds = (item) => has(things, ({ contents }) => contents?.includes(item));
const hasCell = (name) => (level) =>
  level.floors.some(({ cells, legend }) => cells.includes(legend.findIndex((type) => type.name === name)));
const locks = (settings) => ({ locks: { count: 0, ...settings } });

/** By name: the settings, and whether a level shows them. */
export const FEATURES = {
  vaults: [
    { vaults: { from: { shrine: { required: true, name: "Test Vault", map: "#####\n#...#\n#...#\n##+##" } } } },
    has(rooms, ({ name }) => name === "Test Vault"),
  ],
  water: [{ terrain: { water: 0.1 } }, hasCell("water")],
  chasm: [{ terrain: { chasm: 0.08 } }, hasCell("chasm")],
  mix: [{ mix: { kitchen: 50, store: 10 } }, has(rooms, ({ kind }) => kind === "kitchen")],
  rooms: [{ rooms: [{ kind: "store", name: "Test Store" }] }, has(rooms, ({ name }) => name === "Test Store")],
  rough: [{ mix: { cave: 50 } }, has(rooms, ({ rough }) => rough)],
  goal: [{ goal: "farthest" }, ({ goal }) => goal !== null],
  floors: [{ floors: 2 }, ({ floors, links }) => floors.length === 2 && links.length > 0],
  keys: [{ locks: { count: 2 } }, has(doors, ({ key }) => key?.endsWith("key-2"))],
  smallKeys: [locks({ smallKeys: 1 }), has(doors, ({ spends }) => spends)],
  items: [locks({ items: ["lantern"] }), has(doors, ({ key }) => key?.endsWith("lantern"))],
  collect: [locks({ collect: { seal: 2 } }), has(doors, ({ key, count }) => key?.endsWith("seal") && count === 2)],
  levers: [locks({ levers: 1 }), hasThing("lever")],
  switches: [locks({ switches: 1 }), has(doors, ({ openWhen }) => openWhen === "off")],
  shortcuts: [locks({ shortcuts: 1 }), has(doors, ({ opensFrom }) => opensFrom)],
  oneWays: [locks({ oneWays: 1 }), (level) => [...doors(level), ...level.links].some(({ oneWay }) => oneWay)],
  secrets: [locks({ secrets: 1 }), has(doors, ({ secret }) => secret)],
  named: [locks({ named: [{ key: "boss_key" }] }), has(doors, ({ key }) => key?.endsWith("boss_key"))],
  furnish: [{ furnish: {} }, hasThing("prop")],
  populate: [{ populate: {} }, hasThing("monster")],
  boss: [{ goal: "farthest", populate: { boss: "brute" } }, has(things, ({ id }) => id.includes("/boss-"))],
  counts: [{ populate: { counts: { dungeonMonsters: { byCategory: [4] } } } }, hasThing("monster")],
  loot: [
    { populate: {}, lootTables: { chest: { always: ["test_coin"] } }, tables: { chest: { otherwise: 4 } } },
    holds("test_coin"),
  ],
  caches: [{ loot: { deadEnds: 1 } }, hasThing("cache")],
  holds: [{ goal: "farthest", holds: { crown: 1 } }, holds("crown")],
};
