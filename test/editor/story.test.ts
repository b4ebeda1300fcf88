import { expect, test } from "vitest";
import { beatsOf, partAt, storyOfFloors, storyOfPieces, zoneAt } from "../../src/editor/story/index.ts";
import { isPlainDoor } from "../../src/level/gate-kinds.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { verify } from "../../src/play/index.ts";
import { generate } from "../../src/recipe/generate.ts";
import { EVERY_GATE, hallOfGates } from "../support/gated.ts";

const levelOf = async (name, seed) => generate(await loadRecipe(name), { seed }).level;

test.each([{}, { turned: true, wide: 3 }])("each kind of gate leads from the hall to its closet: %j", (shape) => {
  const story = storyOfFloors(hallOfGates(EVERY_GATE, shape));
  const nameOf = (id) => story.zones.find((zone) => zone.id === id).name;
  const doors = story.ways.filter(({ doors }) => doors.length > 0);
  expect(doors.map(({ from, to }) => [nameOf(from), nameOf(to)])).toEqual(
    EVERY_GATE.map((_, at) => ["Hall", `Closet ${at}`]),
  );
  const [pit] = story.ways.filter(({ gate }) => gate.stairs);
  expect([nameOf(pit.from), nameOf(pit.to), pit.gate.oneWay]).toEqual(["Closet 7", "Hall", true]);
  const openers = doors.map(({ locks }) =>
    story.finds
      .filter(({ lock }) => locks.includes(lock))
      .map(({ type }) => type)
      .join(),
  );
  expect(openers).toEqual(["item", "item", "item,item", "lever", "switch", "switch", "", "", "", "item", "item"]);
});

test("a shortcut leads from the side that opens it, even when that is the far side", () => {
  const story = storyOfFloors(hallOfGates([{ opensFrom: "away" }]));
  expect(story.ways[0].to).toBe(story.zones.find(({ isStart }) => isStart).id);
});

test.each([
  ["temple", ["1", "2", "3"]],
  ["gauntlet", ["1"]],
  ["depths", ["1"]],
])(
  "the story of %s has every gate and room, and a player leaves a zone only by one of its ways",
  async (name, seeds) => {
    for (const seed of seeds) {
      const level = await levelOf(name, seed);
      const story = storyOfFloors(level);
      for (const [floor, { doors }] of level.floors.entries())
        for (const door of doors.filter((each) => !isPlainDoor(each)))
          expect(partAt(story, { floor, x: door.cells[0][0], y: door.cells[0][1] }).doors).toContain(door.id);
      const idsOf = (parts) => parts.flatMap(({ rooms }) => rooms.map(({ id }) => id)).sort();
      expect(idsOf(story.zones)).toEqual(idsOf(level.floors));
      for (const { rooms, id } of story.zones) for (const { at } of rooms) expect(zoneAt(story, at).id).toBe(id);

      const beats = beatsOf(level, story, verify(level).walkthrough);
      const visits = beats.flatMap(({ path }) => path.flatMap((place) => zoneAt(story, place)?.id ?? []));
      const joined = new Set(story.ways.flatMap(({ from, to, gate }) => [from + to, !gate.oneWay && to + from]));
      const isLeap = (to, at) => at > 0 && visits[at - 1] !== to && !joined.has(visits[at - 1] + to);
      expect(visits.filter(isLeap)).toEqual([]);
      expect(story.zones[0]).toMatchObject({ isStart: true, id: visits[0] });
      expect(beats.at(-1)).toMatchObject({
        text: "Reach the goal.",
        part: story.zones.find(({ isGoal }) => isGoal).id,
      });
    }
  },
);

test("a losing order ends at the door that bars the way, with the key spent", () => {
  const small = { key: "small_key", spends: true };
  const level = hallOfGates([small, small]);
  const { findings, losingPlay } = verify(level);
  const beats = beatsOf(
    level,
    storyOfFloors(level),
    losingPlay,
    findings.find(({ order }) => order),
  );
  expect(beats.map(({ text, holds }) => [text, holds.length])).toEqual([
    ["Start here.", 0],
    ["Take small_key in Hall.", 1],
    ["Spend small_key on the door to Closet 1.", 0],
    ["Stuck: the goal is out of reach, since the door to Closet 0 cannot be passed.", 0],
  ]);
});

test("a world's towns and dungeons hang from its open country", async () => {
  const level = await levelOf("valley", "1");
  const { zones, ways } = storyOfFloors(level);
  const named = (type) => zones.filter((zone) => zone.type === type).map(({ name }) => name);
  expect(named("town").sort()).toEqual(level.floors[0].towns.map(({ name }) => name).sort());
  expect([named("ground"), named("dungeon")]).toEqual([["Open country"], ["Crypt"]]);
  expect(zones[0].rooms.map(({ name }) => name)).toContain("Inn");
  expect(ways.map(({ from }) => from)).toEqual(zones.slice(1).map(() => zones[0].id));
});

test("among blocks, an iron door parts a piece and all beyond it from its parent", () => {
  const piece = (id, parent, blocks) => ({ id, template: `pack:rooms/${id}`, parent, blocks });
  const pieces = [
    piece("gate", null),
    piece("store", "gate", [{ key: "k" }]),
    piece("hall", "gate", [{ lock: "k" }]),
    piece("end", "hall"),
  ];
  const joins = pieces.slice(1).map(({ id, parent }) => ({ pieces: [parent, id] }));
  const { zones, ways, finds } = storyOfPieces({ pieces, joins }, () => []);
  expect(zones.map(({ rooms }) => rooms.map(({ name }) => name))).toEqual([
    ["Gate", "Store"],
    ["Hall", "End"],
  ]);
  expect(ways).toMatchObject([{ from: zones[0].id, to: zones[1].id, locks: ["k"] }]);
  expect(finds).toMatchObject([{ lock: "k", zone: zones[0].id, room: "Store" }]);
});
