import { generate } from "../../src/index.ts";
import { recipeFrom } from "../support/recipes.ts";

const MIX = "mix: { cave: 9, burrow: 9, collapse: 9, sump: 9, pipe_gallery: 9, shrine: 9, hall: 5 }";

/** One recipe for each layout, with rough, sunk and raised rooms. */
export const RECIPES = {
  floorplan: `extends: lab-wing\nsize: 44x32\nfloors: 2\n${MIX}`,
  dug: `extends: mines\n${MIX}\nfurnish: {}`,
  assembled: `extends: ${import.meta.dirname}/../stages/locks/tower.yaml\n${MIX}\nfurnish: {}`,
};

export async function levelsOf(yaml, seeds) {
  const recipe = await recipeFrom(yaml);
  return seeds.map((seed) => generate(recipe, { seed }).level);
}

/** The edges that are not met, end for end, by an edge of another triangle. */
export function openEdges({ positions, indices }) {
  const names = Array.from({ length: positions.length / 3 }, (_, at) => positions.subarray(at * 3, at * 3 + 3).join());
  const balance = new Map();
  for (let at = 0; at < indices.length; at++) {
    const [from, to] = [names[indices[at]], names[indices[at % 3 === 2 ? at - 2 : at + 1]]];
    const edge = from < to ? `${from} ${to}` : `${to} ${from}`;
    balance.set(edge, (balance.get(edge) ?? 0) + (from < to ? 1 : -1));
  }
  return [...balance].filter(([, count]) => count !== 0).map(([edge]) => edge);
}

/** Negative for a surface that faces inwards. */
export function volumeOf({ positions, indices }) {
  let volume = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => positions.subarray(indices[at + corner] * 3));
    volume +=
      a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) + a[2] * (b[0] * c[1] - b[1] * c[0]);
  }
  return volume / 6;
}
