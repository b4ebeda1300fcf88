// Runs after the compiler. Loads each preset as a user's recipe is loaded, and writes the result as a module.
import { mkdirSync, writeFileSync } from "node:fs";
import { uneval } from "devalue";
import { loadRecipe } from "../dist/node/index.js";
import { PRESET_NAMES } from "../dist/recipe/generated/preset-names.js";
import { recipeSchemaText } from "../dist/recipe/schema.js";

const exportName = (preset: string) => preset.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

mkdirSync("dist/presets", { recursive: true });
let index = "";
let types = 'import type { Recipe } from "../recipe/recipe.js";\n';
for (const preset of PRESET_NAMES) {
  const { layOut, ...data } = await loadRecipe(preset);
  const layout = `import { ${layOut.name} as layOut } from "../layouts/${data.layout}/layout.js";`;
  writeFileSync(`dist/presets/${preset}.js`, `${layout}\nexport default { ...${uneval(data)}, layOut };\n`);
  index += `export { default as ${exportName(preset)} } from "./${preset}.js";\n`;
  types += `/** ${data.description} */\nexport declare const ${exportName(preset)}: Recipe;\n`;
}
const loaders = PRESET_NAMES.map((preset) => `"${preset}": () => import("./${preset}.js")`);
writeFileSync("dist/presets/by-name.js", `export const compiledPresets = { ${loaders.join(", ")} };\n`);
writeFileSync("dist/presets/index.js", index);
writeFileSync("dist/presets/index.d.ts", types);
writeFileSync("dist/recipe.schema.json", recipeSchemaText());
