import { expect, test } from "vitest";
import { stringify } from "yaml";
import { InputError } from "../../../src/core/input-error.ts";
import { streamFor } from "../../../src/core/random.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { recipeFrom } from "../../support/recipes.ts";
import { DESIGN, openDesign } from "./support.ts";

test("a design becomes settings with x east, y south and widths in cells", async () => {
  const { settings, positionOf } = await openDesign(DESIGN);
  expect(settings).toMatchObject({ layout: "dig", size: "90x50", seed: 77 });
  expect(settings.dig.openings).toEqual(["west", "north-east"]);
  expect(settings.dig.areas[1]).toEqual({
    from: [12, 20],
    to: [20, 26],
    cell: "closed",
    guaranteed: true,
    join: false,
  });
  expect(settings.dig.builders).toMatchObject([
    { type: "crawler", at: [12, 20], heading: "none", closed: true },
    { type: "crawler", dormancy: 2, twin: { facing: "west", heading: "south-west" } },
    { type: "tunneler", at: [35, 25], width: 3, genes: { roomRight: 95, roomLeft: 85, join: 90 } },
  ]);
  expect(settings.dig.crawlers.step).toEqual([5, 4]);
  expect(settings.dig.tunnelers).toMatchObject({ maxWidth: "none", lastChance: { genes: { roomLeft: 70, turn: 25 } } });
  expect(positionOf(["dig", "builders", 2, "genes", "join"])).toMatchObject({ file: "design", line: 33 });
});

test("its settings, written as YAML, give the same recipe", async () => {
  const { settings, recipe } = await openDesign(DESIGN);
  expect((await recipeFrom(stringify(settings))).hash).toBe(recipe.hash);
});

test.each([
  ["CRLF and a byte-order mark", `\ufeff${DESIGN.replaceAll("\n", "\r\n")}`],
  ["lower case", DESIGN.toLowerCase()],
  ["tabs and a record over two lines", DESIGN.replaceAll(" ", "\t").replace("PR\t10", "PR\n10")],
  ["a spare value", DESIGN.replace("45 35\n", "45 35 60\n")],
])("%s change nothing", async (_, text) => {
  expect((await openDesign(text)).recipe.hash).toBe((await openDesign(DESIGN)).recipe.hash);
});

test.each([
  ["BT 0 40 60", "BT 0 40 50", /design:11:.*sum to 90/],
  ["U 25 35", "U 25 95", /design:33:.*x 95, y 25 is off the map/],
  ["AT 11 0", "AT 11", /design:16:.*cut off/],
  ["T 10 30", "T 1O 30", /design:23:3.*found "1O"/],
  ["IR_OPEN", "ROOM", /design:5:.*expected a cell/],
  ["ZD 35", "ZX 35", /design:18:1.*"ZX" is not the tag/],
  ["J 5 -1", "J 5 -1\nJ 5 -1", /design:20:.*already on line 19/],
  ["WP2", "WS", /design:31:.*WP2 record must follow/],
  ["D 50 90", "D 50 900000", /design:2:.*8 to 4096/],
  [/E1[\s\S]*/, "", /design:33:.*ends without the records E1/],
])("%s changed to %s is refused at its line", async (from, to, message) => {
  await expect(openDesign(DESIGN.replace(from, to))).rejects.toThrow(message);
});

test("a damaged design is refused with a line, or runs", async () => {
  const rng = streamFor("damage");
  const strays = ["", "0", "1", "-1", "2", "7", "49", "99", "100", "1000", "1e9", "XX", "R", "NO", "0.5", "é"];
  let loaded = 0;
  for (let round = 0; round < 300; round++) {
    const tokens = DESIGN.split(/(\s+)/);
    for (let edits = rng.between(1, 3); edits > 0; edits--) tokens[rng.below(tokens.length) & ~1] = rng.pick(strays);
    const opened = await openDesign(tokens.join(""), { set: ["connect.attempts=2"] }).catch((error) => error);
    if (opened instanceof Error) {
      expect(opened).toBeInstanceOf(InputError);
      expect(opened.problems[0].line).toBeGreaterThan(0);
    } else {
      const errors = generate(opened.recipe).report.findings.filter(({ severity }) => severity === "error");
      expect(errors.filter(({ rule }) => rule !== "sealed")).toEqual([]);
      loaded++;
    }
  }
  expect(loaded).toBeGreaterThan(30);
});
