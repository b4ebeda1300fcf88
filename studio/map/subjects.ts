import type { Level, Piece } from "undercroft";
import { boundsOf, type FloorBox } from "undercroft/editor";

/** Where a level has what its report calls `name`: a template, a kind, a vault, a prefab, a town or a thing. */
export function patchesNamed(level: Level, name: string, patchesOf: (piece: Piece) => FloorBox[]): FloorBox[] {
  if (level.floors.length === 0) return level.pieces.filter(({ template }) => template === name).flatMap(patchesOf);
  return level.floors.flatMap(({ rooms, structures, things, towns = [], outdoors }, floor) => {
    const centres = towns.filter(({ kind }) => kind === name).map(({ id }) => id);
    const groups = [
      structures.filter(({ id, prefab }) => prefab === name || centres.includes(id)),
      rooms
        .filter(({ template, kind, spans }) => (template === name || kind === name) && spans.length)
        .map(({ spans }) => boundsOf(spans)),
      things.filter(({ variant, type }) => variant === name || type === name),
    ];
    const origin = outdoors?.origin ?? { x: 0, y: 0 };
    const boxes = groups.find(({ length }) => length > 0) ?? [];
    return boxes.map(({ x, y, width, height }) => ({ floor, x: x + origin.x, y: y + origin.y, width, height }));
  });
}
