import { expect, test } from "vitest";
import { streamFor } from "../../../src/core/random.ts";
import { KEEP_CLEAR } from "../../../src/pipeline/guards.ts";
import { prove } from "../../../src/play/prove.ts";
import { isPlayable, keysOf } from "../../play/by-hand.ts";
import { drawn } from "../../play/drawn.ts";
import { expectSoundLocks, isGoalBehindFirstKey } from "./expect-locks.ts";
import { lock, warren } from "./support.ts";

test.each(["open", "chained"])("%s locks are sound on warrens with loops, gaps and several stairs", (order) => {
  let complete = 0;
  for (let seed = 1; seed <= 250; seed++) {
    const rng = streamFor("warren", seed);
    const level = warren(rng, rng.pick([1, 1, 2, 3]), rng.between(2, 5), rng.between(2, 4));
    const settings = { count: rng.between(1, 5), order };
    const { findings } = lock(level, settings, { seed: `${seed}` });
    expect(prove(level), `seed ${seed}`).toEqual([]);
    const isShort = keysOf(level).length < settings.count * level.floors.length;
    expect(findings.some(({ rule }) => rule === "count")).toBe(isShort);
    if (isShort) {
      expect(isPlayable(level)).toBe(true);
      continue;
    }
    complete++;
    expectSoundLocks(level, settings, `seed ${seed}`);
    expect(isGoalBehindFirstKey(level)).toBe(!findings.some(({ severity }) => severity === "shortfall"));
  }
  expect(complete).toBeGreaterThan(170);
});

const ROW = "@11+222+333+444";

test("farthest passes over a room that no door shuts off", () => {
  const level = drawn("111+@22+333 ####.###### ####.....44");
  lock(level, { count: 1 });
  expect(level.goal).toEqual({ floor: 0, x: 9, y: 0 });
});

test("without rooms the goal is the farthest cell, and the report says why nothing is locked", () => {
  const level = drawn("@...");
  expect(lock(level, { count: 1 }).findings.map(({ rule }) => rule)).toEqual(["goal-lock", "count"]);
  expect(level.goal).toEqual({ floor: 0, x: 3, y: 0 });
});

test.each([
  ["room", "room-3", {}],
  ["kind", "shrine", { kind: "shrine" }],
  ["template", "throne", { template: "throne" }],
  ["note", "the old chapel", { note: "The  Old Chapel " }],
])("the goal is found by its %s, or reported", (field, value, marks) => {
  const level = drawn(ROW);
  Object.assign(level.floors[0].rooms[2], marks);
  expect(lock(level, { count: 1 }, { match: { field, values: [value] } }).findings).toEqual([]);
  expect(level.goal.x).toBe(9);
  const { findings } = lock(drawn(ROW), { count: 1 }, { match: { field, values: ["attic"] } });
  expect(findings).toMatchObject([{ severity: "shortfall", subject: "attic" }]);
});

test("more locks than doors are reported, with refusals in the report and the trace", () => {
  const events = [];
  const report = lock(drawn("@11+2+333+444"), { count: 9, order: "chained" }, { trace: (event) => events.push(event) });
  expect(report.findings[0].message).toMatch(/^Only 2 of 9 locks could be placed/);
  expect(report.refusals).toEqual({ locks: { "key-room": expect.any(Number) } });
  expect(events.filter(({ kind }) => kind === "refusal")).toHaveLength(report.refusals.locks["key-room"]);
  expect(events.map(({ id }) => id)).toEqual(expect.arrayContaining(["key-1", "key-2", "door-0-9-0"]));
});

test("a key keeps off what the designer drew", () => {
  for (let seed = 0; seed < 20; seed++) {
    const level = drawn("@111111+222");
    const guards = new Uint8Array(11).fill(KEEP_CLEAR, 0, 7).fill(0, 4, 5);
    lock(level, { count: 1 }, { seed: `${seed}`, guardsByFloor: [guards] });
    expect(keysOf(level)[0].x).toBe(4);
  }
});

test("the way on is locked on every floor but the last", () => {
  const level = drawn("@11+22v", "^33+444");
  expect(lock(level, { count: 1 }).findings).toEqual([]);
  expect(level.floors.map(({ doors }) => doors[0].key)).toEqual(["key-1", "key-2"]);
});
