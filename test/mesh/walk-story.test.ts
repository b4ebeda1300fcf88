import { Game } from "undercroft/play";
import { expect, test } from "vitest";
import { goTo, showMe } from "../../studio/walk/guides.ts";
import { marksOf } from "../../studio/walk/marks.ts";
import { yawOf } from "../../studio/walk/pose.ts";
import { Slot } from "../../studio/walk/saves.ts";
import { Walker } from "../../studio/walk/walker.ts";
import { EVERY_GATE, hallOfGates } from "../support/gated.ts";
import { levelsOf } from "./support.ts";

const STILL = { ahead: 0, right: 0, up: 0, turn: 0, tilt: 0, hurry: false };
const SMALL_LOCK = { key: "small_key", spends: true };

function lead(walker, guide) {
  walker.guide.value = guide;
  for (let frame = 0; frame < 20_000 && walker.guide.value; frame++) walker.advance(STILL, 0.25);
}
const go = (walker, x, y, floor = 0) => lead(walker, goTo(walker, { floor, x, y }));
const closet = (index) => [2 + 4 * index, 2];
const press = (walker, ...codes) => codes.map((code) => walker.press(code));

function storage() {
  const map = new Map();
  return {
    getItem: (key) => map.get(key) ?? null,
    setItem: (key, value) => map.set(key, value),
    removeItem: (key) => map.delete(key),
    key: (index) => [...map.keys()][index],
    get length() {
      return map.size;
    },
  };
}

test("going to a place behind a gate stops at the gate, which says what it wants", () => {
  const walker = new Walker(new Game(hallOfGates()), {});
  const said = [0, 1, 2, 3, 4].map((index) => {
    go(walker, ...closet(index));
    expect(walker.game.at).toMatchObject({ x: closet(index)[0], y: 5 });
    expect(walker.offer.value).toMatchObject({ isBarred: true, label: walker.message.value });
    return walker.message.value;
  });
  expect(said).toEqual([
    "The door is locked: it needs a small key. Opening it uses that up.",
    "The wall is cracked: it needs a bomb.",
    "The door is locked: it needs 2 of gem, and you hold 0.",
    "The portcullis is down: it needs lever-1 (blue) to be pulled.",
    "This gate is open only while the switch crystal is on.",
  ]);
});

test("every gate is passed by walking and pressing E", () => {
  const walker = new Walker(new Game(hallOfGates()), {});
  for (const x of [2, 5, 8, 11, 14, 17, 20]) {
    go(walker, x, 7);
    press(walker, "KeyE");
  }
  for (const index of EVERY_GATE.keys()) {
    if (EVERY_GATE[index].switch) {
      go(walker, 23, 7);
      press(walker, "KeyE");
    }
    go(walker, ...closet(index));
    if (walker.game.at.y > 4) press(walker, "KeyE");
    go(walker, ...closet(index));
    expect(walker.game.at, JSON.stringify(EVERY_GATE[index])).toMatchObject({ x: closet(index)[0], y: 2 });
    if (!EVERY_GATE[index].oneWay) continue;
    go(walker, closet(index)[0], 3);
    walker.move(0, 2);
    expect([walker.game.at.y, walker.message.value]).toEqual([3, expect.stringContaining("one way")]);
    go(walker, closet(index)[0] - 1, 1);
    expect(walker.offer.value.label).toBe("Drop into the pit (one way)");
    press(walker, "KeyE");
    expect(walker.game.at.y).toBe(9);
  }
  expect([walker.fate.state.value, walker.game.count("small_key")]).toEqual(["won", 0]);
});

test("spending the only key on the wrong door loses, and that step can be taken back", () => {
  const slot = new Slot({ ...hallOfGates([SMALL_LOCK, SMALL_LOCK]), losable: true }, {}, storage());
  let walker = slot.resume();
  go(walker, 2, 7);
  press(walker, "KeyE");
  go(walker, ...closet(1));
  expect([walker.offer.value.label, walker.fate.state.value]).toEqual([
    "Unlock the door with a small key (uses up 1 of your 1)",
    "playing",
  ]);
  press(walker, "KeyE");
  expect(walker.fate.state.value).toBe("lost");
  walker = slot.restart(walker.fate.lastChance);
  lead(walker, showMe(walker));
  expect(walker.fate.state.value).toBe("won");
});

