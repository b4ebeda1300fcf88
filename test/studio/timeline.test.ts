import { expect, test } from "vitest";
import { defineRecipe } from "../../src/recipe/define.ts";
import { generate } from "../../src/recipe/generate.ts";
import { rewound } from "../../studio/map/rewind.ts";
import { pendingOf, timelineOf } from "../../studio/watch/timeline.ts";

test("each floor of a stack is rewound to bare cells, and then gains its gates and things step by step", () => {
  const stages = { content: "fantasy", mix: { cave: 1 }, locks: { count: 1 }, populate: {}, loot: {} };
  const recipe = defineRecipe({ layout: "cave", size: "50x36", terrain: { water: 0.1 }, floors: [{}, {}], ...stages });
  const events = [];
  const { level } = generate(recipe, { seed: "1", trace: (event) => events.push(event) });
  const { passes, floors } = timelineOf(events);
  const idle = passes.filter(({ first, end }) => end === first + 1).map(({ name }) => name);
  for (const name of ["layout", "terrain", "locks", "loot"]) expect(idle).not.toContain(name);
  expect(floors[0].settled).toBeLessThan(floors[1].first);
  for (const [index, time] of floors.entries()) {
    const after = (done) => rewound(level, index, pendingOf(events, index, time, done)).floors[index];
    const [bare, whole] = [after(0), level.floors[index]];
    expect([bare.things, bare.doors.filter(({ key }) => key)]).toEqual([[], []]);
    expect(after(time.later.length)).toEqual(whole);
    // Filling a chest is a step of its own, and the chest is there before it.
    const loot = passes.filter(({ name }) => name === "loot")[index];
    const chests = ({ things }) =>
      things.filter(({ id }) => events.slice(0, loot.first).some((event) => event.id === id));
    expect(chests(after(time.later.findIndex((at) => at > loot.first)))).toEqual(chests(whole));
  }
});
