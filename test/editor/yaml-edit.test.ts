import fc from "fast-check";
import { expect, test } from "vitest";
import { editSetting, readSettings, renameSetting, withSetting } from "../../src/editor/yaml-edit.ts";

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
  [["builders", 1], undefined, "  # The second.\n  - { type: crawler }\n", ""],
  [["templates", "hall", "map"], "#+#\n#@#\n", "#.#", "#@#"],
  [["size"], "80x50", '"40x30"', '"80x50"'],
  [
    ["builders"],
    [{ type: "tunneler", at: [2, "50%"], genes: { join: 70, turn: 35 } }],
    "  # The second.\n  - { type: crawler }\n",
    "",
  ],
  [["words", 1], { between: ["a", "b"], key: "c" }, "- two", "- { between: [a, b], key: c }"],
  [["words", 2], "three", "- two\n", "- two\n- three\n"],
])("%j = %j changes nothing else", (setting, value, before, after) => {
  expect(edited(setting, value)).toBe(RECIPE.replace(before, after));
});

const ANCHORED = `builders:
  - { at: 1, genes: &the-miner { turn: 35, join: 70 } } # first
  - { at: 2, genes: *the-miner } # second
  - &third
    at: &far [3, 4]
    genes: *the-miner
  - *third
legend: &legend
  # Water.
  w: { cell: water }
  map: &rows |
    #+#
    #.#
vault:
  legend: *legend # shared
  map: *rows
  at: *far
`;

test("an anchor passes to its next user when the place that holds it is changed or removed", () => {
  const rest = ANCHORED.slice(ANCHORED.indexOf("  - &third"));
  const second = "  - { at: 2, genes: &the-miner { turn: 35, join: 70 } } # second\n";
  expect(edited(["builders", 0, "genes", "turn"], 1, ANCHORED)).toBe(
    `builders:\n  - { at: 1, genes: { turn: 1, join: 70 } } # first\n${second}${rest}`,
  );
  expect(edited(["builders", 0], undefined, ANCHORED)).toBe(`builders:\n${second}${rest}`);
  expect(edited(["builders", 0, "at"], 5, ANCHORED)).toBe(ANCHORED.replace("at: 1", "at: 5"));
});

test("a change under a merge key touches only its own place", () => {
  const text = "a: &base { x: 1, y: 2 }\nb:\n  <<: *base\n  z: 3\nc: { <<: [*base] }\n";
  expect(readSettings(edited(["a", "x"], 9, text), "a.yaml")).toEqual({
    a: { x: 9, y: 2 },
    b: { x: 1, y: 2, z: 3 },
    c: { x: 1, y: 2 },
  });
});

test("a heading stays if it may speak of the next item too, and so does an item that was commented out", () => {
  const text = "doors:\n  # The cellars.\n  - [a, b]\n  - [b, c]\n  # - [c, d]\n  - [d, e]\n";
  expect(edited(["doors", 0], undefined, text)).toBe(text.replace("  - [a, b]\n", ""));
  expect(edited(["doors", 2], undefined, text)).toBe(text.replace("  - [d, e]\n", ""));
});

test("a door that becomes a bare pair keeps the comment on its first line", () => {
  const text = "doors:\n  - between: [a, b] # the main way\n    key: k\n";
  expect(edited(["doors", 0], ["a", "b"], text)).toBe("doors:\n  - [a, b] # the main way\n");
});

test("a key is renamed where it stands, and only there", () => {
  const renamed = (text, setting, name, file = "a.yaml") => renameSetting(text, file, setting, name);
  expect(renamed(RECIPE, ["mix", "lab"], "12")).toBe(RECIPE.replace("lab:", '"12":'));
  expect(renamed('{ "a": { "b": 1 } }', ["a", "b"], "c", "a.json")).toBe('{ "a": { "c": 1 } }');
  expect(() => renamed(RECIPE, ["mix", "lab"], "007")).toThrow(/there already/);
  for (const builder of [0, 1]) {
    const { builders } = readSettings(renamed(ANCHORED, ["builders", builder, "genes", "turn"], "bend"), "a.yaml");
    expect(builders.map(({ genes }) => genes.bend ?? -genes.turn)).toEqual([-35, -35, -35, -35].with(builder, 35));
  }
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

const COMPACT = `{
  "locks": { "count": 2, "items": ["bomb", "rope"] },
  "sizes": [1, 22],
  "doors": [
    ["a", "b"],
    ["b", "c"]
  ]
}
`;

test.each([
  [["sizes", 1], undefined, "[1, 22]", "[1]"],
  [["locks", "items", 1], undefined, ', "rope"', ""],
  [["locks", "levers"], 1, '"rope"] }', '"rope"], "levers": 1 }'],
  [["doors", 1], undefined, ',\n    ["b", "c"]', ""],
  [["doors", 0], { between: ["a", "b"] }, '["a", "b"]', '{ "between": ["a", "b"] }'],
  [["doors", 2], ["c", "d"], '"c"]', '"c"],\n    ["c", "d"]'],
])("in JSON, %j = %j changes nothing else", (setting, value, before, after) => {
  expect(editSetting(COMPACT, "a.json", setting, value)).toBe(COMPACT.replace(before, after));
});

const BRACKETED = `locks: {
  count: 2, # two, at least
  # About levers.
  levers: 1, # one
  secrets: 2 # hidden
}
doors: [
  [a, b], # first
  [b, c], # second
]
mix: { lab: 1, cell: 2, # small
       hall: 3, # large
       sump: 4 }
`;

test.each([
  [["locks", "count"], undefined, "  count: 2, # two, at least\n", ""],
  [["locks", "secrets"], undefined, ", # one\n  secrets: 2 # hidden", " # one"],
  [["locks", "order"], "open", "2 # hidden", "2, # hidden\n  order: open"],
  [["doors", 1], undefined, "  [b, c], # second\n", ""],
  [["doors", 2], ["c", "d"], "# second", "# second\n  [c, d],"],
  [["mix", "cell"], undefined, " cell: 2,", ""],
  [["mix", "sump"], undefined, ", # large\n       sump: 4", " # large\n       "],
])("between brackets, %j = %j leaves the other comments in place", (setting, value, before, after) => {
  expect(edited(setting, value, BRACKETED)).toBe(BRACKETED.replace(before, after));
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
  ["recipe.yaml", RECIPE],
  ["anchored.yaml", ANCHORED],
  ["bracketed.yaml", BRACKETED],
  ["compact.json", COMPACT],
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
