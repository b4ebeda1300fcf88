import fc from "fast-check";
import { expect, test } from "vitest";
import { ask, defineRecipe, fromLevelFile, generate, toLevelFile } from "../../src/index.ts";
import { drawn, thing } from "./drawn.ts";

const at = (x, y, floor = 0) => ({ floor, x, y });
const ids = (items) => items.map(({ id }) => id).join(" ");

test.each(["lab-wing", "keep", "mines"])("every cell of %s is answered as a search of the lists would", (name) => {
  const { level } = generate(defineRecipe({ extends: name }), { seed: 3 });
  const before = structuredClone(level);
  const map = ask(level);
  const wrong = [];
  for (const [floor, { width, cells, legend, rooms, doors, things }] of level.floors.entries()) {
    for (let cell = 0; cell < cells.length; cell += 3) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const place = { floor, x, y };
      const { walkable } = legend[cells[cell]];
      const here = things.filter((t) => x >= t.x && y >= t.y && x < t.x + t.width && y < t.y + t.height);
      const isRight =
        map.isWalkable(place) === walkable &&
        map.blocksSight(place) === !walkable &&
        map.isClear(place) === (walkable && !here.some(({ solid }) => solid)) &&
        map.roomAt(place) === rooms.find(({ spans }) => spans.some((s) => s[0] === y && s[1] <= x && x <= s[2])) &&
        map.doorAt(place) === doors.find((door) => door.cells.some((each) => each[0] === x && each[1] === y)) &&
        ids(map.thingsAt(place)) === ids(here);
      if (!isRight) wrong.push(place);
    }
    for (const room of rooms) {
      expect(map.neighboursOf(room).length, room.id).toBeGreaterThan(0);
      expect(map.neighboursOf(room).every((other) => map.neighboursOf(other).includes(room))).toBe(true);
    }
  }
  expect(wrong).toEqual([]);
  expect(JSON.stringify(level)).toBe(JSON.stringify(before));
});

test("off the level there is nothing, and sight ends", () => {
  const map = ask(drawn("1+$ 1+$"));
  for (const place of [at(-1, 1), at(3, 0), at(0, 2), at(0, -1), at(0.5, 0), at(NaN, 0), at(0, 0, 1), at(0, 0, -1)]) {
    expect([map.isWalkable(place), map.isClear(place), map.blocksSight(place)]).toEqual([false, false, true]);
    expect(map.cellAt(place) ?? map.roomAt(place) ?? map.doorAt(place)).toBeUndefined();
    expect([map.thingsAt(place), map.ridesFrom(place)]).toEqual([[], []]);
    expect([map.path(at(0, 0), place), map.path(place, at(0, 0))]).toEqual([null, null]);
  }
  expect([map.roomsOf("nothing"), map.neighboursOf("nothing"), map.thing("nothing")]).toEqual([[], [], undefined]);
});

test("a large thing is on each of its cells, with those that share it", () => {
  const level = drawn("... ...");
  level.floors[0].things = [thing("rug", 0, 0, { width: 2, height: 2 }), thing("lamp", 1, 1, { mount: "ceiling" })];
  expect([at(1, 1), at(0, 1), at(2, 1)].map((place) => ids(ask(level).thingsAt(place)))).toEqual([
    "rug lamp",
    "rug",
    "",
  ]);
});

test("rooms are joined by doors, doors back to back, open edges, passages and stairs", () => {
  const map = ask(drawn("1+2++34#7 +######## ..A.+5### v########", "^6"));
  const doors = ["1-0", "3-0", "4-0", "0-1", "2-2"].map((cell) => ids(map.roomsOf(`door-0-${cell}`)));
  expect(doors).toEqual(["room-1 room-2", "room-2 room-3", "room-2 room-3", "room-1", ""]);
  expect(ids(map.neighboursOf("room-1"))).toBe("room-2 room-5 room-6");
  expect(ids(map.neighboursOf("room-1", { adjoining: true }))).toBe("room-2");
  expect(ids(map.neighboursOf("room-3", { adjoining: true }))).toBe("room-2 room-4");
  expect(map.neighboursOf("room-7")).toEqual([]);
});

