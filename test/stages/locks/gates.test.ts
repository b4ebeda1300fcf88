import { expect, test } from "vitest";
import { streamFor } from "../../../src/core/random.ts";
import { defineRecipe, generate } from "../../../src/index.ts";
import { toLevelFile } from "../../../src/level/file.ts";
import { Game, verify } from "../../../src/play/index.ts";
import { prove } from "../../../src/play/prove.ts";
import { drawn } from "../../play/drawn.ts";
import { seeds } from "../../support/recipes.ts";
import { rotMap } from "../../support/rot-maps.ts";
import { EVERY_GATE, lock, lockedShare, stepsRound, warren } from "./support.ts";

const doorsOf = ({ floors }) => floors.flatMap(({ doors }) => doors);
const thingsOf = ({ floors }) => floors.flatMap(({ things }) => things);
const faultsOf = ({ findings }) => findings.filter(({ severity }) => severity !== "note");
const holders = (level, item) => thingsOf(level).filter(({ contents }) => contents?.includes(item));

function expectWon(level) {
  const game = new Game(level);
  expect(verify(level).walkthrough.every((action) => game.act(action).ok) && game.atGoal).toBe(true);
}

const cave = (seed) => ({ layout: "drawn", drawn: { map: rotMap("joined", seed, 100, 70).text } });

test.each([
  ["offices", "open", () => ({ extends: "offices" })],
  ["offices", "chained", () => ({ extends: "offices" })],
  ["great-halls", "open", () => ({ extends: "great-halls" })],
  ["a cave", "chained", cave],
])("every gate is placed as often as was asked on %s, %s", (_, order, base) => {
  for (const seed of seeds(4)) {
    const locks = { ...EVERY_GATE, order, collect: { sigil: 3 } };
    const { level, report } = generate(defineRecipe({ ...base(seed), locks }), { seed });
    expect(faultsOf(report)).toEqual([]);
    const doors = (test) => doorsOf(level).filter(test);
    expect(doors(({ key, spends }) => key === "small_key" && spends)).toHaveLength(3);
    expect(["small_key", "bomb", "sigil", "lever-1"].map((item) => holders(level, item).length)).toEqual([3, 1, 3, 1]);
    expect(doors(({ key }) => key === "bomb").length).toBeGreaterThan(1);
    expect(new Set(doors(({ key }) => key === "sigil").map(({ count }) => count))).toEqual(new Set([3]));
    expect(new Set(doors((door) => door.switch).map(({ openWhen }) => openWhen))).toEqual(new Set(["on", "off"]));
    expect(doors(({ secret }) => secret)).toHaveLength(2);
    expect(doors(({ oneWay }) => oneWay).length + level.links.filter(({ oneWay }) => oneWay).length).toBe(1);
    const shortcuts = doors(({ opensFrom }) => opensFrom);
    expect([1, 2]).toContain(shortcuts.length);
    for (const door of shortcuts) expect(stepsRound(level, door)).toBeGreaterThanOrEqual(20);
    expectWon(level);

    // With the secret doors walled up, no key is lost and neither is the goal.
    const hidden = level.floors[0].rooms.filter(({ secret }) => secret).map(({ id }) => id);
    expect(hidden.length).toBeGreaterThanOrEqual(2);
    expect(
      thingsOf(level).filter(({ type, room }) => /key|lever|switch|pit/.test(type) && hidden.includes(room)),
    ).toEqual([]);
  }
});

test.each(["open", "chained"])(
  "no order of play loses a warren with gates of its own and any mix of %s gates",
  (order) => {
    let gated = 0;
    for (let seed = 1; seed <= 120; seed++) {
      const rng = streamFor("gated warren", seed);
      const level = warren(rng, rng.pick([1, 1, 2, 3]), rng.between(3, 7), rng.between(3, 5));
      lock(level, {});
      for (let i = rng.below(4); i > 0; i--) {
        const door = rng.pick(doorsOf(level));
        const way = rng.pick(door.cells[0][0] % 4 === 0 ? ["east", "west"] : ["north", "south"]);
        if (!door.oneWay && !door.opensFrom) Object.assign(door, rng.pick([{ oneWay: way }, { opensFrom: way }]));
      }
      if (prove(level).length > 0) continue;
      const before = doorsOf(level)
        .filter(({ oneWay, opensFrom }) => oneWay || opensFrom)
        .map((door) => [door, { ...door }]);
      const words = ["count", "smallKeys", "levers", "switches", "shortcuts", "oneWays", "secrets"];
      const counts = Object.fromEntries(words.map((word) => [word, rng.below(3)]));
      lock(level, { ...counts, order, items: rng.pick([[], ["bomb"]]) }, { seed: `${seed}` });
      expect(prove(level), `seed ${seed}`).toEqual([]);
      for (const [door, was] of before) expect(door).toEqual(was);
      gated += before.length;
    }
    expect(gated).toBeGreaterThan(40);
  },
);

