import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  worker: { format: "es" },
  logLevel: "error",
  build: { outDir: "../dist/studio", emptyOutDir: true, target: "es2023", reportCompressedSize: false },
});
