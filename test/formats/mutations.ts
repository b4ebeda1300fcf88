import fc from "fast-check";

const ODD_VALUES = ["", "-1", "0", "0.5", "1e9", "4294967296", "null", "[]", "{}", '"x"', "true", "<", '"'];

/** Seeded copies of a text, each with one word or number replaced by another or by something odd, or cut short there. */
export function mutations(text, count) {
  const words = [...text.matchAll(/[\w.#-]+/g)];
  const word = fc.noBias(fc.constantFrom(...words));
  const replacement = fc.oneof(
    fc.constantFrom(...ODD_VALUES, undefined),
    word.map(([other]) => other),
  );
  return fc
    .sample(fc.tuple(word, replacement), { seed: 1, numRuns: count })
    .map(([{ 0: old, index }, next]) =>
      next === undefined ? text.slice(0, index) : text.slice(0, index) + next + text.slice(index + old.length),
    );
}