test.each([
  ["0.1-0.25", 0.1, 0.25, 12],
  ["0.6-0.8", 0.6, 0.8, 8],
  [0.5, 0.4, 0.6, 12],
])("a share of %s is what lies behind the locks, or else a shortfall", (share, least, most, seedsMet) => {
  const recipe = defineRecipe({ extends: "great-halls", furnish: null, populate: null, locks: { share } });
  const met = seeds(12).filter((seed) => {
    const { ok, level } = generate(recipe, { seed });
    expect(lockedShare(level) >= least && lockedShare(level) <= most).toBe(ok);
    expect(toLevelFile(level).version).toBe(1);
    return ok;
  });
  expect(met.length).toBeGreaterThanOrEqual(seedsMet);
});

test("a door is set across a passage, but never on a claimed cell", () => {
  const picture = "111#####222 @11.....222 111#####222";
  const level = drawn(picture);
  lock(level, { count: 1 });
  expect(doorsOf(level)).toMatchObject([{ key: "key-1", cells: [[expect.any(Number), 1]] }]);
  const claimed = drawn(picture);
  const { findings } = lock(claimed, { count: 1 }, { guardsByFloor: [new Uint8Array(33).fill(1)] });
  expect([doorsOf(claimed), findings[0].rule]).toEqual([[], "goal-lock"]);
});

test("under chained, each key lies behind more gates than the one before it", () => {
  const recipe = defineRecipe({ extends: "offices", locks: { count: 4, order: "chained" } });
  for (const seed of seeds(8)) {
    const { level } = generate(recipe, { seed });
    const gatesAt = (key) => level.floors[0].rooms.find(({ id }) => id === holders(level, key)[0].room).gates ?? 0;
    expect(["key-4", "key-3", "key-2", "key-1"].map(gatesAt)).toEqual([0, 1, 2, 3]);
  }
});

test("a pit drops to the floor below, and passes no lock", () => {
  const recipe = defineRecipe({ extends: "quarters", floors: 2, locks: { oneWays: 2 } });
  const drops = seeds(6).flatMap((seed) => {
    const { ok, level } = generate(recipe, { seed });
    expect(ok).toBe(true);
    return level.links.filter(({ oneWay, from }) => oneWay && from.floor === 0).map(({ to }) => to.floor);
  });
  expect(drops.filter((floor) => floor === 1).length).toBeGreaterThan(3);
});

test.each(["open", "chained"])("a named lock guards its room, and its key lies in the other, %s", (order) => {
  const named = [{ key: "vault_key", guards: { note: "the vault" }, in: { note: "the study" } }];
  const rooms = [{ note: "the vault" }, { note: "the study" }];
  const recipe = defineRecipe({ extends: "offices", rooms, locks: { count: 2, order, named } });
  let placed = 0;
  for (const seed of seeds(12)) {
    const { level, report } = generate(recipe, { seed });
    const roomNoted = (words) => level.floors[0].rooms.find(({ note }) => note === words);
    if (report.findings.some(({ rule }) => rule === "named")) continue;
    placed++;
    expect([roomNoted("the vault").lock, holders(level, "vault_key")[0].room]).toEqual([
      "vault_key",
      roomNoted("the study").id,
    ]);
    expectWon(level);
  }
  expect(placed).toBeGreaterThan(9);
});

test("gates that do not fit are each named, with the reason", () => {
  const settings = {
    count: 1,
    smallKeys: 2,
    switches: 1,
    shortcuts: 1,
    secrets: 1,
    items: ["bomb"],
    share: { min: 0.9, max: 1 },
  };
  const level = drawn("@111+222");
  const { findings } = lock(level, settings);
  const words = ["switches", "smallKeys", "secrets", "items", "share", "shortcuts"];
  expect(findings.map(({ setting }) => setting[1])).toEqual(words);
  expect(findings[1].message).toMatch(
    /^Only 0 of 2 small keys could be placed: no other room lies behind a single door/,
  );
  expect(prove(level)).toEqual([]);
});

const [shrine, store] = [{ kind: "shrine" }, { kind: "store" }];

test.each([
  [{ named: [{ key: "a", guards: shrine, in: shrine }] }, /a lies in the room that it guards/],
  [
    {
      named: [
        { key: "a", guards: shrine, in: store },
        { key: "b", guards: store, in: shrine },
      ],
    },
    /a and b each lie behind/,
  ],
  [
    {
      named: [
        { key: "a", guards: shrine },
        { key: "b", guards: shrine },
      ],
    },
    /a door takes one key/,
  ],
  [{ named: [{ key: "a", guards: { kind: "shrin" } }] }, /did you mean "shrine"/],
  [{ items: ["bomb"], collect: { bomb: 2 } }, /"bomb" is already the item of locks.items.0/],
  [{ share: "30-70" }, /not a share/],
  [{ count: 0, share: 0.5 }, /nothing locks/],
  [{ switches: 40 }, /the most is 8/],
])("%j is refused at load", (locks, message) => {
  expect(() => defineRecipe({ extends: "offices", locks })).toThrow(message);
});

test("a recipe's goal replaces that of its preset", () => {
  expect(defineRecipe({ extends: "keep", goal: { kind: ["hoard", "tomb"] } }).plans.goal.match.values).toEqual([
    "hoard",
    "tomb",
  ]);
});

test.each(["open", "chained"])("a floor of thousands of rooms takes many %s locks", (order) => {
  const rng = streamFor("vast warren", order);
  const level = warren(rng, 1, 50, 45);
  expect(lock(level, { count: 30, order, secrets: 3, switches: 1 }).findings).toEqual([]);
  expect(prove(level)).toEqual([]);
});
