import fc from "fast-check";
import { expect, test } from "vitest";
import { editSetting, readSettings, withSetting } from "../../src/editor/yaml-edit.ts";

const RECIPE = `# The top.
layout:   dig    # lined up
size: "40x30"

locks: { count: 3,   order: open } # keys
furnish:
mix:
    # The commonest.
    lab: 26 # heavy
    007: 4
shared: &genes { turn: 35, join: 70 }
builders:
  - type: tunneler # first
    at: [2, 50%]
    genes: *genes
  # The second.
  - { type: crawler }
templates:
  hall:
    map: | # drawn by hand
      #+#
      #.#

    weight: 2
  alone:
    depth: 1 # only
words:
- one
- two
`;

const edited = (setting, value, text = RECIPE) => editSetting(text, "recipe.yaml", setting, value);

test.each([
  [["layout"], "world", "layout:   dig ", "layout:   world "],
  [["locks", "count"], 12, "count: 3,", "count: 12,"],
  [["locks", "bodyShare"], 0.5, "order: open }", "order: open, bodyShare: 0.5 }"],
  [["locks", "count"], undefined, "count: 3,   ", ""],
  [["furnish", "density"], 2, "furnish:", "furnish: { density: 2 }"],
  [["mix", "007"], 5, "007: 4", "007: 5"],
  [["mix", "cave"], ">=2", "007: 4\n", '007: 4\n    cave: ">=2"\n'],
  [["mix", "007"], undefined, "    007: 4\n", ""],
  [["builders", 0, "at", 0], 9, "[2, 50%]", "[9, 50%]"],
  [["builders", 0, "genes", "turn"], 1, "*genes", "{ turn: 1, join: 70 }"],
  [["builders", 1], undefined, "  - { type: crawler }\n", ""],
  [["templates", "hall", "map"], "#+#\n#@#\n", "#.#", "#@#"],
  [["words", 2], "three", "- two\n", "- two\n- three\n"],
])("%j = %j changes nothing else", (setting, value, before, after) => {
  expect(edited(setting, value)).toBe(RECIPE.replace(before, after));
});

test("line ends and a byte-order mark are kept", () => {
  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  expect(edited(["goal", "kind"], "lab", windows(RECIPE))).toBe(windows(`${RECIPE}goal: { kind: lab }\n`));
});

test("a JSON recipe stays JSON", () => {
  const text = '{\n\t"layout": "dig",\n\t"goal": "farthest"\n}\n';
  expect(editSetting(text, "a.json", ["goal", "kind"], "lab")).toBe(
    text.replace('"farthest"', '{\n\t\t"kind": "lab"\n\t}'),
  );
});

test("a file that cannot be read is refused, with the place", () => {
  expect(() => edited(["a"], 1, "a: [1\nb: 2\n")).toThrow(/recipe\.yaml:\d+:\d+/);
});

const pathsOf = (value, at = []) =>
  value instanceof Object
    ? [
        ...(at.length ? [at] : []),
        [...at, Array.isArray(value) ? value.length : "new one"],
        ...Object.entries(value).flatMap(([key, inner]) => pathsOf(inner, [...at, Array.isArray(value) ? +key : key])),
      ]
    : [at];

test.each([
  ["recipe.yaml", RECIPE.replace("&genes ", "").replace("*genes", "{}")],
  ["recipe.json", JSON.stringify(readSettings(RECIPE, "a.yaml"), null, 2)],
])("after any run of edits %s says exactly what was set", (file, start) => {
  const words = ["a, b", "#..#", "x: y", "- z", "true", "12", "", "é]", " ##\n#.#\n", "#+#\n#.#", "a\n\n", "$&"];
  const scalar = fc.oneof(fc.integer(), fc.boolean(), fc.constantFrom(...words));
  const table = (inner) => fc.dictionary(fc.constantFrom("a", "b:c", "1", "lab"), inner, { noNullPrototype: true });
  const value = fc.oneof(
    fc.constant(undefined),
    scalar,
    fc.array(scalar),
    table(scalar),
    fc.array(table(scalar)),
    table(table(scalar)),
  );
  const check = (edits) => {
    let text = start;
    for (const [pick, next] of edits) {
      const before = readSettings(text, file);
      const paths = pathsOf(before).filter((path) => path.at(-1) !== "map");
      const path = paths[pick % paths.length];
      text = editSetting(text, file, path, next);
      expect(readSettings(text, file), text).toEqual(withSetting(before, path, next));
    }
  };
  fc.assert(fc.property(fc.array(fc.tuple(fc.nat(), value), { maxLength: 8 }), check), {
    seed: 1,
    numRuns: 60,
  });
});
