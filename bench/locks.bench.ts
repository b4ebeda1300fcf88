import { existsSync } from "node:fs";
import { defineRecipe, generate, type Recipe } from "undercroft";
import { loadRecipe } from "undercroft/node";
import { verify } from "undercroft/play";
import { type Benchmark, time } from "./harness.ts";

const DUG = "../shared/recipes/dug-and-locked.yaml";

/** Median milliseconds of the locks stage, and of the proof. */
function timePasses(recipe: Recipe, runs: number) {
  const locks: number[] = [];
  const proof: number[] = [];
  const timesByPass: Record<string, number[]> = { locks, verify: proof };
  for (let seed = -runs; seed < runs; seed++) {
    let last = 0;
    const onProgress = ({ pass }: { pass: string }) => {
      if (seed >= 0) timesByPass[pass]?.push(performance.now() - last);
      last = performance.now();
    };
    generate(recipe, { seed, onProgress });
  }
  const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1]!;
  return { locks: median(locks), proof: median(proof) };
}

const benchmark: Benchmark = async (record) => {
  const small = defineRecipe({ extends: "lab-wing", size: "80x50", locks: { count: 3 } });
  const large = defineRecipe({ extends: "lab-wing", size: "1024x1024", locks: { count: 50 } });
  const onSmall = timePasses(small, 2000);
  const onLarge = timePasses(large, 5);
  for (const pass of ["locks", "proof"] as const) {
    record({ name: `${pass}, 80x50 with 3 locks`, value: onSmall[pass], unit: "ms" });
    record({ name: `${pass}, 1024x1024 with 50 locks`, value: onLarge[pass], unit: "ms" });
    const value = onLarge[pass] / (1024 * 1024) / (onSmall[pass] / (80 * 50));
    record({ name: `${pass}, cost of a cell at 1024x1024 over 80x50`, value, unit: "times", atMost: 2 });
  }

  const levels = Array.from({ length: 100 }, (_, seed) => generate(small, { seed }).level!);
  const { median } = time((run) => verify(levels[run % levels.length]!), { runs: 2000 });
  record({ name: "verify with a walkthrough, 80x50", value: median, unit: "ms" });
  const { level } = generate(large);
  const onLargeLevel = time(() => verify(level!), { runs: 5, warmUp: 1 });
  record({ name: "verify with a walkthrough, 1024x1024", value: onLargeLevel.median, unit: "ms" });

  if (!existsSync(DUG)) return;
  const dug = await loadRecipe(DUG);
  let failures = 0;
  for (let seed = 1; seed <= 10_000; seed++) if (!generate(dug, { seed }).ok) failures++;
  record({ name: "dug-and-locked, failures in 10,000 seeds", value: failures, unit: "seeds", atMost: 0 });
};

export default benchmark;
