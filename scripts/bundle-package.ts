// The library and the command line are published as one set of chunks, so that no code ships twice. Node also spends
// longer finding and linking hundreds of small modules than making a level.
// The chunks lie as deep in dist/ as the modules did, so their relative addresses hold.
import { chmodSync, rmSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { build, normalizePath, type Plugin } from "vite";
import { entryModules, modulesOf } from "./packages.ts";
import { sharedData } from "./shared-data.ts";

/** What no entry point imports, since it is started by its address. */
const STARTED = {
  "bin/undercroft": "dist/cli/main.js",
  "lib/node-worker": "dist/node/worker.js",
  "lib/thread": "dist/worker/thread.js",
  "lib/worker-thread": "dist/node/worker-thread.js",
  "lib/pool-thread": "dist/node/pool-thread.js",
};

const keepVendorApart: Plugin = {
  name: "keep-vendor-apart",
  enforce: "pre",
  resolveId(id, importer) {
    if (!importer || !id.startsWith(".")) return null;
    const fromChunk = normalizePath(relative("dist/lib", resolve(dirname(importer), id)));
    return fromChunk.startsWith("../vendor/") ? { id: fromChunk, external: true, moduleSideEffects: false } : null;
  },
};

/**
 * Node takes half a millisecond over each file, so what is nearly always loaded together lies in one. A module goes,
 * with all that it imports, to the first chunk that wants it.
 */
function commonChunks() {
  const levels = modulesOf("dist/presets/index.js");
  const cave = modulesOf("dist/presets/caverns.js");
  const loading = modulesOf("dist/project/load/load.js");
  const drawing = modulesOf("dist/render/tiles/draw-floor.js");
  const library = modulesOf("dist/index.js");
  const saving = modulesOf("dist/project/export/outputs.js", "dist/node/save-level.js", "dist/node/disk.js");
  const where = (modules: Set<string>, isWanted: (id: string) => boolean) => new Set([...modules].filter(isWanted));
  const modulesByChunk = {
    core: modulesOf("dist/generate.js", "dist/recipe/lazy-recipe.js"),
    stages: where(modulesOf("dist/presets/lab-wing.js"), (id) => cave.has(id)),
    // Apart from those below, so that making a level never loads the art, and a browser never meets Node's modules.
    "level-parts": where(new Set([...drawing, ...saving]), (id) => levels.has(id)),
    "level-file": where(saving, (id) => library.has(id)),
    saving: where(saving, (id) => !id.startsWith(resolve("dist/node"))),
    "saving-in-node": saving,
    "default-art": where(drawing, (id) => loading.has(id)),
    "draw-floor": drawing,
  };
  return Object.entries(modulesByChunk).map(([name, modules]) => ({
    name,
    test: (id: string) => modules.has(resolve(id)),
  }));
}

export async function bundlePackage(): Promise<void> {
  const entries = entryModules().map(({ bundled, module }) => [bundled.slice("./dist/".length, -".js".length), module]);
  rmSync("dist/lib", { recursive: true, force: true });
  await build({
    configFile: false,
    logLevel: "error",
    plugins: [sharedData("dist/lib"), keepVendorApart],
    // Users install zod for its types. Its hundred files take Node 40 ms, so the part that we use is bundled.
    ssr: { noExternal: ["zod"] },
    build: {
      ssr: true,
      target: "es2023",
      outDir: "dist",
      emptyOutDir: false,
      rolldownOptions: {
        input: { ...Object.fromEntries(entries), ...STARTED },
        makeAbsoluteExternalsRelative: false,
        preserveEntrySignatures: "strict",
        output: {
          entryFileNames: "[name].js",
          chunkFileNames: "lib/[name].js",
          codeSplitting: { groups: commonChunks() },
          // The names of functions stay, so that a stack trace can be read. A game's bundler needs the marks of pure calls.
          minify: {
            compress: { keepNames: { function: true, class: true } },
            mangle: { keepNames: true },
          },
          comments: { annotation: true, jsdoc: false, legal: false },
        },
        experimental: { attachDebugInfo: "none" },
      },
    },
  });
  chmodSync("dist/bin/undercroft.js", 0o755);
}
