import { expect, test } from "vitest";
import { defineRecipe } from "../../../src/index.ts";
import { CELL, GATE, HALL, map, STAIRS_DOWN, settingsWith } from "./rooms.ts";

const room = (rules, assemble = {}) => settingsWith(assemble, { odd: { map: CELL, ...rules } });
const drawn = (...rows) => room({ map: map(...rows) });
const branching = (more, templates = {}) => settingsWith({ style: "branching", ...more }, templates);

test.each([
  [room({ allow: { pasage: 1 } }), 'templates.odd.allow: unknown room "pasage"; did you mean "passage"?'],
  [room({ connectors: { north: { deny: ["hal"] } } }), 'templates.odd.connectors.north.deny: unknown room "hal"'],
  [room({ connectors: { east: { tag: "a" } } }), 'unknown connector "east"; the choices are north'],
  [room({ connectors: { inner: { at: [2, 1] } } }), 'the connector "inner" at 2,1 is off the edge'],
  [room({ connectors: { far: { at: [900, 1], width: 1000 } } }), "is off the edge"],
  [room({ count: "<1" }), '"<1" is ambiguous'],
  [
    room({ count: 1, depth: "40+" }),
    '"odd" is required, but no chain of rooms from the start reaches it at a depth of 40+',
  ],
  [room({ count: 1, depth: 2, deny: ["gate"] }), "reaches it at a depth of 2"],
  [room({ count: 1, depth: 0 }), "its depth lets it only start, and it is no possible start"],
  [room({ count: 1, floor: 2 }), "the level has no floor 2"],
  [room({ count: 30 }), "the minimum counts come to 31 rooms (1 gate, 30 odd), above the limit of 30"],
  [room({ count: 1_000_000_000 }), "above the limit"],
  [room({ map: GATE, count: 1, depth: 0 }), '"gate" and "odd" are each required, and each can only be the start'],
  [room({ map: GATE, count: 2, depth: 0 }), "it can only be the start, so there cannot be 2"],
  [room({ map: STAIRS_DOWN, count: 1 }), 'nothing fits the connector "down" of "odd"'],
  [room({ map: undefined }), "this room needs a map or a file"],
  [room({ spawn: { at: [0, 0] } }), "the spawn point at 0,0 is not on the room's floor"],
  [room({ spawn: { facing: "east" } }), "the room has no spawn point"],
  [drawn("#####", "#.+.#", "##+##"), "the connector at 2,1 is off the edge"],
  [drawn("+####", "#...#", "##+##"), "the connector at 0,0 is off the edge"],
  [drawn("++###", "#...#", "#####"), "reaches a corner"],
  [drawn("##+##", "#....", "#####"), "the floor at 4,1 is open to the outside"],
  [drawn("#+###", "#.#.#", "#####"), "the floor at 3,1 cannot be reached"],
  [drawn("#+#+#", "#.#.#", "#####"), 'the connector "north-2" does not lead to the same floor as "north-1"'],
  [drawn("###"), "this room has no floor"],
  [drawn(""), "this room has no floor"],
  [settingsWith({}, { gate: { map: GATE, depth: "2+" } }), "there is no possible start"],
  [settingsWith({}, { "a b": { map: CELL } }), "a name holds only letters"],
  [settingsWith({}, {}, { goal: { template: "hal" } }), 'goal.template: unknown room "hal"; did you mean "hall"?'],
  [settingsWith({}, {}, { size: "4x4" }), '"gate" is larger than the level may be, 4x4'],
  [settingsWith({ rooms: "10+" }), "has no upper end"],
  [settingsWith({ rooms: 1_000_000 }), "the most is 20000"],
  [settingsWith({ rooms: 5, loops: 1 }), "with no cycle under 6 rooms"],
  [settingsWith({ loops: 500 }), "cannot make 500"],
  [settingsWith({ floors: 2 }), "2 floors need a room with stairs"],
  [{ layout: "assemble" }, "there are no rooms to assemble"],
  [
    { layout: "assemble", templates: { gate: { map: GATE, depth: 0 }, hall: { map: HALL, count: "<=3" } } },
    "allow no more than 4",
  ],
  [branching({ path: { ends: ["cel"] } }), 'assemble.path.ends: unknown room "cel"'],
  [
    branching({ path: { length: 4, ends: ["odd"] } }, { odd: { map: CELL, depth: "9+" } }),
    "none of its end rooms allows a depth of 4",
  ],
  [branching({ path: { length: 4 }, branches: { spur: { depth: "9+" } } }), "no room of depth 9+"],
  [branching({ rooms: 10, path: { length: 8 }, branches: { spur: { count: 2, length: 2 } } }), "come to 12 rooms"],
  [
    branching({ path: { rooms: ["hall", "fork"] }, branches: {} }, { odd: { map: CELL, count: 1 } }),
    "neither the path nor any branch",
  ],
])("refusal %#: %s", (settings, message) => {
  expect(() => defineRecipe(settings)).toThrow(message);
});

test.each([
  [
    settingsWith({}, { odd: { map: CELL, allow: ["hall", "fork"] }, hall: { map: HALL, allow: ["passage"] } }),
    "The whitelist is one-sided",
  ],
  [room({ map: HALL, allow: ["odd", "hall"] }), '"odd" allows itself, which has no effect'],
  [room({ map: HALL, connectors: { east: { tag: "red" } } }), 'Nothing fits the connector "east" of "odd"'],
  [room({ depth: "40+" }), '"odd" is never placed'],
  [settingsWith({}, { gate: { map: HALL } }), "No room has a spawn point"],
  [settingsWith({ path: {} }), '"path" has no effect'],
])("doubt %#", (settings, message) => {
  expect(defineRecipe(settings).doubts.map((doubt) => doubt.message)).toEqual([expect.stringContaining(message)]);
});

test("a sound recipe raises no doubt", () => {
  expect(defineRecipe(settingsWith({ loops: 2 })).doubts).toEqual([]);
});
