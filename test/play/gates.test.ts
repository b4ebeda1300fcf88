import { expect, test } from "vitest";
import { ask, fromLevelFile, toLevelFile } from "../../src/index.ts";
import { describeWalkthrough, Game, verify } from "../../src/play/index.ts";
import { solveRooms } from "../../src/play/puzzle/rooms.ts";
import { drawn, thing } from "./drawn.ts";
import { keyHall } from "./key-halls.ts";

const SMALL = { key: "small_key", spends: true };
const holding = (x, ...contents) => thing(`box-${x}`, x, 0, { contents });
const crystal = (x) => thing("crystal-1", x, 0, { type: "switch", switch: "red" });
const messages = (level) => verify(level).findings.map(({ message }) => message);

/** The gates go to the picture's doors, in reading order. */
function gated(picture, gates, things = []) {
  const level = drawn(picture);
  for (const [i, door] of level.floors[0].doors.entries()) Object.assign(door, { id: `door-${i + 1}` }, gates[i]);
  level.floors[0].things.push(...things);
  return level;
}

const wrongDoor = () => gated(".+.@.+>", [SMALL, SMALL], [holding(3, "small_key", "coin")]);

test.each([
  ["a key spent on the wrong door", wrongDoor(), /take small_key at 3,0, open door-1; now door-2 cannot be opened\.$/],
  [
    "an item left behind",
    gated("@..+.+>", [{ oneWay: "east" }, { key: "bomb" }], [holding(0, "bomb")]),
    /stuck: go through door-1; now door-2 cannot be opened/,
  ],
  ["a way on past the goal", gated("@>+.", [{ oneWay: "east" }]), /go through door-1; now no way leads to the goal/],
  ["too few of an item", gated("@.+>", [{ key: "gem", count: 3 }], [holding(0, "gem", "gem")]), /holds only 2/],
  ["no switch", gated("@.+>", [{ switch: "red", openWhen: "on" }]), /needs the switch red/],
  ["a shortcut that faces away", gated("@.+>", [{ opensFrom: "east" }]), /goal .* cannot be reached/],
  ["a secret way round a lock", gated("@.+> #.+.", [{ key: "bomb" }, { secret: true }], [holding(0, "bomb")]), /round/],
])("%s is a fault", (_, level, message) => {
  expect(verify(level).ok).toBe(false);
  expect(messages(level)[0]).toMatch(message);
});

test.each([
  ["a small key's door", gated("@.+> #...", [SMALL], [holding(0, "small_key")])],
  ["a shortcut", gated("@.+> #.#. #.+.", [{ key: "bomb" }, { opensFrom: "east" }], [holding(0, "bomb")])],
  ["a switch's door", gated("@.+> #...", [{ switch: "red", openWhen: "on" }], [crystal(0)])],
  ["a lever's door", gated("@.+> #...", [{ key: "pull" }], [{ ...holding(0, "pull"), type: "lever" }])],
])("%s may lie on a loop", (_, level) => {
  expect(messages(level)).toEqual([]);
});

test("a loss comes as places and as actions, and is a note in a level that is meant to be losable", () => {
  const { findings, losingPlay } = verify(wrongDoor());
  expect(findings[0].order.map(({ subject, at }) => `${subject} ${at.x}`)).toEqual(["box-3 3", "door-1 1"]);
  expect(describeWalkthrough(losingPlay).at(-1)).toBe("Unlock door-1.");
  const meant = verify(fromLevelFile(toLevelFile({ ...wrongDoor(), losable: true })));
  expect(meant).toMatchObject({ ok: true, findings: [{ severity: "note", rule: "stuck" }] });
  expect(describeWalkthrough(meant.walkthrough)).toContain("Unlock door-2.");
});

test("forty small keys in any order are proved, and past the limit nothing is called playable", () => {
  expect(verify(keyHall({ doors: 40, inHall: 1, behind: 39 })).ok).toBe(true);
  const names = Array.from({ length: 31 }, (_, i) => `switch-${i}`);
  const doors = names.map((name) => ({ between: ["a", "b"], switch: name, openWhen: "on" }));
  const plan = { start: "a", goal: "b", rooms: { a: { switches: names }, b: {} }, doors };
  expect(solveRooms(plan).verdict).toBe("not-proved");
  const level = gated(
    `@${".+".repeat(31)}>`,
    names.map((name) => ({ switch: name, openWhen: "off" })),
  );
  expect(verify(level)).toMatchObject({ ok: false, walkthrough: [] });
  expect(messages(level).at(-1)).toMatch(/is not proved/);
});

test("a game spends keys, flips switches and finds secrets, and its save keeps all three", () => {
  const gates = [SMALL, { switch: "red", openWhen: "on" }, { secret: true }];
  const level = gated("@+.+.+>", gates, [holding(0, "small_key", "small_key"), crystal(2)]);
  const game = new Game(level);
  game.take("box-0");
  game.open("door-1");
  game.move("east");
  expect(game.inventory).toEqual(["small_key"]);
  expect(game.flip("crystal-1")).toMatchObject({ reason: "in-gate" });
  game.move("east");
  expect(game.move("east")).toMatchObject({ reason: "switched" });
  expect(game.save().version).toBe(1);
  expect(game.flip("crystal-1")).toEqual({ ok: true, on: true });
  const secret = { floor: 0, x: 5, y: 0 };
  expect(game.hiddenDoorAt(secret).id).toBe("door-3");
  for (let steps = 0; steps < 4; steps++) game.move("east");
  const loaded = Game.load(level, game.save());
  expect(game.save().version).toBe(2);
  expect([loaded.atGoal, loaded.isOn("red"), loaded.count("small_key")]).toEqual([true, true, 1]);
  expect(loaded.hiddenDoorAt(secret)).toBeUndefined();
});

test("a path spends no more keys than it is given, and never goes against a one-way door", () => {
  const level = gated("@+.+> .#.#. ...#.", [SMALL, SMALL]);
  const length = (keys, more) => ask(level).path(level.start, level.goal, { keys, ...more })?.length;
  expect([length([]), length(["small_key"]), length(["small_key", "small_key"])]).toEqual([undefined, 9, 5]);
  expect(length(["small_key"], { opened: ["door-1"] })).toBe(5);
  const flow = gated("@+>", [{ oneWay: "east" }]);
  expect(ask(flow).path(flow.start, flow.goal)).toHaveLength(3);
  expect(ask(flow).path(flow.goal, flow.start)).toBeNull();
});

const fileWith = (version, fields) => {
  const file = JSON.parse(JSON.stringify({ ...toLevelFile(drawn("@+>")), version }));
  Object.assign(file.floors[0].doors[0], fields);
  return file;
};

test("a game's own fields in a version 1 file are no gates, and are written back in place", () => {
  const file = fileWith(1, { count: "many", secret: { hint: "knock" }, oneWay: "west" });
  const level = fromLevelFile(file);
  expect(verify(level).ok).toBe(true);
  expect(toLevelFile(level)).toMatchObject({ version: 1, floors: [{ doors: file.floors[0].doors }] });
});

test.each([
  [{ count: 2 }, /doors.0.count: .*"key"/],
  [{ key: "gem", count: 0 }, /doors.0.count/],
  [{ spends: true }, /doors.0.spends: .*"key"/],
  [{ oneWay: "up" }, /doors.0.oneWay/],
  [{ switch: "red" }, /doors.0.switch: .*openWhen/],
  [{ openWhen: "on" }, /doors.0.openWhen: .*switch/],
])("a version 2 door with %j is refused", (fields, message) => {
  expect(() => fromLevelFile(fileWith(2, fields), "level.json")).toThrow(message);
});
