import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const shippedPng = fileURLToPath(new URL("store/shipped-png.ts", import.meta.url));

export default defineConfig({
  base: "./",
  resolve: { alias: { "./shipped-png.js": shippedPng } },
  worker: { format: "es" },
  logLevel: "error",
  build: { outDir: "../dist/studio", emptyOutDir: true, target: "es2023", reportCompressedSize: false },
});
