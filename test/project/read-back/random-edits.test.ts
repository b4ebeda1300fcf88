// Edits the JSON of an export, and judges it with nothing from src but the function under test.
import { expect, test } from "vitest";
import { streamFor } from "../../../src/core/random.ts";
import { exportLevel } from "../../../src/project/export/outputs.ts";
import { verifyExported } from "../../../src/project/read-back/verify-exported.ts";
import { flood, isPlayable, nameOf } from "../../play/by-hand.ts";
import { drawn } from "../../play/drawn.ts";
import { contentsOf } from "../../support/maps.ts";
import { memoryFiles, seeds } from "../../support/recipes.ts";

const PICTURE = `
  ##############
  #@..+....#...#
  #...#....A...#
  #.a.#.X..#.$.#
  #...+....#..>#
  ##############`;
const SIDE = 16;

/** Each layer that is no group, with its offset in cells. */
const placed = (layers, x = 0, y = 0) =>
  layers.flatMap((layer) => {
    const at = [x + (layer.offsetx ?? 0) / SIDE, y + (layer.offsety ?? 0) / SIDE];
    return layer.layers ? placed(layer.layers, ...at) : [[layer, ...at]];
  });
const find = (map, name) => placed(map.layers).find(([layer]) => layer.name === name);
const swatches = (map) => map.tilesets.find(({ name }) => name === "undercroft-cells");

function edit(map, pick) {
  const among = (items) => items[pick(items.length)];
  const cell = (1 + pick(map.height - 2)) * map.width + 1 + pick(map.width - 2);
  const tiles = (name) => find(map, name)[0].data;
  const step = () => ({ offsetx: (pick(3) - 1) * SIDE, offsety: (pick(3) - 1) * SIDE });
  const paint = (name, on) => {
    tiles(name)[cell] = on ? tiles(name)[0] : 0;
  };
  const paintSome = () => {
    const on = pick(2);
    for (const name of among([["collision"], ["walls"], ["collision", "walls"]])) paint(name, on);
  };
  const move = () => {
    const object = among(find(map, among(["keys", "things", "start", "goal"]))[0].objects);
    Object.assign(object, { x: (cell % map.width) * SIDE, y: Math.floor(cell / map.width) * SIDE });
  };
  const offset = () => {
    const [layer] = find(map, among(["collision", "walls", "keys", "things", "start", "goal", "cells"]));
    const by = step();
    if (pick(2)) return Object.assign(layer, by);
    // Within a group, where it may be moved back again.
    const inner = { ...layer, ...(pick(2) && { offsetx: -by.offsetx, offsety: -by.offsety }) };
    for (const key of Object.keys(layer)) delete layer[key];
    Object.assign(layer, { type: "group", name: "group", ...by, layers: [inner] });
  };
  const offsetTiles = () => {
    swatches(map).tileoffset = { x: (pick(3) - 1) * SIDE, y: 0 };
  };
  among([paintSome, paintSome, paintSome, paintSome, move, move, offset, offset, offsetTiles])();
}

/** Changes that a game would not notice. */
function disguise(map, pick) {
  if (pick(3) === 0) {
    const [x, y] = [pick(9) - 4, pick(9) - 4];
    map.infinite = true;
    for (const [layer] of placed(map.layers)) {
      if (layer.data) layer.chunks = [{ x, y, width: map.width, height: map.height, data: layer.data }];
      delete layer.data;
      for (const each of layer.objects ?? []) Object.assign(each, { x: each.x + x * SIDE, y: each.y + y * SIDE });
    }
  }
  if (pick(3) === 0)
    map.layers = [{ type: "group", name: "all", offsetx: pick(99), offsety: -pick(99), layers: map.layers }];
}

/** The class of the collision tile on each cell, where there is one. */
function blockersOf(map) {
  const [{ data }, left, top] = find(map, "collision");
  const { firstgid, tiles, tileoffset } = swatches(map);
  return data.map((_, cell) => {
    const [x, y] = [(cell % map.width) - left - (tileoffset?.x ?? 0) / SIDE, Math.floor(cell / map.width) - top];
    return x >= 0 && x < map.width ? tiles[data[y * map.width + x] - firstgid]?.type : undefined;
  });
}

