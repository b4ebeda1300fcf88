// Runs after the compiler. Loads each preset as a user's recipe is loaded, and writes the result as a module.
import { mkdirSync, writeFileSync } from "node:fs";
import { uneval } from "devalue";
import type { AssemblePlan } from "../dist/layouts/assemble/plan.js";
import { loadRecipe } from "../dist/node/index.js";
import { dataOf } from "../dist/recipe/data-of.js";
import { PRESET_NAMES } from "../dist/recipe/generated/preset-names.js";
import type { RecipeData } from "../dist/recipe/recipe.js";
import { recipeSchemaText } from "../dist/recipe/schema.js";

/** Smaller parts compress better than a reference to them would. */
const SMALLEST_SHARED = 120;

const exportName = (preset: string) => preset.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The plans of a stack's floors are much alike. Where two parts are equal this makes them one, which is written once. */
function withShared<Value>(value: Value, known: Map<string, unknown>): Value {
  if (typeof value !== "object" || value === null) return value;
  const text = uneval(value);
  if (text.length < SMALLEST_SHARED) return value;
  if (!known.has(text)) {
    if (!ArrayBuffer.isView(value)) for (const key in value) value[key] = withShared(value[key], known);
    known.set(text, value);
  }
  return known.get(text) as Value;
}

/** The data is a module of its own, apart from the code that it runs. */
function writePreset(preset: string, data: RecipeData): void {
  const imports = new Set<string>();
  const steps: string[] = [];
  for (const [index, { layout, passes, plans }] of (data.floors ?? [data]).entries()) {
    const route = data.floors ? `recipe.floors[${index}]` : "recipe";
    for (const [at, { name, style }] of passes.entries()) {
      const [sort, pass] = name === "layout" ? ["layout", layout] : ["stage", name];
      const file = `${sort}s/${pass}/${style ? `${style}/` : ""}${sort}`;
      const run = style ?? pass;
      imports.add(`import ${run} from "../${file}.js";`);
      steps.push(`${route}.passes[${at}].run = ${run};`);
    }
    // An assembler's loop tables are hashed bits, which do not compress and are quickly worked out again.
    const model = layout === "assemble" ? (plans.layout as Partial<AssemblePlan>).model : undefined;
    if (!model?.displacements.splice(0).length) continue;
    imports.add('import { tabulateDisplacements } from "../layouts/assemble/compile/displacements.js";');
    steps.push(`${route}.plans.layout.model.displacements = tabulateDisplacements(${route}.plans.layout.model);`);
  }
  const known = new Map<string, unknown>();
  for (const floor of data.floors ?? []) floor.plans = withShared(floor.plans, known);
  writeFileSync(`dist/presets/data/${preset}.js`, `export default ${uneval(data)};\n`);
  const lines = [`import recipe from "./data/${preset}.js";`, ...imports, ...steps, "export default recipe;\n"];
  writeFileSync(`dist/presets/${preset}.js`, lines.join("\n"));
}

mkdirSync("dist/presets/data", { recursive: true });
let index = "";
let types = 'import type { Recipe } from "../recipe/recipe.js";\n';
for (const preset of PRESET_NAMES) {
  const data = dataOf(await loadRecipe(preset));
  writePreset(preset, data);
  index += `export { default as ${exportName(preset)} } from "./${preset}.js";\n`;
  types += `/** ${data.description} */\nexport declare const ${exportName(preset)}: Recipe;\n`;
}
const loaders = PRESET_NAMES.map((preset) => `"${preset}": () => import("./${preset}.js")`);
writeFileSync("dist/presets/by-name.js", `export const compiledPresets = { ${loaders.join(", ")} };\n`);
writeFileSync("dist/presets/index.js", index);
writeFileSync("dist/presets/index.d.ts", types);
writeFileSync("dist/recipe.schema.json", recipeSchemaText());
