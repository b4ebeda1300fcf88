import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { bannedNeighbours, shippedKinds } from "../layouts/floorplan/inspect.ts";
import { seeds, shared } from "../support/recipes.ts";

test("a floor has the user's own kind and the room that a note requires", async () => {
  const recipe = await loadRecipe(shared("recipes/floor.yaml"));
  for (const seed of seeds(100)) {
    const { ok, level } = generate(recipe, { seed });
    expect(ok).toBe(true);
    const [floor] = level.floors;
    expect(floor.rooms.filter(({ note }) => note)).toMatchObject([{ kind: "shrine", note: "the old chapel" }]);
    expect(floor.rooms.map(({ kind }) => kind)).toContain("archive");
    expect(bannedNeighbours(floor, { ...shippedKinds, archive: { notBeside: ["sump", "cave"] } })).toEqual([]);
  }
});

test("every room of a dug level takes a kind from the mix", async () => {
  const recipe = await loadRecipe(shared("recipes/dug-and-locked.yaml"));
  for (const seed of seeds(10)) {
    const { ok, level } = generate(recipe, { seed });
    expect(ok).toBe(true);
    for (const { kind } of level.floors[0].rooms) expect(["cave", "burrow", "collapse", "shrine"]).toContain(kind);
  }
});
