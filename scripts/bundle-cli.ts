// Node spends longer finding and linking a hundred small modules than making a level, so the command line is bundled.
// The bundle lies as deep in dist/ as the modules did, so their relative addresses hold.
import { chmodSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { build, normalizePath, type Plugin } from "vite";

/** These, with all that they import, make one chunk. */
const EVERY_RUN =
  /dist[\\/](cli[\\/]generate|project[\\/]export[\\/]level-files|layouts[\\/]floorplan[\\/]layout)\.js$/;

/** Bundled libraries and large data are single files that load as fast where they lie, so they are not copied. */
const SHARED = /^\.\.\/(vendor\/|(content|render)\/generated\/|presets\/data\/)/;

const shareWithLibrary: Plugin = {
  name: "share-with-library",
  enforce: "pre",
  resolveId(id, importer) {
    if (!importer || !id.startsWith(".")) return null;
    const fromBundle = normalizePath(relative("dist/bin", resolve(dirname(importer), id)));
    return SHARED.test(fromBundle) ? { id: fromBundle, external: true, moduleSideEffects: false } : null;
  },
};

export async function bundleCli(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "error",
    plugins: [shareWithLibrary],
    build: {
      ssr: true,
      target: "node20",
      outDir: "dist/bin",
      rolldownOptions: {
        input: { undercroft: "dist/cli/main.js" },
        makeAbsoluteExternalsRelative: false,
        output: {
          chunkFileNames: "[name]-[hash].js",
          codeSplitting: { groups: [{ name: "generate", test: EVERY_RUN }] },
          // The names of functions stay, so that a stack trace in a bug report can be read.
          minify: { compress: false, mangle: { toplevel: false, keepNames: true } },
          comments: false,
        },
      },
    },
  });
  chmodSync("dist/bin/undercroft.js", 0o755);
}
