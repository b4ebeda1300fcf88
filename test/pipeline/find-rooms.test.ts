import { describe, expect, it } from "vitest";
import { readTextMap } from "../../src/drawing/text-map.ts";
import { CellBits } from "../../src/grid/cell-bits.ts";
import { Regions } from "../../src/grid/regions.ts";
import { FLOOR } from "../../src/level/cells.ts";
import { createFloor, createRoom } from "../../src/level/level.ts";
import { areaOf, boundsOf, spansOfBox } from "../../src/level/spans.ts";
import { findRooms } from "../../src/pipeline/find-rooms/find-rooms.ts";
import { rotMap } from "../support/rot-maps.ts";

function floorOf(text) {
  const sketch = readTextMap(text);
  return createFloor(sketch, undefined, sketch.cells);
}
const sizesIn = (text) =>
  findRooms(floorOf(text))
    .rooms.map(({ spans }) => boundsOf(spans))
    .map(({ width, height }) => `${width}x${height}`);
const seeds = Array.from({ length: 25 }, (_, seed) => seed + 1);

describe("findRooms", () => {
  it.each([
    ["digger", 0.99],
    ["uniform", 0.9],
  ])("finds the very rooms that rot-js's %s made", (style, share) => {
    let [made, found, exact, rough] = [0, 0, 0, 0];
    for (const seed of seeds) {
      const { text, boxes } = rotMap(style, seed);
      const { rooms } = findRooms(floorOf(text));
      const shapes = new Set(rooms.map(({ spans }) => String(spans)));
      made += boxes.length;
      found += rooms.length;
      exact += boxes.filter((box) => shapes.has(String(spansOfBox(box)))).length;
      rough += rooms.filter((room) => room.rough).length;
    }
    expect(exact / made).toBeGreaterThan(share);
    expect(Math.abs(found / made - 1)).toBeLessThan(0.05);
    expect(rough / found).toBeLessThan(0.03);
  });

  it.each(["digger", "uniform", "cellular", "joined"])("gives whole rooms and walled narrows in a %s map", (style) => {
    for (const seed of seeds) {
      const floor = floorOf(rotMap(style, seed).text);
      const { width, height, cells } = floor;
      const isOpen = (x, y) => x >= 0 && x < width && cells[y * width + x] === FLOOR;
      const { rooms, narrows } = findRooms(floor);
      const all = [...rooms.flatMap(({ spans }) => spans), ...narrows.flatMap(spansOfBox)];
      const covered = new CellBits(width, height).setSpans(all);
      expect(covered.count()).toBe(areaOf(all));
      expect(covered.subtract(CellBits.where(floor, (_, x, y) => isOpen(x, y))).count()).toBe(0);
      for (const { spans } of rooms) expect(new Regions(new CellBits(width, height).setSpans(spans)).count).toBe(1);
      for (const box of narrows) {
        const inRow = box.height === 1 && !isOpen(box.x - 1, box.y) && !isOpen(box.x + box.width, box.y);
        const inColumn = box.width === 1 && !isOpen(box.x, box.y - 1) && !isOpen(box.x, box.y + box.height);
        expect(inRow || inColumn).toBe(true);
      }
    }
  });

  it("splits a cave into rough chambers", () => {
    for (const seed of seeds) {
      const { rooms } = findRooms(floorOf(rotMap("joined", seed).text));
      expect(rooms.length).toBeGreaterThan(12);
      expect(rooms.filter(({ rough }) => rough).length / rooms.length).toBeGreaterThan(0.75);
    }
  });

  it("takes a wide corridor for no room, and a narrow room for one", () => {
    const text = `
      .....######.....############
      ................##.........#
      ...........................#
      ................##.........#
      .....######.....############`;
    expect(sizesIn(text)).toEqual(["5x5", "5x5", "9x3"]);
  });

  it("goes round pillars, ends at marked doors, and knows a closet behind one", () => {
    const text = `
      .......#..
      .O.#.O.+..
      .......###`;
    expect(findRooms(floorOf(text)).rooms.map(({ spans }) => areaOf(spans))).toEqual([18, 4]);
  });

  it("leaves out the rooms that are listed, and seeks no narrows when none may be wide enough", () => {
    const floor = floorOf("...###...\n.........\n...###...");
    expect(findRooms(floor).narrows.map(({ x }) => x)).toEqual([3, 5]);
    expect(findRooms(floor, { widest: 0 }).narrows).toEqual([]);
    floor.rooms.push(createRoom("vault", spansOfBox({ x: 0, y: 0, width: 3, height: 3 })));
    expect(findRooms(floor).rooms.map(({ spans }) => boundsOf(spans).x)).toEqual([6]);
  });

  it("finds one room in an open field, and none in solid rock", () => {
    const floor = createFloor({ width: 600, height: 600 });
    expect(findRooms(floor)).toEqual({ rooms: [], narrows: [] });
    floor.cells.fill(FLOOR);
    expect(findRooms(floor).rooms.map(({ spans }) => areaOf(spans))).toEqual([360_000]);
  });
});
