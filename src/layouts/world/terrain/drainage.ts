// Where rain goes: a tree of nodes that ends in the sea, with lakes in its hollows.
import type { Size } from "../../../core/geometry.ts";
import { hashPlace } from "../../../core/hash.ts";
import { BucketQueue } from "../../../grid/bucket-queue.ts";

export const NOWHERE = -1;
const UNSEEN = -2;
/** Heights are told apart in this many steps. */
const RANKS = 0x10000;
/** Water shuns this many nodes along the border, where land that slopes off the map would give it a straight bed. */
const RIM = 2;

export interface Drainage {
  /** The node that each drains to, or `NOWHERE` in open water. */
  downstream: Int32Array;
  /** The surface of the water that passes each node. It never rises downstream. */
  levels: Float32Array;
  /** The rain that passes each node. */
  flow: Float32Array;
}

export interface DrainageRules {
  /** Nodes this low are open water. */
  outlet: number;
  /** A hollow fills this deep, and then its river cuts through the rim. */
  deepestLake: number;
  /** Chance moves each height this far as water finds its way, so that it does not run in straight lines. */
  wander: number;
  salt: number;
}

export function drain(size: Size, heights: Float32Array, rain: Float32Array, rules: DrainageRules): Drainage {
  const { downstream, order } = flood(size, heights, rules);
  const flow = new Float32Array(rain.length);
  for (let node = 0; node < flow.length; node++) flow[node] = 0.4 + Math.max(0, rain[node]!) * 1.2;
  const levels = heights.slice();
  for (let i = order.length - 1; i >= 0; i--) {
    const node = order[i]!;
    const next = downstream[node]!;
    flow[next]! += flow[node]!;
    levels[next] = Math.min(levels[next]!, levels[node]!);
  }
  // So far a level is the lowest ground upstream, which tells a rim that holds a lake from a plain slope.
  for (let i = 0; i < order.length; i++) {
    const node = order[i]!;
    const next = downstream[node]!;
    const below = downstream[next] === NOWHERE ? 0 : levels[next]!;
    levels[node] = Math.max(below, Math.min(heights[node]!, levels[node]! + rules.deepestLake));
  }
  return { downstream, levels, flow };
}

/** Spreads inland from open water, lowest ground first. `order` leaves open water out. */
function flood({ width, height }: Size, heights: Float32Array, { outlet, wander, salt }: DrainageRules) {
  const downstream = new Int32Array(heights.length).fill(UNSEEN);
  const order = new Int32Array(heights.length);
  const queue = new BucketQueue(RANKS);
  let count = 0;
  for (let node = 0; node < heights.length; node++) {
    if (heights[node]! > outlet) continue;
    downstream[node] = NOWHERE;
    queue.push(node, 0);
  }
  while (queue.size > 0) {
    const node = queue.pop();
    const nodeY = (node / width) | 0;
    const nodeX = node - nodeY * width;
    for (let y = Math.max(0, nodeY - 1); y <= nodeY + 1 && y < height; y++) {
      for (let x = Math.max(0, nodeX - 1); x <= nodeX + 1 && x < width; x++) {
        const next = y * width + x;
        if (downstream[next] !== UNSEEN) continue;
        downstream[next] = node;
        order[count++] = next;
        const rim = heights[next]! <= 0 ? 0 : Math.max(0, RIM - Math.min(x, y, width - 1 - x, height - 1 - y));
        const rise = heights[next]! - outlet + ((hashPlace(salt, x, y) >>> 16) / 0x10000 + 2 * rim) * wander;
        queue.push(next, Math.min(RANKS - 1, (rise * 0.8 * RANKS) | 0));
      }
    }
  }
  return { downstream, order: order.subarray(0, count) };
}
