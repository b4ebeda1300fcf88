import { dirname, resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { entryModules } from "../scripts/packages.ts";
import { sharedData } from "../scripts/shared-data.ts";

// From the compiled modules, and not the published chunks, so that each page takes only what it uses.
const library = entryModules().map(({ name, module }) => ({
  find: new RegExp(`^${name}$`),
  replacement: resolve(module),
}));

/** Vite builds a worker apart, with a second copy of the library. As one more entry, it shares the page's chunks. */
const workerAsEntry: Plugin = {
  name: "worker-as-entry",
  enforce: "pre",
  transform(code, id) {
    return code.replace(/(?<=new Worker\()new URL\("([^"]+\.ts)", import\.meta\.url\)/g, (_, path) => {
      const chunk = this.emitFile({ type: "chunk", id: resolve(dirname(id), path) });
      return `import.meta.ROLLUP_FILE_URL_${chunk}`;
    });
  },
};

export default defineConfig({
  base: "./",
  resolve: { alias: library },
  plugins: [workerAsEntry, sharedData("dist/studio/assets")],
  logLevel: "error",
  build: {
    outDir: "../dist/studio",
    emptyOutDir: true,
    target: "es2023",
    reportCompressedSize: false,
    modulePreload: false,
    rolldownOptions: { makeAbsoluteExternalsRelative: false },
  },
});
