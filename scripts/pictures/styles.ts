// The pictures of docs/themes.md: one seed in each style.
import { generate } from "../../src/index.ts";
import { loadRecipe, saveLevel } from "../../src/node/index.ts";

for (const [name, theme] of [
  ["default", "null"],
  ["tiled", "examples/ink/theme.yaml"],
  ["ldtk", "examples/ink/theme-ldtk.yaml"],
]) {
  const { level } = generate(await loadRecipe("examples/ink/recipe.yaml", { set: [`theme=${theme}`] }), { seed: 3 });
  await saveLevel(level, `docs/pictures/style-${name}.png`, { force: true });
}
