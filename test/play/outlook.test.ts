import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { Game, outlookOf, verify } from "../../src/play/index.ts";

test.each(["temple", "gauntlet"])("from anywhere in a play of %s, the way on reaches the goal", async (name) => {
  const { level } = generate(await loadRecipe(name), { seed: 2 });
  const game = new Game(level);
  let tried = 0;
  for (const [index, action] of verify(level).walkthrough.entries()) {
    game.act(action);
    if (index % 3 || game.isInGate) continue;
    const [copy, outlook] = [Game.load(level, game.save()), outlookOf(game)];
    expect(outlook.wayOn().filter((each) => !copy.act(each).ok)).toEqual([]);
    expect([outlook.verdict, copy.atGoal]).toEqual(["safe", true]);
    tried++;
  }
  expect(tried).toBeGreaterThan(4);
});
