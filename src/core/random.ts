import { hashText, scramble } from "./hash.ts";
import type { Range } from "./range.ts";

const PER_WORD = 1 / 4294967296;

/** The sfc32 generator. It is ours so that no upgrade can change a seed. */
export class Rng {
  private readonly state = new Int32Array(4);

  constructor(low: number, high: number) {
    this.restart(low, high);
  }

  /** Becomes another stream, which spares a loop over many places an allocation for each. */
  restart(low: number, high: number): this {
    this.state[0] = scramble(low + high);
    this.state[1] = low;
    this.state[2] = high;
    this.state[3] = 1;
    for (let i = 0; i < 4; i++) this.word();
    return this;
  }

  /** 32 random bits, signed. */
  word(): number {
    const state = this.state;
    const b = state[1]!;
    const c = state[2]!;
    const counter = state[3]!;
    const result = (state[0]! + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    state[3] = counter + 1;
    return result;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.word() >>> 0) * PER_WORD;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  /** A whole number within a range that has an upper end. */
  within(range: Range): number {
    return this.between(range.min, range.max);
  }

  /** True with a probability from 0 to 1. */
  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)]!;
  }

  /** An index drawn in proportion to its weight, or -1 when no weight is positive. */
  weighted(weights: ArrayLike<number>, count = weights.length): number {
    let total = 0;
    for (let i = 0; i < count; i++) total += weights[i]!;
    let left = this.fraction() * total;
    let last = -1;
    for (let i = 0; i < count; i++) {
      if (weights[i]! <= 0) continue;
      last = i;
      left -= weights[i]!;
      if (left < 0) break;
    }
    return last;
  }

  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const held = items[i];
      items[i] = items[j];
      items[j] = held;
    }
    return items;
  }
}

/** The stream of one concern, such as `streamFor(seed, "loot", room.id)`. Draws from one never move another. */
export function streamFor(seed: string, ...names: (string | number)[]): Rng {
  let low = hashText(seed, 1);
  let high = hashText(seed, 0x3c6ef372);
  for (const name of names) {
    const text = String(name);
    low = hashText(text, low);
    high = hashText(text, high + low);
  }
  return new Rng(low, high);
}
