// Gates, things, legends and sliding stretches, in text maps and in drawings.
import { describe, expect, test } from "vitest";
import { countPlaced } from "../../src/editor/editing.ts";
import { generate } from "../../src/recipe/generate.ts";
import { propertyXml } from "../support/maps.ts";
import { cell, objectXml, project, SHEET, TOMB, tiledRoom } from "./project.ts";

const ROWS = ["###+###", "#.....#", "#######", "#.....#", "#######"];
const SOURCES = { text: `map: ${JSON.stringify(ROWS.join("\n"))}`, drawing: "file: den.tmx" };
const DRAWN = tiledRoom(ROWS, "<!-- mine -->");
const GATES = [
  { key: "gem", spends: true },
  { switch: "crystal", openWhen: "off" },
  { opensFrom: "north" },
  { oneWay: "south", secret: true },
];

describe.each(Object.keys(SOURCES))("in a %s", (source) => {
  const files = { ...SHEET, "den.tmx": DRAWN };
  const withRoom = () => project(`${TOMB}  den:\n    count: 1\n    turn: false\n    ${SOURCES[source]}\n`, files);
  const withVault = () =>
    project(`layout: cave\nsize: 40x30\nvaults:\n  from:\n    den: { turn: false, ${SOURCES[source]} }\n`, files);
  const markAt = async (den, x, y) => (await den.room("den")).marks.find((mark) => mark.x === x && mark.y === y);

  test.each([withRoom, withVault])(
    "a door, its gate and its lever reach the level, and come out again",
    async (make) => {
      const den = make();
      const before = await den.room("den");
      await den.edit("den", { do: "add door", box: cell(3, 2) });
      await den.edit("den", {
        do: "change mark",
        mark: (await markAt(den, 3, 2)).id,
        changes: { door: { key: "winch" } },
      });
      await den.edit("den", { do: "add thing", box: cell(1, 1), thing: "lever" });
      await den.edit("den", { do: "add thing", box: cell(1, 3), thing: "chest" });
      await den.edit("den", {
        do: "change mark",
        mark: (await markAt(den, 1, 3)).id,
        changes: { contents: ["a", "b"], tier: 3 },
      });
      const { ok, level, report } = generate(await den.load(), { seed: 1 });
      expect(ok).toBe(true);
      expect(countPlaced(await den.room("den"), level, report)).toBe(1);
      expect(level.floors[0].doors.filter(({ key }) => key)).toMatchObject([{ key: "winch" }]);
      expect(level.floors[0].things).toEqual([
        expect.objectContaining({ type: "lever", contents: ["winch"] }),
        expect.objectContaining({ type: "chest", contents: ["a", "b"], tier: 3 }),
      ]);
      for (const at of [
        [1, 3],
        [1, 1],
        [3, 2],
      ])
        await den.edit("den", { do: "remove mark", mark: (await markAt(den, ...at)).id });
      expect(await den.room("den")).toMatchObject({ marks: before.marks, legend: [] });
      expect(den.text("den.tmx")).toContain("<!-- mine -->");
    },
  );

  test.each(GATES)("%j is read back from a door and from a connector, and cleared", async (gate) => {
    const den = withRoom();
    await den.edit("den", { do: "add door", box: cell(3, 2) });
    const mark = (await markAt(den, 3, 2)).id;
    const none = Object.fromEntries(Object.keys(gate).map((key) => [key, undefined]));
    for (const [changes, wanted] of [
      [gate, gate],
      [none, {}],
    ]) {
      await den.edit("den", { do: "change mark", mark, changes: { door: changes } });
      await den.edit("den", { do: "change gate", connector: "north", changes });
      const { marks, connectors, problems } = await den.room("den");
      expect([marks[0].meaning.door, connectors[0].gate, problems]).toEqual([wanted, wanted, []]);
    }
  });

  test("a door is cut only in the stretch that is marked, which a click takes away", async () => {
    const den = withRoom();
    await den.edit("den", { do: "add door", box: cell(3, 2) });
    await expect(den.edit("den", { do: "toggle stretch", box: cell(2, 1, 0, 3) })).rejects.toThrow("No door 1 wide");
    await den.edit("den", { do: "toggle stretch", box: cell(1, 4, 0, 3) });
    await den.edit("den", { do: "set", slide: true, key: "width", value: 2 });
    expect((await den.room("den")).slide.stretches).toMatchObject([{ x: 1, y: 4, width: 3, door: 2 }]);
    await den.load();
    await den.edit("den", { do: "toggle stretch", box: cell(2, 4) });
    expect(den.yaml().templates.den.slide).toBeUndefined();
  });

  test("a mark that would make no sense is refused", async () => {
    const den = withRoom();
    await expect(den.edit("den", { do: "add door", box: cell(0, 1) })).rejects.toThrow("is a connector");
    await expect(den.edit("den", { do: "add thing", box: cell(1, 2), thing: "chest" })).rejects.toThrow("floor");
    await expect(den.edit("den", { do: "change gate", connector: "north", changes: { count: 2 } })).rejects.toThrow(
      "key",
    );
  });
});

