import { expect } from "vitest";
import { generate } from "../../../src/index.ts";
import { Game, verify } from "../../../src/play/index.ts";
import { flood, isPlayable, keysOf, nameOf, standable } from "../../play/by-hand.ts";

/** Checks the design's terms for locks on a finished level, floor by floor. */
export function expectSoundLocks(level, { count, order }, label) {
  expect(isPlayable(level), label).toBe(true);
  const keyByCell = standable(level);
  const reach = (opens, from = level.start) => flood(level, opens, from, keyByCell);
  const everywhere = [...reach(() => true).keys()];
  for (const [floor, { doors, rooms }] of level.floors.entries()) {
    const keys = keysOf(level).filter((key) => key.floor === floor);
    const ids = keys.map(({ id }) => id);
    expect(keys.length, label).toBe(count);
    expect([...new Set(doors.flatMap(({ key }) => key ?? []))].sort(), label).toEqual(ids.toSorted());
    if (count === 0) continue;
    expect(keys[0].body, label).toBe(true);
    const [x, y] = everywhere
      .find((name) => name.startsWith(`${floor}:`))
      .split(/[:,]/)
      .slice(1)
      .map(Number);
    const open = reach((key) => !ids.includes(key), { floor, x, y });
    for (const [i, key] of keys.entries()) {
      const { spans } = rooms.find(({ id }) => id === key.room);
      expect(
        spans.some(([y, first, last]) => y === key.y && first <= key.x && key.x <= last),
        label,
      ).toBe(true);
      expect(
        doors.flatMap(({ cells }) => cells).every(([x, y]) => Math.abs(x - key.x) + Math.abs(y - key.y) > 1),
        label,
      ).toBe(true);
      const isFree = order === "open" || i === count - 1;
      expect(open.has(nameOf(key)), label).toBe(isFree);
      if (!isFree) expect(reach((other) => other !== ids[i + 1]).has(nameOf(key)), label).toBe(false);
    }
  }
}

export function isGoalBehindFirstKey(level) {
  const first = keysOf(level).find(({ floor }) => floor === level.goal.floor);
  return !flood(level, (key) => key !== first.id).has(nameOf(level.goal));
}

export function expectLockedLevels(recipe, locks, seeds) {
  for (const seed of seeds) {
    const { level, report } = generate(recipe, { seed });
    expect(report.findings.filter(({ severity, subject }) => severity === "error" || subject === "locks")).toEqual([]);
    expectSoundLocks(level, locks, `seed ${seed}`);
    expect(isGoalBehindFirstKey(level)).toBe(true);
    const game = new Game(level);
    expect(verify(level).walkthrough.every((action) => game.act(action).ok) && game.atGoal).toBe(true);
  }
}
