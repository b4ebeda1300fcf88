import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import { InputError, type Problem } from "../core/input-error.ts";
import { dataOf } from "../recipe/data-of.ts";
import type { Recipe } from "../recipe/recipe.ts";
import { countOf, type SeedRange } from "../sweep/seeds.ts";
import type * as jobs from "./pool-thread.ts";
import type { ThreadData } from "./thread-data.ts";

/** Long enough that handing out work costs nothing, and short enough for a smooth bar and an even finish. */
const MS_TO_A_BATCH = 200;

export interface PoolOptions {
  /** One for each core, unless given. */
  workers?: number;
  /** Stops the work. Batches that have finished are kept. */
  signal?: AbortSignal;
  onProgress?: (seedsDone: number) => void;
}

type Jobs = typeof jobs;
type Answer<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Runs a job of `pool-thread.ts` over a range of seeds, in batches that finish in any order. */
export async function runOnPool<Name extends keyof Jobs>(
  job: { name: Name; recipe: Recipe; seeds: SeedRange; options: object; writes?: boolean },
  onBatch: (answer: Answer<Name>) => void,
  { workers = availableParallelism(), signal, onProgress }: PoolOptions,
): Promise<void> {
  const recipe = dataOf(job.recipe);
  const threads = Math.min(workers, countOf(job.seeds));
  const pool = new Tinypool({
    filename: new URL("../../dist/lib/pool-thread.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    execArgv: [],
    workerData: { recipe, options: job.options } satisfies ThreadData<object>,
  });
  let [next, last] = job.seeds;
  let done = 0;
  let stopped = false;

  async function keepBusy(): Promise<void> {
    for (let size = 1; next <= last && !stopped && !signal?.aborted; ) {
      const batch: SeedRange = [next, Math.min(last, next + size - 1)];
      next = batch[1] + 1;
      const start = performance.now();
      const answer = await pool.run(batch, { name: job.name });
      if (stopped) return;
      onBatch(answer);
      done += countOf(batch);
      onProgress?.(done);
      const fitting = (size * MS_TO_A_BATCH) / (performance.now() - start);
      size = Math.ceil(Math.min(fitting, 4 * size, (last - next + 2) / threads));
    }
  }

  const aborted = new Promise((resolve) => (signal?.aborted ? resolve(0) : signal?.addEventListener("abort", resolve)));
  const threadsAtWork = Array.from({ length: threads }, keepBusy);
  try {
    const work = Promise.all(threadsAtWork);
    await (job.writes ? work : Promise.race([aborted, work]));
  } catch (error) {
    const { problems } = error as { problems?: Problem[] };
    throw problems ? new InputError(...problems) : error;
  } finally {
    stopped = true;
    // A thread that is stopped while it writes would leave its draft behind.
    if (job.writes) await Promise.allSettled(threadsAtWork);
    await pool.destroy();
  }
}
