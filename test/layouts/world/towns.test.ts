import { expect, test } from "vitest";
import { seeds } from "../../support/recipes.ts";
import { areasOf, HAMLETS, HOUSE, nameAt, worldOf, worldRecipe } from "./support.ts";

const withTown = (town, prefabs = {}) => ({
  ...HAMLETS,
  prefabs: { ...HAMLETS.prefabs, ...prefabs },
  towns: { hamlet: { ...HAMLETS.towns.hamlet, ...town } },
});
const results = seeds(8).map((seed) => worldOf(withTown({ fewest: 2, most: 2, names: ["Åsby"] }), seed));
const floors = results.map(({ level }) => level.floors[0]);
const isPaved = (floor, at) => ["road", "bridge", "ramp"].includes(floor.legend[floor.cells[at]].name);
const partsOf = ({ structures }, { id }, ...names) =>
  structures.filter(({ town, prefab }) => town === id && names.includes(prefab));

test("a town has its centre, its counts and a name, and what it is built of stands nowhere else", () => {
  for (const floor of floors) {
    expect(floor.towns.filter(({ name }) => name === "Åsby")).toHaveLength(1);
    expect(new Set(floor.towns.map(({ name }) => name)).size).toBe(2);
    expect(floor.structures.filter(({ town }) => !town)).toEqual([]);
    for (const town of floor.towns) {
      const [centres, halls, buildings, fields] = [["well"], ["hall"], ["hall", "hut"], ["field"]].map(
        (names) => partsOf(floor, town, ...names).length,
      );
      expect([centres, halls, fields]).toEqual([1, 1, 2]);
      expect(buildings >= 8 && buildings <= 10).toBe(true);
    }
  }
});

test("every door opens on a street that leads to the centre, and what may not turn is not turned", () => {
  for (const floor of floors) {
    const streets = areasOf(floor, (at) => isPaved(floor, at)).numbers;
    for (const town of floor.towns) {
      const [well] = partsOf(floor, town, "well");
      const ring = streets[(well.y - 1) * floor.width + well.x];
      expect(ring).toBeGreaterThan(0);
      for (const { id, prefab, turn } of partsOf(floor, town, "hall", "hut")) {
        const [[x, y]] = floor.doors.find((door) => door.id.startsWith(`${id}/`)).cells;
        const at = y * floor.width + x;
        expect([at - 1, at + 1, at - floor.width, at + floor.width].map((beside) => streets[beside])).toContain(ring);
        if (prefab === "hall") expect([turn, nameAt(floor, x, y + 1)]).toEqual([0, "road"]);
      }
    }
  }
});

test("fields lie farther out than buildings, and roads join the towns", () => {
  let joined = 0;
  for (const floor of floors) {
    for (const town of floor.towns) {
      const distance = ({ x, y, width, height }) => Math.hypot(x + width / 2 - town.x, y + height / 2 - town.y);
      const meanOf = (parts) => parts.reduce((sum, part) => sum + distance(part), 0) / parts.length;
      expect(meanOf(partsOf(floor, town, "field"))).toBeGreaterThan(meanOf(partsOf(floor, town, "hall", "hut")));
    }
    const roads = areasOf(floor, (at) => isPaved(floor, at)).numbers;
    const [a, b] = floor.towns.map((town) => partsOf(floor, town, "well")[0]);
    if (roads[(a.y - 1) * floor.width + a.x] === roads[(b.y - 1) * floor.width + b.x]) joined++;
  }
  expect(joined).toBe(floors.length);
});

test("the log says why a town has no site", () => {
  const { ok, report } = worldOf(withTown({ fewest: 1 }, { hall: { map: HOUSE, slope: "0.9-1" } }));
  expect(ok).toBe(false);
  expect(report.refusals.hamlet.room).toBeGreaterThan(0);
  expect(report.refusals.hall.slope).toBeGreaterThan(0);
  expect(report.findings.find(({ severity }) => severity === "shortfall").setting).toEqual([
    "towns",
    "hamlet",
    "fewest",
  ]);
});

test.each([
  [{ centre: "wel" }, {}, 'did you mean "well"'],
  [{ buildings: { count: 3, from: { hutt: 1 } } }, {}, 'did you mean "hut"'],
  [{ buildings: { count: "3+", from: { hut: 1 } } }, {}, "give an upper end"],
  [{ buildings: { count: 3, from: { hut: { fewest: 4 } } } }, {}, "come to 4, which is more than 3"],
  [{ buildings: { count: 3, from: { hut: { most: 2 } } } }, {}, "come to 2 at most"],
  [{}, { hut: { map: "###" } }, "cannot face a street"],
  [{}, { hut: { map: HOUSE, most: 5 } }, "a most too"],
  [{}, { hamlet: { map: HOUSE } }, "rename one"],
])("%j with %j is refused at load", (town, prefabs, message) => {
  expect(() => worldRecipe(withTown(town, prefabs))).toThrow(message);
});

test("a prefab's most that leaves too few for the towns is refused, and a centre that is switched off is named", () => {
  const capped = (most) => withTown({ fewest: 2, most: 2 }, { hut: { ...HAMLETS.prefabs.hut, most } });
  expect(() => worldRecipe(capped(13))).toThrow(/prefabs.hut.most: .* 2 of "hamlet" would need 14/);
  expect(worldRecipe(capped(14)).doubts).toEqual([]);
  const { doubts } = worldRecipe(withTown({ fewest: 2 }, { well: { ...HAMLETS.prefabs.well, enabled: false } }));
  expect(doubts.map(({ message }) => message)).toContain("hamlet: there will be none, since well is not enabled.");
});
