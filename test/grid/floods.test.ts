import fc from "fast-check";
import { expect, test } from "vitest";
import { AreaWalk, FIRST_DOOR, UNSEEN } from "../../src/grid/area-walk.ts";
import { CellBits } from "../../src/grid/cell-bits.ts";
import { Distances, UNREACHED } from "../../src/grid/distances.ts";
import { flood, NO_CELL } from "../../src/grid/flood.ts";
import { NO_REGION, Regions, regionsLessIslands } from "../../src/grid/regions.ts";
import {
  ALL_ROUND,
  anyRows,
  bitsOf,
  mapRows,
  pointsOf,
  randomRows,
  regionsOf,
  SIDES,
  sizeOf,
  spansOf,
  stepsFrom,
} from "./reference.ts";

const forAll = (other, check) => fc.assert(fc.property(anyRows, other, check), { seed: 1 });
const anyStarts = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 4 });
const placed = (starts, { width, height }) => starts.map(([x, y]) => ({ x: x % width, y: y % height }));

test("regions are numbered in reading order, and measured without the cells excepted", () => {
  forAll(fc.tuple(fc.constantFrom(0, 0.3), fc.nat()), (rows, [share, seed]) => {
    const { width, height } = sizeOf(rows);
    const regions = new Regions(bitsOf(rows));
    const expected = regionsOf(rows);
    expect(mapRows(rows, (x, y) => regions.at(x, y))).toEqual(expected);
    expect(regions.count).toBe(Math.max(...expected.flat()) + 1);
    expect([regions.at(-1, 0), regions.at(width, 0), regions.at(0, height)]).toEqual([NO_REGION, NO_REGION, NO_REGION]);

    const excepted = randomRows(width, height, share, seed);
    const except = spansOf(excepted);
    const spans = Array.from({ length: regions.count }, () => []);
    for (const span of spansOf(mapRows(rows, (x, y, isIn) => isIn && !excepted[y][x])))
      spans[expected[span[0]][span[1]]].push(span);
    const areas = spans.map((each) => each.reduce((area, [, first, last]) => area + last - first + 1, 0));
    expect(regions.spans(except)).toEqual(spans);
    expect([...regions.areas(except)]).toEqual(areas);
    expect(regions.largest(except)).toBe(areas.indexOf(Math.max(...areas)));
  });
});

test("islands are the pieces of wall, joined at corners too, that do not reach the edge", () => {
  forAll(fc.constant(0), (rows) => {
    const { width } = sizeOf(rows);
    const rim = Array(width + 2).fill(true);
    const walls = [rim, ...rows.map((row) => [true, ...row.map((isIn) => !isIn), true]), rim];
    const countOf = (regions) => Math.max(...regions.flat()) + 1;
    const islands = countOf(regionsOf(walls, ALL_ROUND)) - 1;
    expect(regionsLessIslands(bitsOf(rows))).toBe(countOf(regionsOf(rows)) - islands);
  });
});

test("distances are the fewest steps from any start, and a path takes that many", () => {
  forAll(anyStarts, (rows, numbers) => {
    const open = bitsOf(rows);
    const starts = placed(numbers, open);
    const expected = stepsFrom(rows, starts);
    const asBits = new CellBits(open.width, open.height);
    for (const { x, y } of starts) asBits.add(x, y);
    for (const distances of [new Distances(open, [...starts, { x: -5, y: 1 }]), new Distances(open, asBits)]) {
      expect(mapRows(rows, (x, y) => distances.at(x, y))).toEqual(expected);
      expect(distances.farthest).toBe(Math.max(...expected.flat()));
      const cell = expected.flat().indexOf(distances.farthest);
      const end = { x: cell % open.width, y: Math.floor(cell / open.width) };
      const path = distances.pathTo(end.x, end.y);
      expect(path.map(({ x, y }) => expected[y][x])).toEqual([...Array(distances.farthest + 1).keys()]);
      expect(path.at(-1) ?? end).toEqual(end);
      expect(path.slice(1).every(({ x, y }, i) => Math.abs(x - path[i].x) + Math.abs(y - path[i].y) === 1)).toBe(true);
    }
  });
});

