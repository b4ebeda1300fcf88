import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/index.ts";
import { cell, project, TOMB } from "./project.ts";

const paint = (brush, ...box) => ({ do: "paint", brush, box: cell(box[0], box[1], 0, box[2], box[3]) });
const connect = (...patch) => ({ do: "add connector", patch: cell(...patch) });

test("an edit changes its own line and no other, whatever the line ends", async () => {
  for (const written of [TOMB, `\uFEFF${TOMB.replaceAll("\n", "\r\n")}`]) {
    const tomb = project(written);
    await tomb.edit("hall", { do: "set", key: "weight", value: 8 });
    expect(tomb.text()).toBe(written.replace("weight:   3", "weight:   8"));
  }
});

test("painted floor is walled in, also where the map's first row then starts with a space", async () => {
  const tomb = project(TOMB);
  await tomb.edit("gate", paint("floor", 5, -1, 2, 2));
  expect((await tomb.room("gate")).rows).toEqual([
    "    ####",
    "    #..#",
    "###+#..#",
    "#.....##",
    "#..@..# ",
    "####### ",
  ]);
  await tomb.edit("gate", paint("outside", 0, 4, 2, 2));
  expect((await tomb.room("gate")).rows.slice(3)).toEqual(["###...##", "  #@..# ", "  ##### "]);
  await tomb.load();
});

test("rules follow a connector when another takes its name, and go with it", async () => {
  const tomb = project(TOMB);
  await tomb.edit("hall", connect(1, 0));
  expect(tomb.yaml().templates.hall.connectors).toEqual({ "north-2": { deny: ["gate"] } });
  await tomb.edit("hall", { do: "remove connector", connector: "north-1" });
  expect(tomb.yaml().templates.hall.connectors).toEqual({ north: { deny: ["gate"] } });
  await tomb.edit("hall", { do: "remove connector", connector: "north" });
  expect(tomb.yaml().templates.hall.connectors).toBeUndefined();
  await tomb.load();
});

test("a door that leads nowhere for a while keeps its rules, which can be removed", async () => {
  const tomb = project(TOMB);
  await tomb.edit("hall", paint("wall", 5, 1, 1, 1));
  expect((await tomb.room("hall")).strays).toEqual(["north"]);
  await tomb.edit("hall", paint("floor", 5, 1, 1, 1));
  expect(tomb.text()).toBe(TOMB);
  await tomb.edit("hall", paint("wall", 5, 1, 1, 1));
  await tomb.edit("hall", { do: "remove connector", connector: "north" });
  expect(tomb.yaml().templates.hall.connectors).toBeUndefined();
});

test("stated places move with the cells when the map grows up and left", async () => {
  const tomb = project(
    'layout: assemble\ntemplates:\n  a: { map: "#####\\n#...#\\n#####", spawn: { at: [3, 1] }, connectors: { way: { at: [4, 1] } } }\n',
  );
  await tomb.edit("a", paint("floor", -1, 0, 2, 2));
  expect(await tomb.room("a")).toMatchObject({
    problems: [],
    spawn: { x: 5, y: 2 },
    connectors: [{ name: "way", x: 6, y: 2 }],
  });
});

test("a door grows along its wall and shrinks from an end", async () => {
  const tomb = project(TOMB);
  const door = (x, y) => tomb.edit("hall", { do: "toggle door", connector: "north", patch: cell(x, y) });
  await door(3, 0);
  await expect(door(4, 0)).rejects.toThrow("only from an end");
  await expect(door(3, 1)).rejects.toThrow("along its own wall");
  await expect(door(6, 0)).rejects.toThrow("corner");
  await door(5, 0);
  expect((await tomb.room("hall")).connectors[0]).toMatchObject({ x: 3, width: 2, deny: ["gate"] });
});

test.each([
  [connect(2, 1), "on the edge"],
  [connect(-1, 1), "on the edge"],
  [connect(1, 3, 0, 2, 2), "on the edge"],
  [connect(0, 3, 0, 2), "corner"],
  [connect(3, 0), "there already"],
  [{ ...connect(0, 1), stairs: "down" }, "one cell of the floor"],
  [{ do: "set spawn", at: cell(0, 0), facing: "east" }, "floor"],
  [{ do: "set", key: "count", value: "<1" }, "ambiguous"],
  [{ do: "set", key: "weight", value: "lots" }, "expected a number"],
  [{ do: "set", connector: "north", key: "chance", value: 50 }, "the most is 1"],
  [{ do: "remove room" }, "lists of hall"],
  [paint("outside", 0, 0, 9, 9), "nothing of the room"],
])("%j is refused", async (change, message) => {
  await expect(project(TOMB).edit("gate", change)).rejects.toThrow(message);
});

