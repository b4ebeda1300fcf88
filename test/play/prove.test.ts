import { expect, test } from "vitest";
import { streamFor } from "../../src/core/random.ts";
import { createLevel } from "../../src/level/level.ts";
import { describeWalkthrough, Game, verify } from "../../src/play/index.ts";
import { prove } from "../../src/play/prove.ts";
import { isPlayable } from "./by-hand.ts";
import { drawn, thing } from "./drawn.ts";

const messages = (level) => prove(level).map(({ message }) => message);

test.each([
  ["a sound level", ["@.a.A.b.B.>"], []],
  ["a key behind its door", ["@.A..a>"], ["key-1 at 5,0 is behind its own door."]],
  ["a key just behind its door", ["@.Aa>"], ["key-1 at 3,0 is behind its own door."]],
  ["a bypass", ["@a.A.> #....."], ["door-0-3-0 at 3,0 can be walked round: the lock of key-1 shuts nothing off."]],
  ["two doors that share a key", ["@a.A.> #..A.."], []],
  ["a walled-off room", ["@.>#11"], ["room-1 at 4,0 cannot be reached from the start: 2 cells walled off."]],
  ["a missing key", ["@.A>"], ["door-0-2-0 at 2,0 needs key-1, which is nowhere in the level."]],
  ["a boxed-in chest", ["@>X$"], ["chest-0-3-0 at 3,0 cannot be reached from the start."]],
  ["no start", ["..>"], ["The level has no start."]],
  ["a key on the floor below", ["v.@A>", "^.a"], []],
  [
    "a bypass through another floor",
    ["va@A>v", "^..^"],
    [expect.stringContaining("3,0 on floor 1 can be walked round")],
  ],
  [
    "keys behind each other's doors",
    ["b.A.@.B.a"],
    [expect.stringMatching(/^key-2 .* each other/), expect.stringMatching(/^key-1/)],
  ],
  [
    "a prop that plugs the way",
    ["@X>"],
    ["The goal at 2,0 cannot be reached from the start.", expect.stringContaining("1 cell walled")],
  ],
])("%s", (_, pictures, expected) => {
  expect(messages(drawn(...pictures))).toEqual(expected);
});

test.each([
  [thing("key-1", 1, 0), "key-1 at 1,0 has the same id as something else."],
  [thing("rat", 2, 0), "rat at 2,0 shares its cell with key-1."],
  [thing("rat", 6, 0), "rat at 6,0 stands on wall, which is not walkable."],
  [thing("rat", 7, 0), "rat at 7,0 lies off the floor."],
  [thing("statue", 0, 0, { solid: true }), "The start at 0,0 is not on a cell where one can stand."],
  [thing("bag", 4, 0, { contents: ["key-1"] }), "key-1 at 4,0 lies on its own door."],
  [thing("lamp", 2, 0, { mount: "ceiling" }), undefined],
])("misplaced thing %#", (added, message) => {
  const level = drawn("@.a.A>#");
  level.floors[0].things.push(added);
  expect(messages(level)).toEqual(message ? [message] : []);
});

test("what is decorative need not be reached", () => {
  const level = drawn("@>#11#.$");
  level.floors[0].rooms[0].decorative = true;
  expect(prove(level).map(({ subject }) => subject)).toEqual(["floor", "chest-0-7-0"]);
  level.floors[0].decorative = [[0, 6, 7]];
  expect(prove(level)).toEqual([]);
});

test("outdoors, islands are notes that name the structures on land", () => {
  const level = drawn("@.#...#####");
  const [floor] = level.floors;
  floor.legend = floor.legend.with(0, { symbol: "~", name: "water", walkable: false });
  floor.outdoors = { origin: { x: 0, y: 0 }, elevation: new Uint8Array(11) };
  floor.structures = [1, 4, 8].map((x) => ({ id: `at-${x}`, prefab: "hut", x, y: 0, width: 1, height: 1, turn: 0 }));
  expect(prove(level).map(({ severity, subject }) => `${severity} ${subject}`)).toEqual(["note land", "note at-4"]);
  floor.outdoors.isRegion = true;
  expect(prove({ ...level, start: null })).toMatchObject([{ severity: "note", rule: "start" }]);
});

