import { generate } from "../../src/index.ts";
import { recipeFrom } from "./recipes.ts";

export const FURNISHED = "extends: lab-wing\nfurnish: {}\npopulate: {}\nlocks: { count: 3 }\n";
export const WORLD = "layout: world\nsize: 128x128\n";

export async function levelOf(yaml, seed = 1, others = {}) {
  return generate(await recipeFrom(yaml, others), { seed }).level;
}

export const wordsOf = ({ pixels }) => new Uint32Array(pixels.slice().buffer);

/** How many pixels of `part` differ from those of `whole` at x, y by more than `tolerance` in some channel. */
export function differences(part, whole, { x = 0, y = 0, tolerance = 0 } = {}) {
  let count = 0;
  for (let row = 0; row < part.height; row++) {
    for (let column = 0; column < part.width; column++) {
      const [a, b] = [(row * part.width + column) * 4, ((y + row) * whole.width + x + column) * 4];
      let most = 0;
      for (let channel = 0; channel < 4; channel++)
        most = Math.max(most, Math.abs(part.pixels[a + channel] - whole.pixels[b + channel]));
      if (!(most <= tolerance)) count++;
    }
  }
  return count;
}

export const layerNamed = (drawing, name) => drawing.layers.find((layer) => layer.name === name);
