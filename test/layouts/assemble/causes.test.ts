import { expect, test } from "vitest";
import { defineRecipe, generate } from "../../../src/index.ts";
import { recipeFrom, seeds } from "../../support/recipes.ts";
import { BEND, CELL, FORK, GATE, HALL, LANDING, map, PASSAGE, STAIRS_DOWN, settingsWith } from "./rooms.ts";

const WIDE = map("#++#", "#..#", "#++#");
const gate = { map: GATE, depth: 0 };
const only = (templates, assemble = { rooms: 8 }, rest = {}) => ({ layout: "assemble", assemble, templates, ...rest });
const tagged = (tag) => ({ map: CELL, connectors: { north: { tag } } });
const needed = (rules, more = {}) => settingsWith({}, { odd: { map: CELL, count: 1, ...rules }, ...more });
const branching = (more, templates) =>
  settingsWith({ style: "branching", rooms: undefined, branches: {}, steps: 20_000, ...more }, templates);

test.each([
  [only({ gate, wide: { map: WIDE } }), 'widths 1 and 2 do not match ("gate" to "wide")'],
  [only({ gate: { map: GATE } }), "a room never joins its own copy"],
  [only({ gate }), 'the depth of "gate" lets it only start'],
  [only({ gate, hall: { map: HALL, count: "<=3" } }), "the greatest counts come to the start and 3 hall"],
  [only({ gate, odd: tagged("red") }), 'the tag "red" joins only another with that tag'],
  [only({ gate: { ...gate, deny: ["hall"] }, hall: { map: HALL } }), '"gate" denies "hall"'],
  [only({ gate, hall: { map: HALL, allow: ["cell"] }, cell: { map: WIDE } }), '"hall" allows only "cell"'],
  [only({ gate: { map: map("###", "#@#", "###") }, hall: { map: HALL } }), "has no connector"],
  // These two fit each other, so neither has a connector that nothing fits.
  [needed({ map: WIDE }, { twin: { map: WIDE } }), "reaches it: widths 1 and 2 do not match"],
  [
    needed(
      { ...tagged("red"), allow: ["blue"] },
      { blue: { map: PASSAGE, connectors: { north: { tag: "blue" }, south: { tag: "blue" } } } },
    ),
    'the tag "red"',
  ],
  [needed({ depth: "40+" }), "the level has at most 30 rooms"],
  [needed({ depth: 5, allow: ["gate"] }), "the rooms that take it would put it at 2"],
  [needed({ map: STAIRS_DOWN }), "a way down joins only a way up"],
  [settingsWith({ floors: 2 }), "no room has stairs"],
  [
    settingsWith({ floors: 2 }, { odd: { ...tagged("red"), map: STAIRS_DOWN } }),
    'none can be attached: a connector with the tag "red"',
  ],
  [settingsWith({ loops: 500 }), "the joins take 1058 connectors, and no room has more than 4"],
  [settingsWith({}, {}, { size: "4x4" }), "4x4: it is 5x5"],
  [branching({ path: { length: 4, ends: ["odd"] } }, { odd: { map: CELL, depth: "9+" } }), '"odd" needs 9+'],
  [
    branching({ rooms: 10, path: { length: 8 }, branches: { spur: { count: 2, length: 2 } } }),
    "(8 for main, 4 for spur)",
  ],
])("check gives the cause %#: $1", (settings, cause) => {
  expect(() => defineRecipe(settings)).toThrow(cause);
});

const steps = 20_000;
test.each([
  ["rooms", only({ gate, cell: { map: CELL } }, { rooms: 8, steps }), "Dead ends closed every way"],
  [
    "rooms",
    settingsWith({ rooms: 30, steps }, {}, { size: "12x12" }),
    "would pass the bounds of the level, at most 12x12",
  ],
  [
    "rooms",
    only({ gate, hall: { map: HALL, count: "<=3" }, cell: { map: CELL, weight: 0 } }, { rooms: 8, steps }),
    '"cell" has a weight of 0',
  ],
  ["rooms", only({ gate, hall: { map: HALL } }, { rooms: 8, steps }), '"hall", which does not join its own copy'],
  [
    "loops",
    only({ gate, a: { map: PASSAGE }, b: { map: PASSAGE } }, { rooms: 12, loops: 1, steps }),
    "fitted between two open connectors",
  ],
  [
    "loops",
    branching({ loops: 1, rooms: 12, path: { length: 12, straightness: 0 } }),
    "would have shortened the main path",
  ],
  [
    "floors",
    settingsWith({ floors: 3, stairs: "down", steps }, { down: { map: STAIRS_DOWN, count: 1 }, up: { map: LANDING } }),
    'The count allows no more of "down"',
  ],
  ["path", branching({ path: { length: 6, rooms: ["hall"], ends: ["cell"] } }), "a room never joins its own copy"],
  [
    "path",
    branching({ path: { length: 6, rooms: ["odd"] } }, { odd: { map: FORK, count: "<=2" } }),
    "must pass through 4 rooms",
  ],
  [
    "branches",
    branching({ path: { length: 3, rooms: ["passage"], ends: ["cell"] }, branches: { spur: { depth: 2 } } }),
    "at a depth of 2 has a connector left",
  ],
  [
    "required",
    only(
      {
        gate: { ...gate, connectors: { north: { required: true, allow: ["bend"] } } },
        bend: { map: BEND, depth: "3+" },
        hall: { map: HALL },
      },
      { rooms: 3, steps },
    ),
    '"bend" needs a depth of 3+',
  ],
])("a shortfall of %s gives the cause %#", (rule, settings, cause) => {
  const { findings } = generate(defineRecipe(settings)).report;
  expect(findings.find((finding) => finding.rule === rule).message).toContain(cause);
});

test("a message about drawn rooms says nothing of Minecraft", async () => {
  const { doubts } = await recipeFrom('extends: crypt\ntemplates: { odd: { map: "#+++++#\\n#.....#\\n#######" } }');
  const messages = doubts.map(({ message }) => message).join(" ");
  expect(messages).toMatch(/Nothing fits.*widths \d and 5 do not match/);
  expect(messages).not.toMatch(/jigsaw|pool|pack/i);
});

test("no loop shortens the main path", () => {
  const recipe = defineRecipe(
    settingsWith({ style: "branching", rooms: "24-30", loops: 2, path: { length: 9, straightness: 0 } }),
  );
  for (const seed of seeds(40)) {
    const { pieces, joins } = generate(recipe, { seed }).level;
    expect(joins).toHaveLength(pieces.length + 1);
    const depthById = new Map([[pieces[0].id, 1]]);
    for (const [id, depth] of depthById)
      for (const next of joins.flatMap((join) => (join.pieces.includes(id) ? join.pieces : [])))
        if (!depthById.has(next)) depthById.set(next, depth + 1);
    const main = pieces.filter(({ branch }) => branch === "main");
    expect(main.map(({ id }) => depthById.get(id))).toEqual(seeds(9));
  }
});