test("a structure with doors is reached only through one of them", () => {
  const level = drawn("@..... .###.# .#...# .###.# .####.");
  const [floor] = level.floors;
  floor.outdoors = { origin: { x: 0, y: 0 }, elevation: new Uint8Array(30) };
  floor.structures = [{ id: "hut", prefab: "hut", x: 1, y: 1, width: 3, height: 3, turn: 0 }];
  floor.doors = [{ id: "hut/door-1", cells: [[3, 2]], key: null }];
  const subjects = () => prove(level).map(({ subject }) => subject);
  expect(subjects()).toEqual(["land"]);
  floor.cells[1 * 6 + 4] = floor.cells[1 * 6 + 3];
  expect(subjects()).toEqual(["land", "hut"]);
});

test("a level of blocks is proved on its joins", () => {
  const level = createLevel([]);
  const hall = { template: "hall", size: [1, 1, 1] };
  level.pieces = ["a", "b", "c"].map((id, i) => ({ ...hall, id, min: [i, 0, 0], parent: i ? "a" : null }));
  level.joins = [{ pieces: ["b", "a"] }];
  expect(messages(level)).toEqual(["c (hall) at 2,0,0 is not joined to the start."]);
  level.joins.push({ pieces: ["b", "c"] });
  expect(prove(level)).toEqual([]);
});

test("a flood of faults is cut short", () => {
  expect(messages(drawn(`@${"#.".repeat(100)}`)).slice(20)).toEqual([
    'The level has 80 more faults under the rule "reachable".',
  ]);
});

function randomLevel(rng, width, height, wallShare, symbols) {
  const cells = Array.from({ length: width * height }, () => (rng.chance(wallShare) ? "#" : "."));
  const spots = rng.shuffle([...cells.keys()]);
  for (const [i, symbol] of [...symbols].entries()) cells[spots[i]] = symbol;
  return drawn(cells.join("").replace(new RegExp(`.{${width}}`, "g"), "$& "));
}

test("it agrees with a plain flood on random levels, and the playable ones can be played", () => {
  const rng = streamFor("prove");
  let playable = 0;
  for (let i = 0; i < 4000; i++) {
    const level =
      i % 8
        ? randomLevel(
            rng,
            rng.between(5, 7),
            2,
            0.15,
            rng.pick(["@>aA", "@>aAA$", "@>aAAbBB", "@>abABv^", "@>aAAbBv^X"]),
          )
        : randomLevel(rng, rng.pick([31, 32, 33, 64, 65, 70]), 4, 0.1, "@>X$");
    const { ok, walkthrough } = verify(level);
    expect(ok, `level ${i}`).toBe(isPlayable(level));
    if (!ok) continue;
    playable++;
    const game = new Game(level);
    expect(
      walkthrough.every((action) => game.act(action).ok) && game.atGoal,
      describeWalkthrough(walkthrough).join("\n"),
    ).toBe(true);
  }
  expect(playable).toBeGreaterThan(300);
});

test("ids that only share a hash are not repeats, and a repeat is found among thousands", () => {
  const level = drawn("@.>");
  const name = (id) => ({ id, template: "hall", decoration: false });
  level.pieces = ["bA", "c ", ...Array.from({ length: 5000 }, (_, i) => `piece-é${i}`)].map(name);
  expect(verify(level).findings).toEqual([]);
  level.pieces.push(name("c "), name("piece-é4000"));
  expect(verify(level).findings.map(({ subject }) => subject)).toEqual(["c ", "piece-é4000"]);
});

test("a walkthrough takes the shortest way round", () => {
  const level = drawn("....... .#####. .#@..#. .###.#> .......");
  expect(describeWalkthrough(verify(level).walkthrough)).toEqual(["Walk 7 steps to 6,3."]);
});
