// The cells under shapes that a person has drawn in an object layer called "collision".
import type { Point } from "../../core/geometry.ts";
import { type Drawing, type ObjectLayer, tileFinder } from "../../drawing/drawing.ts";
import { cellsUnder, encloses, outlineOf } from "../../drawing/object-geometry.ts";

/** A line this close to a cell's border, as a share of the cell, runs along it and blocks neither side. */
const SLACK = 0.001;
const SAMPLES_PER_CELL = 4;
/** Bounds the work for a shape that reaches far off the map. */
const MOST_SAMPLES = 1 << 16;

/** A player fills a cell, so a shape blocks each cell that it covers or that its edge runs through. */
export function cellsUnderShapes(drawing: Drawing, layers: [ObjectLayer, Point][]): number[] {
  const { width, height, tileWidth, tileHeight } = drawing;
  const findTile = tileFinder(drawing.tilesets);
  const cells = new Set<number>();
  const isInner = (at: number) => Math.abs(at - Math.round(at)) > SLACK;
  const cross = (x: number, y: number) => {
    if (x > 0 && y > 0 && x < width && y < height && isInner(x) && isInner(y))
      cells.add(Math.floor(y) * width + Math.floor(x));
  };
  for (const [{ objects }, offset] of layers) {
    for (const object of objects) {
      if (object.shape === "point" || object.shape === "text") continue;
      const outline = outlineOf(object, findTile(object.tile ?? 0)?.tileset).map(({ x, y }) => ({
        x: (x + offset.x) / tileWidth,
        y: (y + offset.y) / tileHeight,
      }));
      const isClosed = object.shape !== "polyline";
      for (let end = isClosed ? 0 : 1; end < outline.length; end++) along(outline.at(end - 1)!, outline[end]!, cross);
      if (!isClosed) continue;
      const box = cellsUnder(outline);
      for (let y = Math.max(0, box.y); y < Math.min(height, box.y + box.height); y++)
        for (let x = Math.max(0, box.x); x < Math.min(width, box.x + box.width); x++)
          if (encloses(outline, x + 0.5, y + 0.5)) cells.add(y * width + x);
    }
  }
  return [...cells].sort((a, b) => a - b);
}

function along(from: Point, to: Point, visit: (x: number, y: number) => void): void {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const samples = Math.min(MOST_SAMPLES, Math.ceil((Math.abs(across) + Math.abs(down)) * SAMPLES_PER_CELL));
  for (let at = 0.5; at < samples; at++) visit(from.x + (across * at) / samples, from.y + (down * at) / samples);
}
