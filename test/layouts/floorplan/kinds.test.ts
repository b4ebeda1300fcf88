import { expect, test } from "vitest";
import { noteReader } from "../../../src/content/kind-notes.ts";
import { emptyReport } from "../../../src/core/report.ts";
import { defineRecipe, generate } from "../../../src/index.ts";
import { createFloor, createLevel, createRoom } from "../../../src/level/level.ts";
import { spansOfBox } from "../../../src/level/spans.ts";
import assignKinds from "../../../src/stages/kinds/stage.ts";
import { draftOf } from "../../support/passes.ts";
import { seeds } from "../../support/recipes.ts";
import { bannedNeighbours, shippedKinds } from "./inspect.ts";

/** Runs the stage on a grid of square rooms that share their walls. */
function onGrid(settings, { side = 6, seed = 1, prepare = (_rooms) => {}, notes = [] } = {}) {
  const floor = createFloor({ width: 6 * (side + 1) + 1, height: 6 * (side + 1) + 1 });
  for (let i = 0; i < 36; i++) {
    const box = { x: 1 + (i % 6) * (side + 1), y: 1 + Math.floor(i / 6) * (side + 1), width: side, height: side };
    floor.rooms.push(createRoom(`room-${i}`, spansOfBox(box)));
  }
  prepare(floor.rooms);
  const { kinds } = defineRecipe({ layout: "floorplan", ...settings }).plans;
  const plan = {
    ...kinds,
    notes: notes.map(([note, id]) => [note, kinds.kinds.findIndex((kind) => kind.id === id)]),
  };
  const report = emptyReport();
  assignKinds(draftOf(createLevel([floor])), plan, { seed: String(seed), report });
  return { floor, report, kinds: floor.rooms.map(({ kind }) => kind) };
}

test.each([
  ["the old chapel", "shrine"],
  ["  The Old CHAPELS ", "shrine"],
  ["a store behind the chapel", "store"],
  ["the chapel store", "store"],
  ["Cafétéria", "canteen"],
  ["a cave-in", "collapse"],
  ["the lift hall", "lift_hall"],
  ["a label", undefined],
])("the note %j names %s", (note, kind) => {
  expect(noteReader(Object.entries(shippedKinds).map(([id, { words }]) => [id, words]))(note)).toBe(kind);
});

test("keeps banned kinds apart and leaves no room without a kind", () => {
  for (const seed of seeds(50)) {
    const { floor, kinds, report } = onGrid(
      { mix: { cave: 5, office: 5, kitchen: 2, shrine: 4, cutting_room: 4 } },
      { side: 7, seed },
    );
    expect(bannedNeighbours(floor)).toEqual([]);
    expect(kinds).not.toContain(null);
    expect(report.findings).toEqual([]);
  }
});

test("goes by size, or by the nearest size", () => {
  const mix = { cell: 1, sump: 1, hall: 1 };
  expect([2, 6, 20].map((side) => [...new Set(onGrid({ mix }, { side }).kinds)])).toEqual([
    ["cell"],
    ["sump"],
    ["hall"],
  ]);
  expect(onGrid({ mix }).floor.rooms[0]).toMatchObject({ step: -1, light: 0.3 });
});

test("honours notes, kinds already given, required rooms and counts", () => {
  const prepare = (rooms) => {
    rooms[0].note = "a grotto";
    Object.assign(rooms[9], { kind: "office", name: "Mine", light: 0.1 });
  };
  const settings = {
    mix: { office: 1, cave: 1, tomb: { count: 3 } },
    rooms: [{ note: "the old chapel", name: "St Anne" }],
  };
  const { floor, kinds } = onGrid(settings, { prepare, notes: [["a grotto", "cave"]] });
  expect(floor.rooms[0]).toMatchObject({ kind: "cave", rough: true });
  expect(floor.rooms[9]).toMatchObject({ kind: "office", name: "Mine", light: 0.1 });
  expect(kinds.filter((kind) => kind === "tomb")).toHaveLength(3);
  expect(floor.rooms.filter(({ kind }) => kind === "shrine")).toMatchObject([
    { note: "the old chapel", name: "St Anne" },
  ]);
});

const CROSSING = "###+###\n#.....#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###";
const ASSEMBLED = {
  layout: "assemble",
  assemble: { rooms: 20 },
  templates: {
    crossing: { map: CROSSING },
    court: { map: CROSSING },
    apse: { count: 1, note: "The Old Chapel", map: "##+##\n#...#\n#...#\n#####" },
  },
};

test("an assembled level takes kinds from its templates' notes and the mix, and keeps banned ones apart", () => {
  const recipe = defineRecipe({ ...ASSEMBLED, mix: { bathroom: 5, store: 1 }, rooms: ["the armoury"] });
  for (const seed of seeds(20)) {
    const { ok, level } = generate(recipe, { seed });
    const { rooms } = level.floors[0];
    const apse = rooms.find(({ template }) => template === "apse");
    const joined = level.joins.filter(({ pieces }) => pieces.includes(apse.piece)).flatMap(({ pieces }) => pieces);
    expect(ok).toBe(true);
    expect(apse.kind).toBe("shrine");
    expect(rooms.filter(({ piece }) => joined.includes(piece)).map(({ kind }) => kind)).not.toContain("bathroom");
    expect(new Set(rooms.map(({ kind }) => kind))).toEqual(new Set(["shrine", "armoury", "bathroom", "store"]));
  }
});

test("a required note that names no kind takes one from the mix, and is refused without a mix", () => {
  const settings = { ...ASSEMBLED, rooms: ["the xyzzy"] };
  const { rooms } = generate(defineRecipe({ ...settings, mix: { store: 1 } })).level.floors[0];
  expect(rooms.filter(({ note }) => note === "the xyzzy")).toMatchObject([{ kind: "store" }]);
  expect(() => defineRecipe(settings)).toThrow(/no kind has a word of "the xyzzy"/);
});

test("pre-placed and drawn rooms of a dug level take the kinds of their notes", () => {
  const dig = {
    openings: ["west"],
    builders: [{ type: "tunneler", at: [2, "50%"], facing: "east" }],
    areas: [{ cell: "room", from: [20, 5], to: [25, 10], note: "a dripping grotto" }],
    drawnRooms: [{ at: ["80%", "50%"], note: "a forgotten shrine", map: CROSSING }],
  };
  const recipe = defineRecipe({ layout: "dig", size: "70x50", dig, mix: { store: 1 } });
  for (const seed of seeds(5)) {
    const noted = generate(recipe, { seed }).level.floors[0].rooms.filter(({ note }) => note);
    expect(Object.fromEntries(noted.map(({ note, kind }) => [note, kind]))).toEqual({
      "a dripping grotto": "cave",
      "a forgotten shrine": "shrine",
    });
  }
});
