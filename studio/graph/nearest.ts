// Where an arrow key leads in a diagram.
import type { Box, Point } from "undercroft";
import type { Diagram } from "../story/lay-out.ts";

const HEADINGS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Something off to the side counts as this many times as far. */
const ASIDE = 2.5;

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** A room's name or a door's number. */
export function nearestTowards({ boxes, routes }: Diagram, from: string | number, key: string, withDoors: boolean) {
  const points = new Map<string | number, Point>([...boxes].map(([name, box]) => [name, centreOf(box)]));
  for (const [index, route] of routes.entries()) if (route) points.set(index, route.sign);
  const [[dx, dy] = [0, 0], here] = [HEADINGS[key], points.get(from)!];
  let best: { part: string | number; cost: number } | undefined;
  for (const [part, { x, y }] of points) {
    const ahead = (x - here.x) * dx + (y - here.y) * dy;
    const cost = ahead + ASIDE * Math.abs((x - here.x) * dy + (y - here.y) * dx);
    if (ahead > 0 && (withDoors || typeof part === "string") && (!best || cost < best.cost)) best = { part, cost };
  }
  return best?.part;
}