test("a container's keys take a row, take all, and close it", () => {
  const level = hallOfGates();
  level.floors[0].things.at(-1).contents = ["coin", "rope", "coin", "gem"];
  const walker = new Walker(new Game(level), {});
  go(walker, 26, 7);
  press(walker, "KeyE", "Digit1");
  expect([walker.game.inventory, walker.message.value]).toEqual([["coin", "coin"], "Taken: coin ×2."]);
  press(walker, "KeyT", "Escape");
  expect([walker.game.inventory.length, walker.searching.value]).toEqual([4, undefined]);
});

test("a one-way door with no way back loses", () => {
  const level = { ...hallOfGates([{}, { oneWay: "away" }]), links: [], losable: true };
  const walker = new Walker(new Game(level), {});
  go(walker, ...closet(1));
  expect([walker.fate.state.value, walker.fate.lastChance.at.y]).toEqual(["lost", 5]);
});

test("after a lift the player faces open floor, and the goal is marked", async () => {
  for (const level of await levelsOf("extends: lab-wing\nsize: 24x18\nfloors: 2\nlocks: null", [1, 2, 3])) {
    const { from, to } = level.links[0];
    for (const facing of ["north", "south"]) {
      const walker = new Walker(new Game({ ...level, start: { ...from, facing } }), {});
      walker.act({ type: "ride", from, to });
      walker.advance({ ...STILL, ahead: 1 }, 0.6);
      expect(Math.hypot(walker.game.at.x - to.x, walker.game.at.y - to.y)).toBe(2);
      expect([marksOf(walker).at(-1).shape, walker.mesh.goal.at[0]]).toEqual(["goal", level.goal.x + 0.5]);
    }
  }
});

test("a turn is saved, an older tab replaces no newer save, and other floors have a save of their own", () => {
  const [store, level] = [storage(), hallOfGates()];
  const [older, newer] = [new Slot(level, {}, store), new Slot(level, {}, store)];
  const [idle, busy] = [older.resume(), newer.resume()];
  busy.advance({ ...STILL, turn: 0.3 }, 0.1);
  newer.keep();
  idle.move(0, 1);
  older.keep();
  const taller = new Slot({ ...level, floors: [...level.floors, hallOfGates([]).floors[0]] }, {}, store);
  taller.resume().move(1, 0);
  taller.keep();
  expect([older.isOvertaken, older.resume().pose, store.length]).toEqual([true, busy.pose, 2]);
});

test("a save of the release is taken up, and a damaged one begins again", () => {
  const [store, level] = [storage(), hallOfGates()];
  const game = new Game(level);
  game.move("east");
  store.setItem('undercroft-walk ["",""]', JSON.stringify(game.save()));
  const slot = new Slot(level, {}, store);
  expect(slot.resume().game.at).toEqual(game.at);
  slot.restart();
  store.setItem(store.key(1), "{");
  expect(slot.resume().game.at.x).toBe(level.start.x);
});

test("a world's entrance is sealed until what it needs has been brought up from another", async () => {
  const hut = (more) => `{ fewest: 1, most: 1, entrance: caverns, ${more}, map: "#####\\n#...#\\n##+##" }`;
  const yaml = `layout: world\nsize: 48x48\nworld: { sea: 0, cliffs: 0, rivers: 0, scatter: 0 }
prefabs: { barrow: ${hut("entranceHolds: bomb")}, tower: ${hut("entranceNeeds: bomb")} }`;
  const [[world], store] = [await levelsOf(yaml, [1]), storage()];
  const [barrow, tower] = ["barrow", "tower"].map((name) =>
    world.floors[0].structures.find(({ prefab }) => prefab === name),
  );
  const entered = [];
  function tryTower() {
    const walker = new Slot(world, {}, store).resume();
    walker.travel = { enter: (entrance) => entered.push(entrance) };
    go(walker, tower.x + (tower.width >> 1), tower.y + (tower.height >> 1));
    press(walker, "KeyE");
    return walker.offer.value.label;
  }
  expect([tryTower(), entered]).toEqual(["This way down is sealed: it needs bomb.", []]);
  const dungeon = hallOfGates();
  const slot = new Slot({ ...dungeon, source: { ...dungeon.source, seed: barrow.entrance.seed } }, {}, store);
  const below = slot.resume();
  go(below, 5, 7);
  press(below, "KeyE");
  slot.keep();
  expect([tryTower(), entered]).toEqual(["Go down into caverns", [tower.entrance]]);
});

test("a start that faces a wall is turned to the open, and any other keeps its facing", () => {
  const yawFrom = (y, facing) =>
    new Walker(new Game({ ...hallOfGates(), start: { floor: 0, x: 1, y, facing } }), {}).pose.yaw;
  expect([yawFrom(6, "west"), yawFrom(6, "north")]).toEqual([yawOf("east"), yawOf("north")]);
});
