// Runs after the compiler. Loads each preset as a user's recipe is loaded, and writes the result as a module.
import { mkdirSync, writeFileSync } from "node:fs";
import type { AssemblePlan } from "../dist/layouts/assemble/plan.js";
import type { DigPlan } from "../dist/layouts/dig/plan.js";
import { loadRecipe } from "../dist/node/index.js";
import { dataOf } from "../dist/recipe/data-of.js";
import { PRESET_NAMES } from "../dist/recipe/generated/preset-names.js";
import type { RecipeData } from "../dist/recipe/recipe.js";
import { recipeSchemaText } from "../dist/recipe/schema.js";
import { writeDrawings } from "./compile-drawings.ts";
import { codeOf, withShared } from "./preset-data.ts";

const exportName = (preset: string) => preset.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** Those of src/recipe/extras.ts. Without them a level would be refused as not proved, and never passed unchecked. */
function extrasOf({ layout, plans, floors, missingArt }: RecipeData): string[] {
  const { smallKeys, oneWays } = plans.locks?.counts ?? {};
  // A drawing may hold any gate.
  const isUndrawn = layout === "floorplan" || (layout === "dig" && (plans.layout as DigPlan).drawnRooms.length === 0);
  const hasPlainGates = isUndrawn && !floors && !plans.vaults && !smallKeys?.max && !oneWays?.max;
  return [
    ...(hasPlainGates ? [] : ["solve", "reportLoss"]),
    ...(layout === "world" ? ["proveEntrances"] : []),
    ...(floors ? ["addFloorReport", "stackBelow", "traceBelow"] : []),
    ...(missingArt ? ["workListOf"] : []),
  ];
}

function writePreset(preset: string, data: RecipeData): void {
  const imports = new Set(['import { lazyRecipe } from "../recipe/lazy-recipe.js";']);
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
  const { passes, plans, floors, ...head } = data;
  const name = exportName(preset);
  const extras = `{ ${extrasOf(data).join(", ")} }`;
  if (extras !== "{  }") imports.add(`import ${extras} from "../recipe/extras.js";`);
  const unpack = `() => { const recipe = ${codeOf({ passes, plans, floors })}; ${steps.join(" ")} return recipe; }`;
  const made = `export const ${name} = /* @__PURE__ */ lazyRecipe(/* @__PURE__ */ (() => ({ ...${codeOf(head)}, extras: ${extras} }))(), ${unpack});`;
  writeFileSync(`dist/presets/${preset}.js`, [...imports, made].join("\n"));
  const declared = `/** ${data.description} */\nexport declare const ${name}: Recipe;\n`;
  writeFileSync(`dist/presets/${preset}.d.ts`, `import type { Recipe } from "../recipe/recipe.js";\n${declared}`);
}

mkdirSync("dist/presets", { recursive: true });
const recipes = await Promise.all(PRESET_NAMES.map((preset) => loadRecipe(preset)));
for (const [index, recipe] of recipes.entries()) writePreset(PRESET_NAMES[index]!, dataOf(recipe));
await writeDrawings(recipes.flatMap(({ assets }) => assets));
const loaders = PRESET_NAMES.map(
  (preset) => `"${preset}": async () => (await import("./${preset}.js")).${exportName(preset)}`,
);
writeFileSync("dist/presets/by-name.js", `export const compiledPresets = { ${loaders.join(", ")} };\n`);
const index = PRESET_NAMES.map((preset) => `export { ${exportName(preset)} } from "./${preset}.js";\n`).join("");
for (const extension of ["js", "d.ts"]) writeFileSync(`dist/presets/index.${extension}`, index);
writeFileSync("dist/recipe.schema.json", recipeSchemaText());
