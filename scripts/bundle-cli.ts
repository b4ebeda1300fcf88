// Node spends longer finding and linking a hundred small modules than making a level, so the command line is bundled.
// Libraries stay outside the bundle. It lies as deep in dist/ as the modules did, so their relative addresses hold.
import { chmodSync } from "node:fs";
import { build } from "vite";

/** These, with all that they import, make one chunk. */
const EVERY_RUN =
  /dist[\\/](cli[\\/]generate|project[\\/]export[\\/]level-files|layouts[\\/]floorplan[\\/]layout)\.js$/;

await build({
  configFile: false,
  logLevel: "error",
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/bin",
    rolldownOptions: {
      input: { undercroft: "dist/cli/main.js" },
      output: {
        chunkFileNames: "[name]-[hash].js",
        codeSplitting: { groups: [{ name: "generate", test: EVERY_RUN }] },
      },
    },
  },
});
chmodSync("dist/bin/undercroft.js", 0o755);