function plainVerdict(map) {
  const { width, height } = map;
  const blockers = blockersOf(map);
  const objectsOf = (name) => {
    const [{ objects }, left, top] = find(map, name);
    return objects.map(({ name: id, type, x, y, properties = [] }) => ({
      ...Object.fromEntries(properties.map((each) => [each.name, each.value])),
      ...{ id, type, floor: 0, x: x / SIDE + left, y: y / SIDE + top, width: 1, height: 1 },
    }));
  };
  const blockerAt = ({ x, y }) => (x < 0 || y < 0 || x >= width || y >= height ? "edge" : blockers[y * width + x]);
  const things = [...objectsOf("things"), ...objectsOf("keys")];
  const [[start], [goal]] = [objectsOf("start"), objectsOf("goal")];
  const doors = objectsOf("doors").filter((door) => !blockerAt(door));
  const isOnLock = (place) => doors.some((door) => door.key && nameOf(door) === nameOf(place));
  if (things.some((thing) => blockerAt(thing) && !(thing.solid && blockerAt(thing) === "thing"))) return false;
  if (new Set(things.map(nameOf)).size < things.length || blockerAt(start) || isOnLock(start)) return false;
  if (things.some((thing) => thing.type === "key" && isOnLock(thing))) return false;
  const floor = {
    width,
    legend: [{ walkable: false }, { walkable: true }],
    cells: blockers.map((blocker) => Number(!blocker)),
    doors: doors.map(({ x, y, key }) => ({ cells: [[x, y]], key: key || null })),
    things: things.map((thing) => ({ ...thing, solid: false })),
  };
  const level = { floors: [floor], links: [], start };
  return isPlayable(level) && flood(level, () => true).has(nameOf(goal));
}

/** The cells where `walls` and `collision` disagree. Solid things have art of their own. */
function plainDisagreements(map) {
  const [walls, blockers] = [find(map, "walls")[0].data, blockersOf(map)];
  const cells = [...walls.keys()].filter((cell) => Boolean(walls[cell]) !== (blockers[cell] === "wall"));
  return cells.map((cell) => `${cell % map.width},${Math.floor(cell / map.width)}`).sort();
}

const contents = contentsOf(await exportLevel(drawn(PICTURE), "map.tmj"));
const original = () => JSON.parse(new TextDecoder().decode(contents["map.tmj"]));
const verdictOn = (map) => verifyExported("map.tmj", memoryFiles({ ...contents, "map.tmj": JSON.stringify(map) }));
const pickerOf = (seed) => {
  const random = streamFor(String(seed), "edits");
  return (count) => random.below(count);
};

test("the verdict on an edited map is that of a plain flood over its collision layer", async () => {
  const counts = { true: 0, false: 0 };
  for (const seed of seeds(200)) {
    const [map, pick] = [original(), pickerOf(seed)];
    for (let edits = 1 + pick(3); edits > 0; edits--) edit(map, pick);
    const expected = plainVerdict(map);
    disguise(map, pick);
    const { ok, findings } = await verdictOn(map);
    expect(ok, `seed ${seed}: ${findings.map(({ message }) => message).join(" ")}`).toBe(expected);
    counts[ok]++;
  }
  expect(Math.min(counts.true, counts.false)).toBeGreaterThan(40);
});

test("each cell where walls and collision disagree is named, and no other", async () => {
  for (const seed of seeds(40)) {
    const [map, pick] = [original(), pickerOf(seed)];
    const [walls, collision] = ["walls", "collision"].map((name) => find(map, name)[0].data);
    const [wall, blocker] = [walls[0], collision[0]];
    for (let edits = pick(30); edits > 0; edits--) {
      const cell = pick(walls.length);
      if (collision[cell] && collision[cell] !== blocker) continue;
      if (pick(2)) walls[cell] = pick(2) * wall;
      else collision[cell] = pick(2) * blocker;
    }
    const notes = (await verdictOn(map)).findings.filter(({ rule }) => rule === "art");
    const named = notes.flatMap(({ message }) => message.match(/\d+,\d+/g));
    expect(named.sort(), `seed ${seed}`).toEqual(plainDisagreements(map));
  }
});
