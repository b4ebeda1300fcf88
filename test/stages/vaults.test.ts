import { describe, expect, it } from "vitest";
import { defineRecipe, generate, replay } from "../../src/index.ts";
import { verify } from "../../src/play/index.ts";
import { recipeFrom, seeds } from "../support/recipes.ts";

const HOARD = {
  legend: { $: { thing: "chest" }, "~": { cell: "water" } },
  map: "#######\n#~~$~~#\n#~...~#\n#.....#\n###+###",
};
const STRONGROOM = {
  required: true,
  legend: { L: { door: { key: "iron" } }, $: { thing: "chest", tier: 3 } },
  map: "#####\n#.$.#\n#...#\n##L##",
};
const PASSAGE = { map: " #####\n##...##\n+..O..+\n##...##\n #####" };
const LAYOUTS = [{ layout: "cave" }, { layout: "floorplan" }, { extends: "mines" }, { extends: "keep" }];
const vaultsOf = ({ floors }, floor = 0) => floors[floor].rooms.filter(({ id }) => /vault-\d+$/.test(id));
const faultsOf = ({ findings }) => findings.filter(({ severity }) => severity !== "note");

describe("vaults", () => {
  it.each(LAYOUTS)("are set in whole and joined, under locks and furniture: %j", (layout) => {
    const vaults = { count: "3-4", from: { hoard: HOARD, strongroom: STRONGROOM, passage: PASSAGE } };
    const recipe = defineRecipe({ ...layout, vaults, locks: { count: 2 }, furnish: {}, populate: {} });
    for (const seed of seeds(8)) {
      const events = [];
      const { level, report } = generate(recipe, { seed, trace: (event) => events.push(event) });
      expect(faultsOf(report).filter(({ setting }) => setting?.[0] !== "mix")).toEqual([]);
      const [{ things, doors, cells }] = level.floors;
      const placed = vaultsOf(level);
      expect([3, 4]).toContain(placed.length);
      for (const { id, template, spans } of placed) {
        const area = spans.reduce((sum, [, first, last]) => sum + last - first + 1, 0);
        expect(area).toBe({ hoard: 9, strongroom: 6, passage: 10 }[template]);
        const inside = things.filter(({ room }) => room === id).map(({ type }) => type);
        expect(inside).toEqual(template === "passage" ? [] : ["chest"]);
      }
      const strongrooms = placed.filter(({ template }) => template === "strongroom");
      expect(doors.filter(({ key }) => key === "iron")).toHaveLength(Math.max(1, strongrooms.length));
      expect(things.filter(({ contents }) => contents?.includes("iron"))).toHaveLength(1);
      expect(replay(events)[0].cells).toEqual(cells);
    }
  });

  it("adds no key for a gate whose key is in the vault, and turns a gate with its vault", () => {
    const legend = {
      k: { thing: "key", contents: ["brass"] },
      L: { door: { key: "brass" } },
      v: { door: { oneWay: "south" } },
    };
    const map = "#####\n#...#\n#L#v#\n#..k#\n##+##";
    const recipe = defineRecipe({ layout: "cave", vaults: { from: { cell: { map, legend } } } });
    const ways = seeds(16).map((seed) => {
      const { level } = generate(recipe, { seed });
      expect(level.floors[0].things.map(({ contents }) => contents)).toEqual([["brass"]]);
      expect(verify(level).ok).toBe(true);
      return level.floors[0].doors.find(({ oneWay }) => oneWay).oneWay;
    });
    expect(new Set(ways).size).toBe(4);
  });

  it("follows weights, greatest counts and floors, and can hold the goal", () => {
    const from = {
      common: { ...HOARD, weight: 9 },
      rare: { ...HOARD },
      single: { ...PASSAGE, weight: 100, count: "<=1", floors: "2+" },
      throne: { ...HOARD, weight: 0, floors: 3 },
    };
    const recipe = defineRecipe({
      layout: "cave",
      floors: 3,
      goal: { template: "throne" },
      vaults: { count: 4, from },
    });
    const all = seeds(6).flatMap((seed) => {
      const { level } = generate(recipe, { seed });
      const names = [0, 1, 2].map((floor) => vaultsOf(level, floor).map(({ template }) => template));
      expect(names.map((some) => some.filter((name) => name === "single").length)).toEqual([0, 1, 1]);
      const { spans } = vaultsOf(level, 2).find(({ template }) => template === "throne");
      expect(
        spans.some(([y, first, last]) => y === level.goal.y && first <= level.goal.x && level.goal.x <= last),
      ).toBe(true);
      return names.flat();
    });
    const times = (name) => all.filter((each) => each === name).length;
    expect(times("common")).toBeGreaterThan(3 * times("rare"));
  });

  it("says why a required one is missing", () => {
    const map = ["#".repeat(24), ...Array(12).fill(`#${".".repeat(22)}#`), `##+${"#".repeat(21)}`].join("\n");
    const recipe = defineRecipe({ layout: "cave", size: "32x22", vaults: { from: { hall: { map, count: 2 } } } });
    const { ok, level, report } = generate(recipe);
    expect([ok, verify(level).ok]).toEqual([false, true]);
    expect(faultsOf(report)[0]).toMatchObject({
      subject: "hall",
      message: expect.stringMatching(/missing.*places that were tried/),
    });
    expect(report.refusals.hall.claimed).toBeGreaterThan(0);
  });

  const pool = (rows) =>
    `vaults:\n  from:\n    hoard:\n      map: |\n${rows.map((row) => `        ${row}\n`).join("")}`;
  const WIDE = ["#".repeat(40), `#${".".repeat(38)}#`, `#+${"#".repeat(38)}`];
  it.each([
    [`layout: cave\n${pool(["###", "#?#", "#+#"])}`, /^recipe.yaml:7:10: vaults.from.hoard.map: .*holds "\?".*legend/],
    [`layout: cave\nsize: 30x30\n${pool(WIDE)}`, /^recipe.yaml:6:7: .*40x3, too large for a floor of 30x30/],
    [`layout: cave\n${pool(WIDE)}floors: [{}, { size: 30x30 }]`, /^recipe.yaml:5:7: .*too large.*\(on floor 2\)/],
    [`layout: cave\n${pool(["###", "#.#", "###"])}`, /no way in/],
    [`layout: cave\n${pool(["#####", "#.#.#", "#+###"])}`, /row 2, column 4 cannot be reached/],
    [
      `layout: world\n${pool(["###", "#.#", "#+#"])}`,
      /^recipe.yaml:2:1: vaults: the world layout has no room to carve/,
    ],
    [
      `layout: cave\n${pool(["###", "#.#", "#+#"])}      required: true\n      floors: 2`,
      /required, but its floors are 2/,
    ],
  ])("refuses bad input by its line: %#", async (yaml, message) => {
    await expect(recipeFrom(yaml)).rejects.toThrow(message);
  });
});
