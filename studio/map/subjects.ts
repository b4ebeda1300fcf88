import type { Box, Level, Piece, Room } from "undercroft";
import { boundsOf, type FloorBox } from "undercroft/editor";

/** Inner doors divide a template or a vault into rooms, which are one copy of it. A vault's are `vault-1`, `vault-1-2`. */
const copyOf = ({ id, piece }: Room) => piece ?? /vault-\d+/.exec(id)?.[0] ?? id;

function roomsNamed(rooms: Room[], name: string): Box[] {
  const spansByCopy = new Map<string, Room["spans"]>();
  for (const room of rooms) {
    if ((room.template !== name && room.kind !== name) || room.spans.length === 0) continue;
    const copy = room.template === name ? copyOf(room) : room.id;
    spansByCopy.set(copy, [...(spansByCopy.get(copy) ?? []), ...room.spans]);
  }
  return [...spansByCopy.values()].map((spans) => boundsOf(spans.sort(([a], [b]) => a - b)));
}

/** Where a level has what its report calls `name`: a template, a kind, a vault, a prefab, a town or a thing. */
export function patchesNamed(level: Level, name: string, patchesOf: (piece: Piece) => FloorBox[]): FloorBox[] {
  if (level.floors.length === 0) return level.pieces.filter(({ template }) => template === name).flatMap(patchesOf);
  return level.floors.flatMap(({ rooms, structures, things, towns = [], outdoors }, floor) => {
    const centres = towns.filter(({ kind }) => kind === name).map(({ id }) => id);
    const groups = [
      structures.filter(({ id, prefab }) => prefab === name || centres.includes(id)),
      roomsNamed(rooms, name),
      things.filter(({ variant, type }) => variant === name || type === name),
    ];
    const origin = outdoors?.origin ?? { x: 0, y: 0 };
    const boxes = groups.find(({ length }) => length > 0) ?? [];
    return boxes.map(({ x, y, width, height }) => ({ floor, x: x + origin.x, y: y + origin.y, width, height }));
  });
}
