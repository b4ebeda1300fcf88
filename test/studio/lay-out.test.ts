import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut } from "../../studio/story/lay-out.ts";

const meets = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const touches = ({ x, y }, box) => meets({ x: x - 1, y: y - 1, width: 2, height: 2 }, box);

test("no node lies on another, and every edge joins its ends without crossing a node", () => {
  const id = fc.nat(24).map(String);
  const heights = fc.array(fc.integer({ min: 28, max: 90 }), { maxLength: 24, size: "max" });
  const edges = fc.array(fc.record({ from: id, to: id, isAside: fc.boolean() }), { maxLength: 32, size: "max" });
  const property = fc.property(heights, edges, fc.integer({ min: 1, max: 6 }), (heights, edges, columns) => {
    const nodes = heights.map((height, index) => ({ id: String(index), height, startsRow: height > 80 }));
    const { boxes, routes, ...size } = layOut(nodes, edges, { nodeWidth: 100, columns, start: "0", goal: "3" });
    const all = [...boxes.values()];
    expect(all.length).toBe(nodes.length);
    expect(all.filter((box) => all.some((other) => other !== box && meets(box, other)))).toEqual([]);
    expect(all.filter((box) => box.x + box.width > size.width || box.y + box.height > size.height)).toEqual([]);
    for (const [index, { from, to }] of edges.entries()) {
      expect(Boolean(routes[index])).toBe(from !== to && boxes.has(from) && boxes.has(to));
      const points = routes[index]?.points;
      if (!points) continue;
      expect(touches(points[0], boxes.get(from)) && touches(points.at(-1), boxes.get(to))).toBe(true);
      const runs = points.slice(1).map(({ x, y }, at) => {
        const last = points[at];
        const [width, height] = [Math.abs(x - last.x), Math.abs(y - last.y)];
        return { x: Math.min(x, last.x), y: Math.min(y, last.y), width, height };
      });
      expect(runs.filter((run) => all.some((box) => meets(run, box)))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});

test("a hub of fifty locks and a chain of fifty both keep to three columns", () => {
  const nodes = Array.from({ length: 51 }, (_, index) => ({ id: String(index), height: 40 }));
  for (const parentOf of [() => 0, (index) => index]) {
    const edges = nodes.slice(1).map(({ id }, index) => ({ from: String(parentOf(index)), to: id }));
    expect(layOut(nodes, edges, { nodeWidth: 100, columns: 3, start: "0" }).width).toBeLessThan(360);
  }
});
