import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { createWorker } from "../../dist/node/worker.js";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";

function worker() {
  const made = createWorker();
  onTestFinished(() => made.close());
  return made;
}

test("it gives what generate gives, in order, with progress", async () => {
  const recipe = await loadRecipe("lab-wing");
  const { generate: generateOffThread } = worker();
  const progress = [];
  const results = await Promise.all([
    generateOffThread(recipe, { seed: 1, onProgress: ({ done }) => progress.push(done) }),
    generateOffThread(recipe, { seed: 2 }),
  ]);
  expect(results).toEqual([generate(recipe, { seed: 1 }), generate(recipe, { seed: 2 })]);
  expect(progress.length).toBeGreaterThan(2);
  expect(progress).toEqual(progress.toSorted());
  expect(progress.at(-1)).toBe(1);
});

test("aborting a running or a waiting call rejects it and leaves the others", async () => {
  const [small, large] = await Promise.all(
    ["80x50", "512x512"].map((size) => loadRecipe("lab-wing", { set: [`size=${size}`] })),
  );
  const { generate: generateOffThread } = worker();
  const [running, waiting] = [new AbortController(), new AbortController()];
  const outcomes = Promise.allSettled([
    generateOffThread(large, { signal: running.signal, onProgress: () => running.abort() }),
    generateOffThread(small, { signal: waiting.signal }),
    generateOffThread(small, { signal: AbortSignal.abort() }),
    generateOffThread(small, { seed: 3 }),
  ]);
  waiting.abort();
  expect((await outcomes).map(({ reason, value }) => reason?.name ?? value.level.source.seed)).toEqual([
    ...["AbortError", "AbortError", "AbortError"],
    "3",
  ]);
});

test("a program that forgets to close it still ends", () => {
  const program = `import { createWorker } from "undercroft/worker"; import { labWing } from "undercroft/presets";
    console.log((await createWorker().generate(labWing)).ok);`;
  const options = { encoding: "utf8", timeout: 60_000 };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], options)).toBe("true\n");
});
