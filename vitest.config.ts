import { defineConfig } from "vitest/config";

const project = (name: string, include: string, exclude: string[] = []) => ({
  test: { name, include: [include], exclude, testTimeout: 120_000, hookTimeout: 120_000 },
});

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("unit", "test/**/*.test.ts", ["test/corpus/**", "test/clients/**"]),
      project("corpus", "test/corpus/**/*.test.ts"),
      project("clients", "test/clients/**/*.test.ts"),
    ],
  },
});
