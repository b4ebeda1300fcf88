import { describe, expect, it } from "vitest";
import { readTextMap } from "../../src/drawing/text-map.ts";
import { paintRows, rowsOf } from "../../src/editor/rooms/text-rows.ts";
import { defineRecipe, generate, replay, toLevelFile } from "../../src/index.ts";
import { recipeFrom, seeds } from "../support/recipes.ts";

const legend = {
  "~": { cell: "lava" },
  H: { cell: "bridge" },
  $: { thing: "chest", tier: 2, name: "Coffer", contents: ["gem"], properties: { cursed: true } },
  S: { door: { secret: true } },
  "?": { oneOf: [{ thing: "monster", variant: "rat" }, { cell: "wall" }, { cell: "shallows" }] },
};
const map = "###+###\n#?...?#\n#~~H~~#\n#.....#\n###S###\n#..$..#\n#######";
const room = { map, legend };
const RECIPES = {
  drawn: { layout: "drawn", drawn: room },
  dig: { extends: "mines", dig: { drawnRooms: [{ at: ["50%", "50%"], ...room }] } },
  assemble: {
    layout: "assemble",
    assemble: { rooms: 2 },
    templates: { room: { ...room, count: 1 }, end: { map: "#+#\n#@#\n###", count: 1 } },
  },
  world: { layout: "world", size: "96x96", prefabs: { shrine: { ...room, fewest: 1, most: 1 } } },
  vault: { layout: "cave", vaults: { from: { room } } },
};
const countOf = ({ legend, cells }, name) => cells.filter((cell) => legend[cell].name === name).length;

describe("a legend", () => {
  it.each(Object.keys(RECIPES))("gives cells, things, gates and choices to a text map of %s", (name) => {
    const recipe = defineRecipe({ ...RECIPES[name], populate: null, locks: null });
    const rats = seeds(8).map((seed) => {
      const events = [];
      const { level, report } = generate(recipe, { seed, trace: (event) => events.push(event) });
      expect(report.findings.filter(({ severity }) => severity === "error")).toEqual([]);
      const [floor] = level.floors;
      expect(countOf(floor, "lava")).toBe(4);
      expect(floor.doors.filter(({ secret }) => secret)).toHaveLength(1);
      const chests = floor.things.filter(({ name }) => name === "Coffer");
      expect(chests).toMatchObject([{ type: "chest", tier: 2, contents: ["gem"], properties: { cursed: true } }]);
      expect(Object.keys(toLevelFile(level).floors[0])).not.toContain("unsettled");
      if (name !== "world") expect(replay(events)[0].cells).toEqual(floor.cells);
      return floor.things.filter(({ variant }) => variant === "rat").length;
    });
    expect(new Set(rats).size).toBeGreaterThan(1);
  });

  it("draws once for all cells with together, and seals ground that the draw walls in", () => {
    const choice = { oneOf: [{ cell: "wall" }, { thing: "chest" }] };
    const map = "#######\n#@.???#\n#######";
    const chestsBy = (entry, seed) =>
      generate(defineRecipe({ layout: "drawn", drawn: { map, legend: { "?": entry } } }), { seed });
    for (const seed of seeds(12)) {
      expect([0, 3]).toContain(chestsBy({ ...choice, together: true }, seed).level.floors[0].things.length);
      expect(chestsBy(choice, seed).ok).toBe(true);
    }
  });

  it("keeps its characters when a text room is painted on", () => {
    const sketch = readTextMap("###\n#💰#\n#+#", { legend: [{ symbol: "💰", standIn: 1, meanings: [] }] });
    expect(paintRows(rowsOf(sketch), { x: 2, y: 1, width: 1, height: 1 }, ".").rows[1]).toBe("#💰.#");
  });

  it.each([
    ["{ x: { cell: watr } }", /legend.x.cell: .*did you mean "water"/],
    ["{ x: { cell: water, thing: chest } }", /water is not one/],
    ["{ x: { tier: 2 } }", /"tier" describes a thing/],
    ["{ x: { thing: key } }", /a key needs "contents"/],
    ["{ x: { oneOf: [{ weight: 0 }] } }", /weight above 0/],
    ["{ y: {} }", /^recipe.yaml:6:7: drawn.map: row 2, column 3 holds "x"/],
  ])("is refused with its cause: %s", async (written, message) => {
    const yaml = `layout: drawn\ndrawn:\n  legend: ${written}\n  map: |\n    ####\n    #.x#\n    ####\n`;
    await expect(recipeFrom(yaml)).rejects.toThrow(message);
    await expect(recipeFrom(yaml.replaceAll("\n", "\r\n"))).rejects.toThrow(message);
  });
});
