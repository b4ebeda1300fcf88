import { RNG, Map as RotMap } from "rot-js";

export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The target, where there is one. */
  atMost?: number;
  atLeast?: number;
}

/** The default export of a `*.bench.ts` file. */
export type Benchmark = (record: (figure: Figure) => void) => void | Promise<void>;

export interface Timing {
  median: number;
  p99: number;
  mean: number;
}

/** Milliseconds a call, warm. Every call gets a new number, to use as its seed. */
export function time(run: (seed: number) => unknown, { runs = 300, warmUp = runs } = {}): Timing {
  for (let i = 0; i < warmUp; i++) run(1_000_000 + i);
  const times = Array.from({ length: runs }, (_, i) => {
    const start = performance.now();
    run(i + 1);
    return performance.now() - start;
  });
  return summarise(times);
}

export async function timeAsync(run: (seed: number) => Promise<unknown>, { runs = 20, warmUp = 3 } = {}) {
  const times: number[] = [];
  for (let i = -warmUp; i < runs; i++) {
    const start = performance.now();
    await run(i + 1);
    if (i >= 0) times.push(performance.now() - start);
  }
  return summarise(times);
}

function summarise(times: number[]): Timing {
  times.sort((a, b) => a - b);
  const mean = times.reduce((sum, each) => sum + each, 0) / times.length;
  return { median: times[times.length >> 1]!, p99: times[Math.floor(times.length * 0.99)]!, mean };
}

/** The yardstick: the median milliseconds that rot-js Digger takes, now, to dig a bare 80x50 map. */
export function diggerMs(): number {
  return time((seed) => {
    RNG.setSeed(seed);
    new RotMap.Digger(80, 50).create(() => {});
  }).median;
}
