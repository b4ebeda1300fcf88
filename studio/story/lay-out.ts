// Where the nodes and edges of a diagram go. The way to the goal runs down the left, and branches hang beside it.
import type { Box, Point, Size } from "undercroft";
import { type DiagramEdge, type DiagramNode, type Hanging, type Slot, slotsOf } from "./slots.ts";

export type { DiagramEdge, DiagramNode };

export interface Route {
  /** Level and upright runs, from the edge of `from` to the edge of `to`. They cross no node. */
  points: Point[];
  /** Where its sign goes. */
  sign: Point;
  /** The sign has the width of a node to itself. Otherwise there is room for an icon alone. */
  isRoomy: boolean;
}

export interface Diagram extends Size {
  boxes: Map<string, Box>;
  /** One for each edge; none for an edge whose ends are not two nodes. */
  routes: (Route | undefined)[];
}

const MARGIN = 8;
export const COLUMN_GAP = 12;
const ROW_GAP = 46;
const LANE = 9;
const SIGN = 22;
/** Below a row: where a branch turns aside, and where other edges pass. */
const [FORK, PASS] = [11, 5];

/** An upright run in the gap to the left of a column. */
interface Run {
  gap: number;
  lane: number;
}

export function layOut(nodes: DiagramNode[], edges: DiagramEdge[], options: Hanging & { nodeWidth: number }): Diagram {
  const { nodeWidth } = options;
  const slots = slotsOf(nodes, edges, options);
  const lanes: [first: number, last: number][][][] = [];
  const runIn = (gap: number, ...rows: number[]): Run => {
    const [first, last] = [Math.min(...rows), Math.max(...rows)];
    lanes[gap] ??= [];
    const free = lanes[gap].findIndex((used) => used.every(([from, to]) => to < first || from > last));
    const lane = free < 0 ? lanes[gap].push([]) - 1 : free;
    lanes[gap][lane]!.push([first, last]);
    return { gap, lane };
  };
  const all = [...slots.values()];
  const hubs = all.filter(({ isHub }) => isHub);
  const trunks = new Map(hubs.map((hub) => [hub, runIn(hub.column, hub.row + 0.5, hub.children.at(-1)!.row - 0.5)]));
  const plans = edges.map(({ from, to }, index) => {
    const [one, other] = [slots.get(from), slots.get(to)];
    if (!one || !other || one === other) return undefined;
    if (one.edge === index || other.edge === index)
      return { ends: other.edge === index ? [one, other] : [other, one], isTurned: other.edge !== index, runs: [] };
    const [left, right] = one.column <= other.column ? [one, other] : [other, one];
    const gap = right.column === 0 ? 0 : left.column + 1;
    const runs =
      right.column - left.column > 1
        ? [runIn(gap, left.row, right.row + 0.5), runIn(right.column, right.row, right.row + 0.5)]
        : [runIn(gap, left.row, right.row)];
    return { ends: [left, right], isTurned: left !== one, runs };
  });

  const columnCount = all.reduce((most, { column }) => Math.max(most, column + 1), 0);
  const gapLefts = [MARGIN];
  const signedGaps = new Set(plans.flatMap((plan) => plan?.runs.map(({ gap }) => gap) ?? []));
  const marginOf = (gap: number) => (signedGaps.has(gap) ? SIGN / 2 + 3 : COLUMN_GAP / 2 + 2);
  const gapWidth = (gap: number) =>
    lanes[gap] ? 2 * marginOf(gap) + LANE * (lanes[gap].length - 1) : gap % columnCount ? COLUMN_GAP : 0;
  for (let gap = 0; gap <= columnCount; gap++) gapLefts.push(gapLefts[gap]! + gapWidth(gap) + nodeWidth);
  const rowHeights: number[] = [];
  for (const { row, node } of all) rowHeights[row] = Math.max(rowHeights[row] ?? 0, node.height);
  const tops = [MARGIN];
  for (let row = 0; row < rowHeights.length; row++) tops.push(tops[row]! + (rowHeights[row] ?? 0) + ROW_GAP);
  const boxOf = ({ column, row, node }: Slot): Box => ({
    x: gapLefts[column + 1]! - nodeWidth,
    y: tops[row]!,
    width: nodeWidth,
    height: node.height,
  });

  const xOf = ({ gap, lane }: Run) => gapLefts[gap]! + marginOf(gap) + lane * LANE;
  const portsBySide = new Map<string, number>();
  const port = (slot: Slot, run: Run): Point => {
    const { x, y, height } = boxOf(slot);
    const side = `${slot.column} ${slot.row} ${run.gap}`;
    const taken = portsBySide.get(side) ?? 0;
    portsBySide.set(side, taken + 1);
    return { x: run.gap > slot.column ? x + nodeWidth : x, y: y + 12 + ((taken * LANE) % Math.max(1, height - 16)) };
  };
  const signs: Point[] = [];
  const routes = plans.map((plan): Route | undefined => {
    if (!plan) return undefined;
    const [one, other] = plan.ends as [Slot, Slot];
    const [first, second] = plan.runs;
    const facing = (points: Point[]) => (plan.isTurned ? points.reverse() : points);
    if (!first) {
      const [above, below] = [boxOf(one), boxOf(other)];
      const [top, x] = [{ x: above.x + nodeWidth / 2, y: above.y + above.height }, below.x + nodeWidth / 2];
      const forkOver = (row: number, ...xs: number[]) =>
        xs[0] === xs[1] ? [] : xs.map((each) => ({ x: each, y: tops[row]! - ROW_GAP + FORK }));
      const round = other.row > one.row + 1 ? trunks.get(one) : undefined;
      const trunk = round ? xOf(round) : top.x;
      const forks = [...forkOver(one.row + 1, top.x, trunk), ...forkOver(other.row, trunk, x)];
      const points = facing([top, ...forks, { x, y: below.y }]);
      return { points, sign: { x, y: below.y - (ROW_GAP - FORK) / 2 }, isRoomy: true };
    }
    const [from, to] = [port(one, first), port(other, second ?? first)];
    const [x, lastX] = [xOf(first), xOf(second ?? first)];
    const y = second ? tops[other.row + 1]! - ROW_GAP + PASS : to.y;
    const across = second ? [x, lastX].map((each) => ({ x: each, y })) : [];
    const points = facing([from, { x, y: from.y }, ...across, { x: lastX, y: to.y }, to]);
    // Many edges may lead back to one node, so the sign goes by the lower end.
    const sign =
      one.row > other.row ? placeSign(x, from.y, y, signs) : placeSign(lastX, to.y, second ? y : from.y, signs);
    return { points, sign, isRoomy: false };
  });
  return {
    boxes: new Map(all.map((slot) => [slot.node.id, boxOf(slot)])),
    routes,
    width: gapLefts.at(-1)! - nodeWidth + MARGIN || 0,
    height: Math.max(0, tops.at(-1)! - ROW_GAP) + MARGIN,
  };
}

/** Along an upright run, as near its start as the other signs allow. */
function placeSign(x: number, from: number, to: number, signs: Point[]): Point {
  const [length, heading] = [Math.abs(to - from), Math.sign(to - from)];
  const sign = { x, y: from + heading * Math.min(length / 2, SIGN) };
  const isTaken = () => signs.some((each) => Math.abs(each.x - x) < SIGN && Math.abs(each.y - sign.y) < SIGN);
  while (heading && Math.abs(sign.y - from) < length && isTaken()) sign.y += heading;
  signs.push(sign);
  return sign;
}

/** A route as the `d` of an SVG path, with its corners rounded. */
export function pathOf(points: Point[]): string {
  const towards = (from: Point, to: Point) => {
    const share = Math.min(0.5, 7 / Math.hypot(to.x - from.x, to.y - from.y));
    return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  };
  const parts = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    const here = `${point.x} ${point.y}`;
    if (!before || !after) return `${before ? "L" : "M"}${here}`;
    return `L${towards(point, before)}Q${here} ${towards(point, after)}`;
  });
  return parts.join("");
}
