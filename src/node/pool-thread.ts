import { workerData } from "node:worker_threads";
import type { Art } from "../content/art.ts";
import { InputError } from "../core/input-error.ts";
import type { Finding } from "../core/report.ts";
import { generate } from "../recipe/generate.ts";
import { withCode } from "../recipe/with-code.ts";
import type { SeedRange } from "../sweep/seeds.ts";
import { sweep } from "../sweep/sweep.ts";
import type { SweepReport } from "../sweep/tally.ts";
import { disk } from "./disk.ts";
import type { BakeOptions, ThreadData } from "./thread-data.ts";

// Tinypool puts its own data first.
const { recipe: data, options } = workerData[1] as ThreadData<BakeOptions & { where?: string }>;
const recipe = withCode(data);
let art: Art | undefined;

export const sweepBatch = (seeds: SeedRange): SweepReport => sweep(recipe, seeds, options);

/** An error loses its class and its own fields on the way to another thread, so bad input goes as plain data. */
export const bakeBatch = (seeds: SeedRange) =>
  writeLevels(seeds).catch((error) =>
    Promise.reject(error instanceof InputError ? { problems: error.problems } : error),
  );

/** Writes the files of each seed, and gives the seeds that did not keep their promises. */
async function writeLevels([first, last]: SeedRange) {
  const { artFor } = await import("../project/export/outputs.ts");
  // Each thread reads the art for itself, since NBT numbers lose their types on the way from another.
  art ??= await artFor(recipe, options, disk);
  const { saveOutputs } = await import("./save-level.ts");
  const failed: { seed: number; findings: Finding[] }[] = [];
  const notes: string[] = [];
  let baked = 0;
  for (let seed = first; seed <= last; seed++) {
    const { ok, level, report } = generate(recipe, { seed });
    if (!ok) failed.push({ seed, findings: report.findings.filter(({ severity }) => severity !== "note") });
    if (!level) continue;
    notes.push(...(await saveOutputs(level, { ...options, art })).notes);
    baked++;
  }
  return { baked, failed, notes };
}