test("an empty slide outlasts other edits, and a stretch moves with its wall", async () => {
  const tomb = project(TOMB);
  await tomb.edit("hall", { do: "set sliding", on: true });
  await tomb.edit("hall", { do: "set", key: "weight", value: 2 });
  expect(tomb.yaml().templates.hall.slide).toEqual({});
  await tomb.edit("hall", { do: "toggle stretch", box: cell(1, 0, 0, 3) });
  await tomb.edit("hall", { do: "paint", box: cell(-1, 2, 0, 2), brush: "floor" });
  expect(tomb.yaml().templates.hall.slide).toEqual({ along: [{ from: [3, 0], to: [5, 0] }] });
});

test("a pasted gate turns with its connector", async () => {
  const tomb = project(TOMB);
  await tomb.edit("hall", { do: "change gate", connector: "north", changes: { oneWay: "north" } });
  const [copied] = (await tomb.room("hall")).connectors;
  await tomb.edit("hall", { do: "paste connector", copied, at: cell(0, 1) });
  expect(tomb.yaml().templates.hall.connectors.west.oneWay).toBe("west");
});

test("a gate that is drawn on a connector is cleared in the map, and a pit finds its landing", async () => {
  const objects = `<objectgroup>${objectXml(1, "connector", 3, 0, propertyXml("Key", "string", "gem"))}</objectgroup>`;
  const den = project(`${TOMB}  den: { file: den.tmx, decorative: true }\n`, {
    ...SHEET,
    "den.tmx": tiledRoom(ROWS, objects),
  });
  await den.edit("den", { do: "change gate", connector: "north", changes: { key: undefined } });
  expect(den.text("den.tmx")).not.toContain("gem");
  await den.edit("den", { do: "add thing", box: cell(1, 1), thing: "pit" });
  await den.edit("den", { do: "add thing", box: cell(5, 1), thing: "landing" });
  expect((await den.room("den")).marks.map(({ meaning }) => meaning.name)).toEqual(["drop-1", "drop-1"]);
});

test("things alike share a character until one is changed, and a legend is painted, renamed and removed", async () => {
  const cave = project("layout: cave # wet\nsize: 40x30\n");
  const edit = (change) => cave.edit("pool", change);
  await cave.add("pool", { width: 3, height: 2 });
  await edit({ do: "add thing", box: cell(1, 1, 0, 3), thing: "chest" });
  await edit({ do: "change mark", mark: "2,1", changes: { tier: 2 } });
  await edit({ do: "add symbol", meaning: { cell: "water" } });
  await edit({ do: "paint symbol", symbol: "~", box: cell(4, 2) });
  await expect(edit({ do: "rename symbol", symbol: "~", to: "#" })).rejects.toThrow("already");
  await edit({ do: "rename symbol", symbol: "~", to: "🌊" });
  expect(cave.yaml().vaults.from.pool).toEqual({
    map: "#####\n#$A$##\n#...🌊#\n##+###\n",
    legend: { $: { thing: "chest" }, A: { thing: "chest", tier: 2 }, "🌊": { cell: "water" } },
  });
  expect(generate(await cave.load(), { seed: 1 }).ok).toBe(true);
  await edit({ do: "remove symbol", symbol: "$" });
  expect((await cave.room("pool")).rows[1]).toBe("#.A.##");
  await edit({ do: "remove room" });
  expect(cave.text()).toBe("layout: cave # wet\nsize: 40x30\n");
});

test("a stretch takes the place of a slide object that covers it, and keeps its rules", async () => {
  const whole = `<objectgroup><object id="1" type="slide" x="0" y="0" width="56" height="40">${propertyXml("width", "int", 2)}</object></objectgroup>`;
  const den = project(`${TOMB}  den: { file: den.tmx, decorative: true }\n`, {
    ...SHEET,
    "den.tmx": tiledRoom(["#######", "#.....#", "#######"], whole),
  });
  await den.edit("den", { do: "toggle stretch", box: cell(1, 0, 0, 3) });
  expect((await den.room("den")).slide).toMatchObject({ width: 2, stretches: [{ x: 1, y: 0, width: 3 }] });
});
