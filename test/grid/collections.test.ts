import fc from "fast-check";
import { expect, test } from "vitest";
import { gapBetween } from "../../src/core/boxes.ts";
import { BucketQueue } from "../../src/grid/bucket-queue.ts";
import { SpatialHash } from "../../src/grid/spatial-hash.ts";
import { UnionFind } from "../../src/grid/union-find.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 100 });
const many = (item) => fc.array(item, { maxLength: 120, size: "max" });
const pairs = many(fc.tuple(fc.nat(99), fc.nat(99)));
const members = [...Array(100).keys()];

test("a union-find names each group by its lowest member, and numbers the groups in that order", () => {
  check(pairs, (joins) => {
    const groups = new UnionFind(3);
    while (groups.add() < 99);
    let lowest = members;
    for (const [one, other] of joins) {
      groups.join(one, other);
      const both = [lowest[one], lowest[other]];
      lowest = lowest.map((each) => (both.includes(each) ? Math.min(...both) : each));
    }
    expect(members.map((member) => groups.rootOf(member))).toEqual(lowest);
    const roots = [...new Set(lowest)];
    const finished = groups.finish();
    expect(finished.groups).toBe(roots.length);
    expect([...finished.groupByMember.subarray(0, 100)]).toEqual(lowest.map((root) => roots.indexOf(root)));
  });
});

test("an undoable union-find goes back through every earlier state", () => {
  check(pairs, (joins) => {
    const groups = new UnionFind(100, { undoable: true });
    const roots = () => members.map((member) => groups.rootOf(member)).join();
    const history = [];
    for (const pair of joins) {
      const [root, staying] = pair.map((member) => groups.rootOf(member));
      if (root === staying) continue;
      history.unshift([root, staying, roots()]);
      groups.attach(root, staying);
    }
    for (const [root, staying, before] of history) expect([groups.detach(root), roots()]).toEqual([staying, before]);
  });
});

test("a queue gives the lowest priority first and the latest of equals, as its ring comes round", () => {
  const queue = new BucketQueue(5);
  check(many(fc.option(fc.nat(4), { freq: 2 })), (steps) => {
    queue.restart(1000);
    const waiting = [];
    for (const [item, rise] of steps.entries()) {
      if (rise !== null) {
        waiting.push({ item, priority: queue.lowest + rise });
        queue.push(item, queue.lowest + rise);
      } else if (waiting.length > 0)
        expect(queue.pop()).toBe(waiting.sort((a, b) => b.priority - a.priority || a.item - b.item).pop().item);
    }
    expect(queue.size).toBe(waiting.length);
  });
});

test("a queue takes a priority below that of the last item out", () => {
  const queue = new BucketQueue(16);
  queue.push(1, 9);
  queue.push(2, 12);
  expect(queue.pop()).toBe(1);
  queue.push(3, 2);
  expect([queue.pop(), queue.pop()]).toEqual([3, 2]);
});

test("a spatial hash offers all that overlaps a box, and nothing far off or taken back", () => {
  const [at, side] = [fc.integer({ min: -150, max: 150 }), fc.integer({ min: 1, max: 60 })];
  const box = fc.record({ x: at, y: at, width: side, height: side });
  check(many(box), box, (boxes, asked) => {
    const hash = new SpatialHash(3);
    for (const each of boxes) hash.add(each, each);
    const kept = boxes.slice(0, boxes.length >> 1);
    for (const each of boxes.slice(kept.length).reverse()) hash.removeLast(each);
    const offered = new Set();
    hash.some(asked, (each) => !offered.add(each));
    expect(kept.filter((each) => gapBetween(each, asked) < 0 && !offered.has(each))).toEqual([]);
    expect([...offered].filter((each) => !kept.includes(each) || gapBetween(each, asked) >= 8)).toEqual([]);
  });
});
