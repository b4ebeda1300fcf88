import { expect, test } from "vitest";
import { streamFor } from "../../src/core/random.ts";
import { toLevelFile } from "../../src/level/file.ts";
import { fromLevelFile } from "../../src/level/from-file.ts";
import { describeWalkthrough, Game, InputError, routeOf, verify } from "../../src/play/index.ts";
import { drawn } from "./drawn.ts";

const DOOR = "door-0-3-0";
const newLevel = () => drawn("a.@Av", "$^.>");
const reloaded = (game) => Game.load(newLevel(), JSON.stringify(game.save()));

test("a door refuses without its key, and opens with the one taken from a body", () => {
  const game = new Game(newLevel());
  expect(game.move("east")).toEqual({ ok: false, reason: "locked", message: "The door is locked: it needs key-1." });
  expect(game.open(DOOR)).toMatchObject({ reason: "locked" });
  expect(game.take("key-1")).toMatchObject({ reason: "out-of-reach" });
  game.move("west");
  expect(game.search("key-1")).toEqual({ ok: true, items: ["shirt", "trousers", "shoe", "key-1"] });
  expect(game.has("key-1")).toBe(false);
  expect(game.take("key-1", "key-1")).toEqual({ ok: true, items: ["key-1"] });
  expect(game.take("key-1", "key-1")).toMatchObject({ reason: "not-there" });
  expect(game.open(DOOR)).toMatchObject({ reason: "out-of-reach" });
  game.move("east");
  expect(game.move("east")).toMatchObject({ reason: "shut" });
  expect(game.usable().doors.map(({ id }) => id)).toEqual([DOOR]);
  expect(game.open(DOOR).ok && game.move("east").ok).toBe(true);
  expect(game.level).toEqual(newLevel());
});

test("walls, edges, solid things and leaps are refused", () => {
  const game = new Game(drawn("#@X ..."));
  expect(["west", "north", "east"].map((facing) => game.move(facing).reason)).toEqual([
    "blocked",
    "blocked",
    "blocked",
  ]);
  expect(game.moveTo({ floor: 0, x: 0, y: 1 }).reason).toBe("out-of-reach");
  expect(game.ride().reason).toBe("not-there");
  expect([0.5, 1, 33].map((x) => game.isPassable({ floor: 0, x, y: 1 }))).toEqual([false, true, false]);
  expect(game.at).toEqual({ floor: 0, x: 1, y: 0 });
});

test("what was taken is gone after a load, and an emptied body stays empty", () => {
  let game = new Game(newLevel());
  game.move("west");
  game.take("key-1", "key-1");
  game = reloaded(game);
  expect([game.has("key-1"), game.contents("key-1")]).toEqual([true, ["shirt", "trousers", "shoe"]]);
  game.take("key-1");
  game = reloaded(game);
  expect(game.search("key-1")).toEqual({ ok: true, items: [] });
  expect(game.inventory).toEqual(["key-1", "shirt", "trousers", "shoe"]);
  expect([game.at.x, game.facing]).toEqual([1, "west"]);
});

function finished() {
  const game = new Game(newLevel());
  for (const action of verify(game.level).walkthrough) game.act(action);
  return game;
}

test("lifts go both ways, doors stay open, and like items are counted", () => {
  let game = finished();
  expect(game.atGoal).toBe(true);
  game.move("west");
  game.move("west");
  game.take("chest-1-0-0", "coin");
  game = reloaded(game);
  expect(game.contents("chest-1-0-0")).toEqual(["coin"]);
  expect(game.usable().rides).toEqual([{ floor: 0, x: 4, y: 0 }]);
  expect(game.ride().ok && game.move("west").ok).toBe(true);
});

test("a walkthrough reads as instructions and gives its route", () => {
  const { walkthrough } = verify(newLevel());
  expect(describeWalkthrough(walkthrough)).toEqual([
    "Walk 1 step to 1,0.",
    "Search key-1.",
    "Take key-1.",
    "Walk 1 step to 2,0.",
    `Unlock ${DOOR}.`,
    "Walk 2 steps to 4,0.",
    "Ride to 1,0 on floor 2.",
    "Walk 2 steps to 3,0.",
  ]);
  expect(routeOf(walkthrough).map(({ x }) => x)).toEqual([2, 1, 2, 3, 4, 1, 2, 3]);
  expect(routeOf(verify(drawn("@.")).walkthrough)).toEqual([]);
});

test("a route that begins with a ride begins at the start", () => {
  const level = drawn("@", "^>");
  level.links = [{ from: { floor: 0, x: 0, y: 0 }, to: { floor: 1, x: 0, y: 0 } }];
  expect(routeOf(verify(level).walkthrough).map(({ floor }) => floor)).toEqual([0, 1, 1]);
});

test("a save fits its level read back from a file, and no other", () => {
  const save = finished().save();
  expect(Game.load(fromLevelFile(toLevelFile(newLevel())), save).atGoal).toBe(true);
  const other = drawn(".a@Av", "$^.>");
  expect(() => Game.load(other, save)).toThrow(/another level.*have changed since/);
  other.source.seed = "7";
  expect(() => Game.load(other, save)).toThrow(/another level.*seed 7$/);
  expect(() => Game.load(newLevel(), { ...save, version: 3 })).toThrow(/versions 1 and 2 of a save, not 3/);
  expect(() => Game.load(newLevel(), { ...save, taken: [] })).toThrow(`${DOOR} cannot have been opened`);
});

test("a save loads with a byte order mark and other line ends", () => {
  const save = finished().save();
  const text = `\uFEFF${JSON.stringify(save, null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(Game.load(newLevel(), text).save()).toEqual(save);
});

test("a mutated save loads to a sound game or is refused as bad input", () => {
  const rng = streamFor("saves");
  const level = newLevel();
  const text = JSON.stringify(finished().save());
  const tokens = text.match(/"[^"]*"|\d+|./g);
  const junk = ["null", "-1", "1e99", "0.5", "[]", "{}", "[[]]", '"constructor"', "true", "", ...tokens];
  let refused = 0;
  for (let i = 0; i < 3000; i++) {
    const save = JSON.parse(text);
    const mutated =
      i % 4
        ? tokens.with(rng.below(tokens.length), rng.pick(junk)).join("")
        : { ...save, [rng.pick(Object.keys(save))]: JSON.parse(rng.pick(junk.slice(0, 9))) };
    try {
      const game = Game.load(level, mutated);
      expect(game.isPassable(game.at)).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(2000);
  expect(refused).toBeLessThan(3000);
});