test("a path minds locks or a game's own rule when asked, and can stop short", () => {
  const level = drawn("@.A.+>$");
  const stop = (options, to = level.goal) => ask(level).path(level.start, to, options)?.at(-1).x;
  expect([stop(), stop({ keys: [] }), stop({ keys: ["key-2"] }), stop({ keys: new Set(["key-1"]) })]).toEqual([
    5,
    undefined,
    undefined,
    5,
  ]);
  expect(stop({ keys: [], nearest: true })).toBe(1);
  expect(stop({ canPass: (door) => door.key !== null, nearest: true })).toBe(3);
  expect([stop({}, at(6, 0)), stop({ nearest: true }, at(6, 0))]).toEqual([undefined, 5]);
});

test("a path is as short as a plain search finds, on random floors with and without stairs", () => {
  const picture = fc.array(fc.constantFrom(..."......##AB+X"), { minLength: 36, maxLength: 36 });
  const place = fc.record({ floor: fc.nat(1), x: fc.nat(5), y: fc.nat(5) });
  const pairs = (maxLength) => fc.array(fc.record({ from: place, to: place }), { maxLength });
  let found = 0;
  const property = fc.property(picture, picture, pairs(5), pairs(12), (one, other, links, questions) => {
    const level = { ...drawn(...[one, other].map((cells) => cells.join("").replace(/.{6}/g, "$& "))), links };
    const map = ask(level);
    const name = ({ floor, x, y }) => `${floor} ${x} ${y}`;
    const onward = ({ floor, x, y }) =>
      [at(x - 1, y, floor), at(x + 1, y, floor), at(x, y - 1, floor), at(x, y + 1, floor)]
        .concat(map.ridesFrom({ floor, x, y }))
        .filter((next) => map.isClear(next) && map.doorAt(next)?.key !== "key-2");
    for (const { from, to } of questions) {
      const reached = new Map(map.isClear(from) ? [[name(from), { place: from, length: 1 }]] : []);
      for (const { place, length } of reached.values())
        for (const next of onward(place))
          if (!reached.has(name(next))) reached.set(name(next), { place: next, length: length + 1 });
      const path = map.path(from, to, { keys: ["key-1"] });
      expect(path?.length).toBe(reached.get(name(to))?.length);
      if (!path) continue;
      found++;
      expect([path[0], path.at(-1)].map(name)).toEqual([from, to].map(name));
      expect(path.slice(1).every((next, i) => onward(path[i]).map(name).includes(name(next)))).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(found).toBeGreaterThan(200);
});

test("a path reaches the last cell of the last floor that the limits allow", () => {
  const level = drawn(...Array(63).fill("."), ".".repeat(4096));
  level.links = [{ from: at(0, 0), to: at(0, 0, 63) }];
  expect(ask(level).path(at(0, 0), at(4095, 0, 63))).toHaveLength(4097);
});

test("a file's legend states sight only where a name does not, and is read either way", () => {
  const file = toLevelFile(drawn("......"));
  const legend = {
    "#": { name: "wall", walkable: false },
    "~": { name: "water", walkable: false },
    "^": { name: "cliff", walkable: false },
    r: { name: "river", walkable: false, blocksSight: true },
    g: { name: "tall_grass", walkable: true, blocksSight: true },
    w: { name: "window", walkable: false, blocksSight: false },
  };
  const level = fromLevelFile({ ...file, floors: [{ ...file.floors[0], legend, rows: ["#~^rgw"] }] });
  expect([0, 1, 2, 3, 4, 5].map((x) => +ask(level).blocksSight(at(x, 0))).join("")).toBe("100110");
  const written = toLevelFile(level).floors[0].legend;
  for (const symbol in legend) expect(written[symbol]).toEqual(legend[symbol]);
});
