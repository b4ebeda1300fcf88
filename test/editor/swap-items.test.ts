import { expect, test } from "vitest";
import { swapItems } from "../../src/editor/swap-items.ts";
import { readSettings } from "../../src/editor/yaml-edit.ts";

const MOUTH = "  # The mouth\n  - size: 60x38 # small\n    map: |\n      #+#\n      #.#\n";
const MINES = "  # The mines,\n  # long left\n  - { extends: mines } # dug\n";
const DEEP = "  - size:   88x56\n";

test.each([
  ["a.yaml", `floors:\n${MOUTH}${MINES}${DEEP}`, 0, `floors:\n${MINES}${MOUTH}${DEEP}`],
  ["a.yaml", `floors:\n${MOUTH}${MINES}${DEEP}`, 1, `floors:\n${MOUTH}${DEEP}${MINES}`],
  ["a.yaml", "floors: [\r\n  a, # one\r\n  b # two\r\n]\r\n", 0, "floors: [\r\n  b, # two\r\n  a # one\r\n]\r\n"],
  ["a.json", '{"floors":[{"a":1},{"b":2}]}', 0, '{"floors":[{"b":2},{"a":1}]}'],
])("in %s, two items change places with their comments: %j", (file, text, index, swapped) => {
  expect(swapItems(text, file, ["floors"], index)).toBe(swapped);
});

test("an anchor stays above its uses", () => {
  const text = "floors:\n  - { n: 1, kinds: &vast { a: 1 } } # one\n  - { n: 2, kinds: *vast } # two\nlast: *vast\n";
  expect(swapItems(text, "a.yaml", ["floors"], 0)).toBe(
    "floors:\n  - { n: 2, kinds: &vast { a: 1 } } # two\n  - { n: 1, kinds: { a: 1 } } # one\nlast: *vast\n",
  );
});

test("a list that an alias shares changes in one place only", () => {
  for (const [key, other] of ["ab", "ba"]) {
    const text = swapItems("a: &list [1, 2]\nb: *list\n", "a.yaml", [key], 0);
    expect(readSettings(text, "a.yaml")).toEqual({ [key]: [2, 1], [other]: [1, 2] });
  }
});
