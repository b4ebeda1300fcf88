import fc from "fast-check";
import { expect, test } from "vitest";
import { digest } from "../../src/core/hash.ts";
import { streamFor } from "../../src/core/random.ts";

const draws = (rng, count = 8) => Array.from({ length: count }, () => rng.word());

test("a stream depends on its seed and names, and on how they are split", () => {
  expect(draws(streamFor("1", "loot", 7))).toEqual(draws(streamFor("1", "loot", "7")));
  const others = [streamFor("1", "ab"), streamFor("1", "a", "b"), streamFor("1a", "b"), streamFor("2", "ab")];
  expect(new Set(others.map((rng) => draws(rng).join())).size).toBe(others.length);
});

test("the first draws of neighbouring seeds are uniform and uncorrelated", () => {
  const pairs = new Array(100).fill(0);
  for (let seed = 0; seed < 50_000; seed++)
    pairs[10 * streamFor(`${seed}`, "walls").below(10) + streamFor(`${seed + 1}`, "walls").below(10)]++;
  const chiSquare = pairs.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  expect(chiSquare).toBeLessThan(149); // 99 degrees of freedom, p = 0.001
});

test("weighted draws follow their weights and never pick a weight of 0", () => {
  const rng = streamFor("weights");
  const counts = [0, 0, 0];
  for (let i = 0; i < 40_000; i++) counts[rng.weighted([300, 0, 100])]++;
  expect(counts[1]).toBe(0);
  expect(counts[0] / counts[2]).toBeCloseTo(3, 0.7);
  expect(rng.weighted([0, 0])).toBe(-1);
});

test("a digest changes with any byte", () => {
  const property = fc.property(fc.uint8Array({ minLength: 1 }), fc.nat(), fc.nat(7), (bytes, at, bit) => {
    const index = at % bytes.length;
    expect(digest(bytes.with(index, bytes[index] ^ (1 << bit)))).not.toBe(digest(bytes));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
