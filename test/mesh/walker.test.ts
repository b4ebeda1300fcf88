import { Game } from "undercroft/play";
import { expect, test } from "vitest";
import { showMe } from "../../studio/walk/guides.ts";
import { Walker } from "../../studio/walk/walker.ts";
import { hallOfGates } from "../support/gated.ts";
import { levelsOf, RECIPES } from "./support.ts";

const STILL = { ahead: 0, right: 0, up: 0, turn: 0, tilt: 0, hurry: false };

function wander(walker, frames) {
  for (let frame = 0; frame < frames; frame++) {
    walker.advance({ ...STILL, ahead: 1, hurry: true, turn: Math.sin(frame * frame) }, 0.25);
    const [x, , y] = walker.pose.eye.map(Math.floor);
    expect(walker.game.at).toMatchObject({ x, y });
  }
}

test.each(Object.entries(RECIPES))(
  "on a %s level, Show me reaches the goal, even if interrupted",
  async (name, yaml) => {
    const [level] = await levelsOf(name === "dug" ? `${yaml}\ngoal: farthest\nlocks: { count: 2 }` : yaml, [3]);
    const walker = new Walker(new Game(level), {});
    for (const frames of [60, 60, 20_000]) {
      wander(walker, 40);
      walker.guide.value = showMe(walker);
      for (let frame = 0; frame < frames && walker.guide.value; frame++) walker.advance(STILL, 0.2);
    }
    expect(walker.game.atGoal).toBe(true);
    const keys = level.floors.flatMap(({ things }) => things.filter(({ type }) => type === "key").map(({ id }) => id));
    expect(walker.game.inventory.sort()).toEqual(keys.sort());
  },
);

test("a loose item is taken, and a chest is searched", () => {
  const walkerAt = (x) => {
    const level = hallOfGates();
    return new Walker(new Game({ ...level, start: { floor: 0, x, y: 6, facing: "south" } }), {});
  };
  const [byKey, byChest] = [walkerAt(2), walkerAt(26)];
  for (const walker of [byKey, byChest]) walker.advance(STILL, 0.1);
  expect([byKey.offer.value.label, byChest.offer.value.label]).toEqual([
    "Take the small key",
    "Search the chest (empty)",
  ]);
  byKey.use();
  byKey.advance(STILL, 0.1);
  expect([byKey.game.inventory, byKey.offer.value]).toEqual([["small_key"], undefined]);
});
