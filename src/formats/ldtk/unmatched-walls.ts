import { boxOf, fillBox, grown } from "../../core/boxes.ts";
import { unmatchedWalls } from "../../drawing/art-flags.ts";
import { allLayers, type Drawing, eachTileIn, type Layer, tileFinder } from "../../drawing/drawing.ts";
import { roleOf } from "../../drawing/layer-roles.ts";
import type { Floor, Span } from "../../level/level.ts";
import { spansOfCells } from "../../level/spans.ts";

/** The cells where a floor's wall layers will differ from its collision without anyone having edited either. */
export function unmatchedByDesign(drawing: Drawing, art: Layer[], { legend, cells, width }: Floor): Span[] {
  const typeAt = (cell: number) => (legend[cells[cell]!]!.walkable ? undefined : cells[cell]);
  const unmatched = new Set(unmatchedWalls(drawing, art, typeAt));
  for (const [cell, isNear] of nearLargeWalls(drawing, art).entries())
    if (isNear && typeAt(cell) === undefined) unmatched.add(cell);
  return spansOfCells(
    [...unmatched].sort((a, b) => a - b),
    width,
  );
}

/** A tile that is larger than a cell, or offset, is cut into pieces that lie in the cells around it. */
function nearLargeWalls(drawing: Drawing, art: Layer[]): Uint8Array {
  const frame = boxOf(drawing);
  const near = new Uint8Array(frame.width * frame.height);
  const findTile = tileFinder(drawing.tilesets);
  for (const layer of allLayers(art)) {
    if (layer.kind !== "tiles" || roleOf(layer.name) !== "wall") continue;
    eachTileIn(layer, frame, (number, x, y) => {
      const { width, height, tileset } = findTile(number)!;
      const offsets = [tileset.offset, layer.offset].map((by) => Math.max(Math.abs(by?.x ?? 0), Math.abs(by?.y ?? 0)));
      const reach = Math.ceil((Math.max(width, height) + offsets[0]! + offsets[1]!) / drawing.tileWidth) - 1;
      if (reach > 0) fillBox(near, frame, grown({ x, y, width: 1, height: 1 }, reach), 1);
    });
  }
  return near;
}
