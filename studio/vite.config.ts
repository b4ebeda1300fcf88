import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { entryModules } from "../scripts/packages.ts";

const shippedPng = fileURLToPath(new URL("store/shipped-png.ts", import.meta.url));
// From the compiled modules, and not the published chunks, so that each page takes only what it uses.
const library = entryModules().map(({ name, module }) => ({
  find: new RegExp(`^${name}$`),
  replacement: resolve(module),
}));

export default defineConfig({
  base: "./",
  resolve: { alias: [...library, { find: "./shipped-png.js", replacement: shippedPng }] },
  worker: { format: "es" },
  logLevel: "error",
  build: {
    outDir: "../dist/studio",
    emptyOutDir: true,
    target: "es2023",
    reportCompressedSize: false,
    modulePreload: false,
  },
});
