import fc from "fast-check";
import { expect, test } from "vitest";
import { changeLock, changeSwitch, graphEdits, holdersOf, viewOfGraph } from "../../src/editor/graph-editing.ts";
import { editSetting, nestSetting, readSettings, renameSetting } from "../../src/editor/yaml-edit.ts";
import { defineRecipe } from "../../src/index.ts";

const RECIPE = `layout: assemble
graph: # the keep
  start: gate
  goal: 7
  rooms:
    # The way in.
    gate: {}
    hub: { holds: "rope, lamp" } # busy
    7: {}
    cellar: {}
  doors:
    - [gate, hub] # wide
    # The last stretch.
    - between: [hub, 7]
      secret: true # behind a tapestry
    - [hub, cellar]
templates:
  room: { slide: {}, map: "#############\\n#...........#\\n#...........#\\n#...........#\\n#############" }
`;

const graphIn = (text) => readSettings(text, "a.yaml").graph;
const edited = (how, text = RECIPE) => editSetting(text, "a.yaml", ["graph"], how(graphIn(text)));

test("edits change only their own lines", () => {
  const renamed = renameSetting(RECIPE, "a.yaml", ["graph", "rooms", "hub"], "hall");
  expect(edited(() => graphEdits.renameRoom(graphIn(RECIPE), "hub", "hall"), renamed)).toBe(
    RECIPE.replaceAll("hub", "hall"),
  );
  expect(edited((graph) => graphEdits.removeRoom(graph, "gate"))).toBe(
    RECIPE.replace("start: gate", "start: hub").replace("    gate: {}\n", "").replace("    - [gate, hub] # wide\n", ""),
  );
  const locked = edited((graph) => changeLock(graph, 1, { key: "iron_key" }));
  expect(locked).toBe(
    RECIPE.replace("cellar: {}", "cellar: { holds: [iron_key] }").replace(
      "tapestry\n",
      "tapestry\n      key: iron_key\n",
    ),
  );
  expect(edited((graph) => changeLock(graph, 1, { key: undefined }), locked)).toBe(RECIPE);
  expect(edited((graph) => graphEdits.changeDoor(graph, 0, { oneWay: true }))).toBe(
    RECIPE.replace("[gate, hub]", "{ between: [gate, hub], oneWay: true }"),
  );
});

test("a graph becomes one of several with its comments", () => {
  const [head, body, tail] = RECIPE.split(/(?<=the keep\n)|(?=templates:)/);
  expect(nestSetting(RECIPE, "a.yaml", ["graph"], "main")).toBe(
    `${head}  main:\n${body.replace(/^(?=.)/gm, "  ")}${tail}`,
  );
  const json = nestSetting('{ "graph": { "start": "a" } }', "a.json", ["graph"], "start");
  expect(JSON.parse(json)).toEqual({ graph: { start: { start: "a" } } });
});

test("a key follows its door's name and count, and stays while another door needs it", () => {
  const holders = (graph, item) => holdersOf(viewOfGraph(graph), item).map(({ name }) => name);
  const one = changeLock(graphIn(RECIPE), 1, { key: "seal" });
  expect(holders(changeLock(one, 1, { key: "gem" }), "gem")).toEqual(["cellar"]);
  expect(holders(changeLock(one, 1, { count: 3 }), "seal")).toHaveLength(3);
  expect(holders(changeLock(changeLock(one, 1, { count: 3 }), 1, { count: 2 }), "seal")).toHaveLength(2);
  const two = changeLock(one, 0, { key: "seal" });
  expect(holders(changeLock(two, 1, { key: undefined }), "seal")).toHaveLength(1);
});

test("however rooms are added and doors are locked, the graph stays playable", () => {
  const step = fc.tuple(fc.constantFrom("room", "room", "key", "small", "switch"), fc.nat());
  const check = (steps) => {
    let graph = graphIn(RECIPE);
    for (const [index, [what, pick]] of steps.entries()) {
      const { rooms, doors } = viewOfGraph(graph);
      const door = pick % doors.length;
      if (what === "room") graph = graphEdits.addRoom(graph, `room_${index}`, rooms[pick % rooms.length].name);
      else if (what === "switch") graph = changeSwitch(graph, door, `switch_${index}`);
      else
        graph = changeLock(
          graph,
          door,
          what === "small" ? { key: "small_key", spends: true } : { key: `key_${index}`, spends: false },
        );
    }
    const { rooms, doors } = viewOfGraph(graph);
    // A room holds one switch, so a door may have found no place for its own.
    fc.pre(doors.every((door) => !door.switch || rooms.some((room) => room.switch === door.switch)));
    expect(() => defineRecipe({ ...readSettings(RECIPE, "a.yaml"), graph })).not.toThrow();
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 9, size: "max" }), check), { seed: 1, numRuns: 40 });
});