test.each([
  ["", "needs a name"],
  ["great hall", "only letters"],
  ["../up", "only letters"],
  ["HALL", 'named "hall" already'],
  ["__proto__", "cannot be used"],
])("the name %j is refused", async (name, message) => {
  await expect(project(TOMB).add(name, { width: 3, height: 3 })).rejects.toThrow(message);
});

test("names such as constructor, 007 and those with accents are rooms like any other", async () => {
  const tomb = project(TOMB);
  for (const name of ["constructor", "007", "cafe\u0301"]) {
    await tomb.add(name, { width: 3, height: 1 });
    await tomb.edit(name.normalize(), connect(2, 0));
  }
  expect((await tomb.rooms()).map(({ name }) => name)).toEqual([
    "007",
    "café",
    "constructor",
    "gate",
    "hall",
    "passage",
  ]);
  await tomb.load();
});

test("a room is shown with its faults while the recipe is refused", async () => {
  const tomb = project(
    TOMB.replace("#.....#\n      ###+###", "#..+..#\n      #+#+###").replace("weight:   3", "wieght: 3"),
  );
  await expect(tomb.load()).rejects.toThrow();
  const hall = await tomb.room("hall");
  expect(hall.connectors).toHaveLength(5);
  expect(hall.problems).toEqual([expect.stringContaining('"weight"'), expect.stringContaining("off the edge")]);
});

test("over another recipe, only the difference is written", async () => {
  const tomb = project("extends: ./base.yaml\n", { "base.yaml": TOMB });
  await tomb.edit("hall", { do: "set", connector: "north", key: "deny", value: [] });
  await tomb.edit("passage", { do: "remove room" });
  expect(tomb.yaml().templates).toEqual({ hall: { connectors: null }, passage: null });
  await tomb.edit("hall", { do: "set", connector: "north", key: "tag", value: "iron" });
  expect((await tomb.room("hall")).connectors[0]).toMatchObject({ tag: "iron", deny: [] });
  expect(tomb.text("base.yaml")).toBe(TOMB);
});

test("a listed room with no weight keeps its own when another is given one", async () => {
  const tomb = project(TOMB);
  const value = [{ name: "hall" }, { name: "passage", weight: 0 }];
  await tomb.edit("gate", { do: "set", key: "allow", value });
  expect((await tomb.room("gate")).allow).toEqual(value);
});

test("after any edits the comments stand, and a room shows a fault exactly when loading refuses it", async () => {
  const patch = fc
    .tuple(
      fc.integer({ min: -1, max: 7 }),
      fc.integer({ min: -1, max: 4 }),
      fc.constant(0),
      fc.constantFrom(1, 1, 2),
      fc.constantFrom(1, 1, 2),
    )
    .map((each) => cell(...each));
  const connector = fc.constantFrom("north", "north-1", "east", "south", "west");
  const change = fc.oneof(
    fc.record({ do: fc.constant("paint"), box: patch, brush: fc.constantFrom("floor", "wall", "column", "outside") }),
    fc.record({ do: fc.constant("add connector"), patch }),
    fc.record({ do: fc.constant("toggle door"), connector, patch }),
    fc.record({ do: fc.constant("remove connector"), connector }),
    fc.record({ do: fc.constant("set"), connector, key: fc.constant("chance"), value: fc.constant(1) }),
    fc.record({ do: fc.constant("set spawn"), at: patch, facing: fc.constant("west") }),
  );
  const property = fc.asyncProperty(fc.array(change, { minLength: 6, maxLength: 10 }), async (changes) => {
    const tomb = project(TOMB);
    for (const each of changes)
      await tomb.edit("hall", each).catch((error) => expect(error).toBeInstanceOf(InputError));
    const { problems } = await tomb.room("hall");
    const refused = await tomb.load().then(
      () => [],
      (error) => error.problems,
    );
    expect(problems.length > 0).toBe(refused.some(({ setting }) => setting[1] === "hall"));
    for (const comment of ["# My tomb", "# small", "# only one", "# The way on"])
      expect(tomb.text()).toContain(comment);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
