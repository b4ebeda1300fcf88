import { defineConfig } from "vitest/config";

const project = (
  name: string,
  include: string,
  more: { exclude?: string[]; isolate?: boolean; env?: Record<string, string> } = {},
) => ({
  test: {
    name,
    include: [include],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Loading the library afresh takes longer than most files' tests, so a worker loads it once and keeps it warm.
    // A test must therefore leave no global changed, and `vi.mock` cannot be used.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    unstubEnvs: true,
    ...more,
  },
});

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("unit", "test/**/*.test.ts", { exclude: ["test/corpus/**", "test/clients/**"] }),
      project("corpus", "test/corpus/**/*.test.ts"),
      // Each file has a browser of its own, which a hook in test/support closes.
      project("clients", "test/clients/**/*.test.ts", { isolate: true }),
      project("firefox", "test/clients/{studio,walk}*.test.ts", { isolate: true, env: { TEST_BROWSER: "firefox" } }),
    ],
  },
});
