import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";

/** Bundles a game's code as Vite would, into one minified script. Gives its `code` and its `modules`. */
export async function bundle(source) {
  const root = mkdtempSync(join(tmpdir(), "undercroft-"));
  try {
    mkdirSync(join(root, "node_modules"));
    symlinkSync(join(import.meta.dirname, "../.."), join(root, "node_modules/undercroft"), "junction");
    writeFileSync(join(root, "game.js"), source);
    const rolldownOptions = { input: join(root, "game.js"), output: { format: "iife" } };
    const { output } = await build({
      root,
      configFile: false,
      logLevel: "error",
      build: { write: false, rolldownOptions },
    });
    return output[0];
  } finally {
    rmSync(root, { recursive: true });
  }
}

export const smallGame = (preset) => `import { generate } from "undercroft";
  import { ${preset} } from "undercroft/presets";
  globalThis.result = generate(${preset}, { seed: 1 });`;
