import { expect, test } from "vitest";
import { streamFor } from "../../src/core/random.ts";
import { glbIo } from "../../src/formats/glb/copy-model.ts";
import { levelText } from "../../src/formats/text/write.ts";
import { generate } from "../../src/index.ts";
import { verify } from "../../src/play/index.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { verifyExported } from "../../src/project/read-back/verify-exported.ts";
import { EVERY_GATE, hallOfGates } from "../support/gated.ts";
import { contentsOf } from "../support/maps.ts";
import { memoryFiles, recipeFrom, seeds } from "../support/recipes.ts";

const FORMATS = ["map.tmx", "map.tmj", "map.ldtk"];
const byId = (a, b) => a.id.localeCompare(b.id);
const partsOf = ({ floors, links, losable }) => ({
  links,
  losable,
  floors: floors.map(({ doors, things, rooms }) => ({ doors, rooms, things: things.toSorted(byId) })),
});
const verdictOf = ({ ok, findings }) => [ok, findings.map(({ rule, message }) => `${rule}: ${message}`)];

async function readBack(level, path, edit = (text) => text) {
  const files = contentsOf(await exportLevel(level, path));
  const first = Object.keys(files).find((name) => name.endsWith(path.slice(3)));
  return verifyExported(first, memoryFiles({ ...files, [first]: edit(new TextDecoder().decode(files[first])) }));
}

test("random gates come back from every map with the same verdict, whatever it is", async () => {
  const rules = new Set();
  for (const seed of seeds(24)) {
    const random = streamFor(String(seed), "gates");
    const gates = Array.from({ length: 7 }, () => ({
      ...random.pick(EVERY_GATE),
      ...(seed % 2 && random.pick(EVERY_GATE)),
    }));
    const level = hallOfGates(gates, { turned: seed % 4 < 2, wide: 1 + (seed % 5 === 0) });
    if (seed % 6 === 0) level.links = [];
    if (seed % 12 === 0) level.losable = true;
    const back = await readBack(level, FORMATS[seed % 3]);
    expect(partsOf(back.level)).toEqual(partsOf(level));
    expect(verdictOf(back)).toEqual(verdictOf(verify(level)));
    for (const { rule } of back.findings) rules.add(rule);
    if (back.ok) rules.add("playable");
  }
  expect([...rules]).toEqual(expect.arrayContaining(["playable", "stuck"]));
});

test.each(FORMATS)("a generated level with every gate comes back from %s", async (path) => {
  const locks =
    "{ count: 1, smallKeys: 2, items: [bomb], levers: 1, switches: 1, shortcuts: 1, oneWays: 1, secrets: 2 }";
  const { level } = generate(await recipeFrom(`{ extends: offices, locks: ${locks} }`), { seed: path });
  const back = await readBack(level, path);
  expect(partsOf(back.level)).toEqual(partsOf(level));
  expect(verdictOf(back)).toEqual(verdictOf(verify(level)));
});

test.each([
  ['name="key" value="hookshot"/>', 'name="key" value="small_key"/><property name="Spends" value="true"/>', "stuck"],
  ['name="oneWay" type="bool" value="true"', 'name="oneWay" type="bool" value="false"', undefined],
  ['name="opensFrom" value="south"', 'name="opensFrom" value="north"', expect.any(String)],
  ['name="count" type="int" value="2"', 'name="count" type="int" value="3"', expect.any(String)],
])("an edit to a gate decides the verdict: %s", async (before, after, rule) => {
  const level = hallOfGates();
  level.floors[0].things.find(({ id }) => id === "chest-1").contents = rule === "stuck" ? [] : ["rope"];
  expect(verify(level).ok).toBe(true);
  const back = await readBack(level, "map.tmx", (text) => text.replace(before, after));
  const errors = back.findings.filter(({ severity }) => severity === "error").map((each) => each.rule);
  if (rule) expect(errors).toContainEqual(rule);
  else expect([errors, back.level.links[0].oneWay]).toEqual([[], undefined]);
});

test("a gate that cannot be read is refused, with its object", async () => {
  const edit = (text) => text.replace('name="oneWay" value="north"', 'name="oneWay" value="up"');
  await expect(readBack(hallOfGates(), "map.tmx", edit)).rejects.toThrow(/\(door-7\): oneWay: /);
});

test("a tabletop has a secret door as wall, and lists what it has no word for", async () => {
  const level = hallOfGates();
  const [{ bytes }] = await exportLevel(level, "map.uvtt", { picture: { scale: 4 } });
  const { portals, line_of_sight, undercroft } = JSON.parse(new TextDecoder().decode(bytes));
  expect(portals.map(({ position }) => position.x)).toEqual([2, 6, 10, 14, 18, 22, 26, 30, 38, 42].map((x) => x + 0.5));
  expect(line_of_sight.slice(-2)).toEqual([4, 5].map((y) => [34, 35].map((x) => ({ x, y }))));
  expect(undercroft).toMatchObject({ gates: level.floors[0].doors, links: level.links });
  expect(undercroft.things).toHaveLength(8);
});

test("text shows each gate, and lists what it asks", () => {
  const text = levelText(hallOfGates());
  expect(text).toContain("##x###X###X###X###H###_###B###↑###S###X###X##");
  expect(text).toMatch(/door-2 at 10,4: needs 2 gem\n.*flips crystal\npit at 29,1: drops to 29,9\n$/s);
});

test("a scene has every gate's fields, and a look of its own for each", async () => {
  const level = hallOfGates();
  const [{ bytes }] = await exportLevel(level, "map.glb");
  const root = (await glbIo().readBinary(bytes)).getRoot();
  const nodeOf = (id) => root.listNodes().find((node) => node.getExtras().id === id);
  const { doors, things } = level.floors[0];
  for (const each of [...doors, ...things]) expect(nodeOf(each.id).getExtras()).toMatchObject(each);
  expect(root.getDefaultScene().getExtras().links).toEqual(level.links);
  const lookOf = ({ id }) =>
    nodeOf(id)
      .listChildren()
      .map((child) => child.getMesh().getName())
      .join();
  // The two doors of the switch are alike but for their state.
  expect(new Set(doors.map(lookOf)).size).toBe(doors.length - 1);
});
