import type { Box, Span } from "undercroft";
import { boundsOf } from "undercroft/editor";

/** A set of cells, ready to be drawn at any zoom. Its units are cells. */
export interface Shape {
  inside: Path2D;
  edge: Path2D;
}

export function shapeOf(box: Box, holds: (x: number, y: number) => boolean): Shape {
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const has = (x: number, y: number) => x >= box.x && x < right && y >= box.y && y < bottom && holds(x, y);
  const [inside, edge] = [new Path2D(), new Path2D()];
  const line = (x: number, y: number, east: number, south: number) => {
    edge.moveTo(x, y);
    edge.lineTo(x + east, y + south);
  };
  for (let y = box.y; y <= bottom; y++) {
    for (let x = box.x, first = x; x <= right; x++) {
      const here = has(x, y);
      if (here !== has(x, y - 1)) line(x, y, 1, 0);
      if (here === has(x - 1, y)) continue;
      line(x, y, 0, 1);
      if (here) first = x;
      else inside.rect(first, y, x - first, 1);
    }
  }
  return { inside, edge };
}

export function shapeOfSpans(spans: Span[]): Shape {
  const byRow = Map.groupBy(spans, ([y]) => y);
  return shapeOf(boundsOf(spans), (x, y) => byRow.get(y)?.some(([, first, last]) => x >= first && x <= last) ?? false);
}
