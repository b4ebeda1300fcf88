import { fileURLToPath } from "node:url";
import { disk } from "../../src/node/disk.ts";
import { openRecipe } from "../../src/project/load/load.ts";

/** The real files that the checks under test/corpus read. */
export const shared = (path) => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

/** Files held in memory, with the disk (and so the presets) behind them. */
export function memoryFiles(contents) {
  const bytesOf = (content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);
  return {
    read: async (path) => (Object.hasOwn(contents, path) ? bytesOf(contents[path]) : disk.read(path)),
    async list(folder, options) {
      const prefix = folder === "." ? "" : `${folder.replace(/\/$/, "")}/`;
      const inside = Object.keys(contents).filter((path) => path.startsWith(prefix));
      if (inside.length === 0) return disk.list(folder, options);
      const names = inside.map((path) => path.slice(prefix.length)).sort();
      return options?.shallow ? names.filter((name) => !name.includes("/")) : names;
    },
  };
}

/** Loads YAML text as `recipe.yaml`, beside any other files. */
export async function recipeFrom(yaml, others = {}, options = {}) {
  return (await openRecipe("recipe.yaml", memoryFiles({ ...others, "recipe.yaml": yaml }), options)).recipe;
}

export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