test("later starts fill only what was not reached", () => {
  forAll(fc.tuple(anyStarts, anyStarts, fc.nat(50)), (rows, [first, later, steps]) => {
    const open = bitsOf(rows);
    const [before, after] = [first, later].map((starts) => stepsFrom(rows, placed(starts, open)));
    const distances = new Distances(open, placed(first, open));
    distances.spreadFrom(placed(later, open), steps);
    const expected = mapRows(rows, (x, y) =>
      before[y][x] !== UNREACHED || after[y][x] === UNREACHED ? before[y][x] : after[y][x] + steps,
    );
    expect(mapRows(rows, (x, y) => distances.at(x, y))).toEqual(expected);
    expect(distances.farthest).toBe(Math.max(...expected.flat()));
  });
});

test("a flood enters each joined cell once, nearest first, from a cell one step nearer", () => {
  forAll(fc.tuple(anyStarts, fc.boolean()), (rows, [numbers, diagonal]) => {
    const size = sizeOf(rows);
    const starts = placed(numbers, size);
    const expected = stepsFrom(rows, starts, diagonal ? ALL_ROUND : SIDES).flat();
    const isOpen = rows.flat();
    const steps = isOpen.map(() => -1);
    const passes = (cell, from) => {
      if (isOpen[cell]) steps[cell] = from === NO_CELL ? 0 : steps[from] + 1;
      return isOpen[cell];
    };
    const cells = starts.map(({ x, y }) => y * size.width + x);
    const seen = new Uint8Array(isOpen.length);
    const found = flood(size, cells, passes, { diagonal, seen });
    expect(steps).toEqual(expected);
    expect(found.map((cell) => expected[cell])).toEqual(expected.filter((each) => each >= 0).sort((a, b) => a - b));
    expect(flood(size, cells, passes, { diagonal, seen })).toEqual([]);
  });
});

test("a flood goes clockwise from north, and stops when it has enough", () => {
  expect(flood({ width: 5, height: 5 }, [12], () => true, { enough: 5 })).toEqual([12, 7, 13, 17, 11]);
});

test("a walk reaches cells nearest first, and its areas are the doors and the regions between them", () => {
  forAll(fc.nat(), (rows, seed) => {
    const size = sizeOf(rows);
    const points = pointsOf(rows);
    if (points.length === 0) return;
    const isDoor = randomRows(size.width, size.height, 0.1, seed);
    const walk = new AreaWalk(size, points.length);
    for (const [door, { x, y }] of points.entries())
      walk.valueByCell[walk.cellAt(x, y)] = isDoor[y][x] ? FIRST_DOOR - door : UNSEEN;
    const start = points[seed % points.length];
    const steps = stepsFrom(rows, [start]);
    const reached = Array.from(walk.run(walk.cellAt(start.x, start.y), []), (cell) => [walk.xOf(cell), walk.yOf(cell)]);
    const nearestFirst = steps
      .flat()
      .filter((each) => each >= 0)
      .sort((a, b) => a - b);
    expect(reached.map(([x, y]) => steps[y][x])).toEqual(nearestFirst);

    const regions = regionsOf(mapRows(rows, (x, y, isIn) => isIn && !isDoor[y][x]));
    const expected = reached.map(([x, y]) => (isDoor[y][x] ? `door ${x} ${y}` : regions[y][x]));
    const areas = reached.map(([x, y]) => walk.twins.rootOf(walk.valueByCell[walk.cellAt(x, y)]));
    const firstAlike = (names) => names.map((name) => names.indexOf(name));
    expect(firstAlike(areas)).toEqual(firstAlike(expected));
  });
});
