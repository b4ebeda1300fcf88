import progress from "cli-progress";
import type { PoolOptions } from "../node/pool.ts";
import { STOP_SIGNALS } from "../node/write/leftovers.ts";

const INTERRUPTED = 130;

/** Runs pool work with a bar on a terminal. Ctrl-C aborts it, and leaves the caller to report what was done. */
export async function withProgress<T>(total: number, work: (options: PoolOptions) => Promise<T>): Promise<T> {
  const format = "{bar} {percentage}%  {value} of {total} seeds, {eta_formatted} left";
  const bar = new progress.SingleBar({ format, clearOnComplete: true, etaBuffer: 50 }, progress.Presets.shades_classic);
  const controller = new AbortController();
  const interrupt = () => controller.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  bar.start(total, 0);
  try {
    return await work({ signal: controller.signal, onProgress: (done) => bar.update(done) });
  } finally {
    bar.stop();
    // After an interrupt the handler stays: a launcher such as npx passes the same Ctrl-C on a second time.
    if (controller.signal.aborted) {
      console.error("Interrupted: this covers only the seeds that were done.");
      process.exitCode = INTERRUPTED;
    } else for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}
