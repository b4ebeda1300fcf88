import { describe, expect, it } from "vitest";
import { replay } from "../../../src/core/trace.ts";
import { Distances } from "../../../src/grid/distances.ts";
import { Regions } from "../../../src/grid/regions.ts";
import { defineRecipe, generate } from "../../../src/index.ts";
import { blocksSight } from "../../../src/level/cells.ts";
import { walkableCells } from "../../../src/level/standing-room.ts";
import { buildMesh, groundAt } from "../../../src/mesh/index.ts";
import { loadRecipe } from "../../../src/node/index.ts";

const TERRAIN = ["water", "shallows", "chasm", "lava", "bridge"];
const ALL = { water: 0.1, streams: 0.03, chasm: 0.05, lava: 0.04 };
const HALL = ["#".repeat(44), ...Array(22).fill(`#${".".repeat(42)}#`), "#".repeat(44)].join("\n");

const nameAt = ({ legend, cells, width }, x, y) => legend[cells[y * width + x]].name;
const count = ({ legend, cells }, ...names) => cells.filter((cell) => names.includes(legend[cell].name)).length;
const levelsOf = (settings, seeds = 8) => {
  const recipe = defineRecipe(settings);
  return Array.from({ length: seeds }, (_, seed) => generate(recipe, { seed }).level);
};

function betweenDoors(floor) {
  const ground = walkableCells(floor);
  for (const { cells } of floor.doors) for (const [x, y] of cells) ground.remove(x, y);
  return new Regions(ground);
}

describe("terrain", () => {
  it.each([
    { extends: "caverns" },
    { extends: "keep" },
    { extends: "offices" },
    { layout: "drawn", drawn: { map: HALL }, goal: "farthest", populate: {} },
  ])("is laid on %j, replays, and has nothing on it", (base) => {
    const recipe = defineRecipe({ ...base, terrain: ALL });
    for (let seed = 0; seed < 5; seed++) {
      const events = [];
      const { level } = generate(recipe, { seed, trace: (event) => events.push(event) });
      const [floor] = level.floors;
      for (const name of ["water", "chasm", "lava"]) expect(count(floor, name)).toBeGreaterThan(0);
      expect(Buffer.from(replay(events)[0].cells).equals(floor.cells)).toBe(true);
      const stoodOn = [...floor.things, level.start, level.goal].map(({ x, y }) => nameAt(floor, x, y));
      expect(stoodOn.filter((name) => TERRAIN.includes(name))).toEqual([]);
      expect(floor.legend.filter((type) => TERRAIN.includes(type.name) && blocksSight(type))).toEqual([]);
    }
  });

  it.each([
    { layout: "cave", size: "60x40" },
    { layout: "floorplan", size: "60x40" },
  ])("neither parts nor joins the ground between doors on %j, even at the largest shares", (base) => {
    const dry = levelsOf(base, 20);
    const terrain = { water: 0.25, streams: 0.1, chasm: 0.15, lava: 0.1, bridgeSaves: 4 };
    const recipe = defineRecipe({ ...base, terrain });
    for (const [seed, { floors }] of dry.entries()) {
      const events = [];
      const { level } = generate(recipe, { seed, trace: (event) => events.push(event) });
      const [before, after] = [floors[0], level.floors[0]].map(betweenDoors);
      const pairs = new Set();
      after.open.forEach((x, y) => {
        if (before.open.has(x, y)) pairs.add(`${before.at(x, y)} ${after.at(x, y)}`);
      });
      expect([after.count, pairs.size]).toEqual([before.count, before.count]);
      expect(events.filter(({ builder }) => builder === "connect")).toEqual([]);
    }
  });

  it.each([0.05, 0.3])("covers %d of the open ground", (water) => {
    for (const { floors } of levelsOf({ layout: "cave", terrain: { water } })) {
      const [floor] = floors;
      const share = count(floor, "water", "shallows", "bridge") / (floor.cells.length - count(floor, "wall"));
      expect(Math.abs(share / water - 1)).toBeLessThan(0.25);
    }
  });

  it("builds more bridges, and shortens the walks, when they need save less", () => {
    const [few, many] = [200, 6].map((bridgeSaves) =>
      levelsOf({ layout: "cave", terrain: { chasm: 0.2, bridgeSaves } }),
    );
    const total = (levels, measure) => levels.reduce((sum, level) => sum + measure(level.floors[0], level), 0);
    const bridges = (floor) => count(floor, "bridge");
    const walk = (floor, { start }) => new Distances(walkableCells(floor), [start]).farthest;
    expect(total(many, bridges)).toBeGreaterThan(total(few, bridges));
    expect(total(many, walk)).toBeLessThan(total(few, walk));
  });

  it("leaves drawn rooms alone, and says that it found no ground", async () => {
    const [dry, wet] = await Promise.all(
      [[], ["terrain.water=0.1"]].map(async (set) => generate(await loadRecipe("crypt", { set }))),
    );
    expect(wet.level.floors[0].cells).toEqual(dry.level.floors[0].cells);
    expect(wet.report.findings).toContainEqual(
      expect.objectContaining({ severity: "shortfall", setting: ["terrain", "water"] }),
    );
  });

  it("lays a game's own, which stands in for what it is like", () => {
    const own = {
      acid: { share: 0.1, like: "lava" },
      reeds: { share: 0.05, like: "shallows", blocksSight: true, symbol: '"' },
    };
    const [level] = levelsOf({ layout: "cave", terrain: { own } }, 1);
    const [floor] = level.floors;
    expect(floor.legend).toContainEqual({ symbol: "a", name: "acid", walkable: false, blocksSight: false });
    expect(floor.legend).toContainEqual({ symbol: '"', name: "reeds", walkable: true, blocksSight: true });
    expect(count(floor, "acid")).toBeGreaterThan(count(floor, "reeds"));
    expect(level.standIns.cells.acid).toEqual(["lava"]);
  });

  it("sinks in 3D by what it is, and a bridge is level with the floor", () => {
    const [level] = levelsOf({ layout: "cave", terrain: { ...ALL, bridgeSaves: 4 } }, 1);
    const [floor] = level.floors;
    const mesh = buildMesh(level);
    const heights = ["floor", "bridge", "shallows", "water", "lava", "chasm"].map((name) => {
      const cell = floor.cells.findIndex((type) => floor.legend[type].name === name);
      return Math.round(100 * groundAt(mesh, (cell % floor.width) + 0.5, Math.floor(cell / floor.width) + 0.5));
    });
    expect(heights).toEqual([0, 0, -10, -25, -40, -600]);
    expect(mesh.dressing.filter(({ model }) => model === "bridge_span")).toHaveLength(count(floor, "bridge"));
  });

  it.each([
    [{ terrain: { water: 0.7, lava: 0.5 } }, /add up to 1\.2/],
    [{ terrain: { water: 10 } }, /terrain\.water/],
    [{ layout: "world", terrain: { water: 0.1 } }, /outdoors/],
    [{ terrain: { own: { water: { share: 0.1 } } } }, /"water" is built in/],
    [{ terrain: { own: { tar: { share: 0.1, symbol: "#" } } } }, /already stands for/],
  ])("refuses %j", (settings, message) => {
    expect(() => defineRecipe({ layout: "cave", ...settings })).toThrow(message);
  });
});
