// The story of a dungeon of blocks, where a lock is an iron door on the way into a piece.
import { UnionFind } from "../../grid/union-find.ts";
import type { Level, Piece } from "../../level/level.ts";
import { inOrderOfPlay } from "./in-order.ts";
import { addWay, type Find, type FloorBox, type Story, titleOf, type Way, type Zone } from "./story.ts";

/** `patchesOf` says where a piece is on the picture. */
export function storyOfPieces({ pieces, joins }: Level, patchesOf: (piece: Piece) => FloorBox[]): Story {
  const rooms = pieces.filter(({ decoration }) => !decoration);
  const indexById = new Map<string | null, number>(rooms.map(({ id }, index) => [id, index]));
  const lockOf = ({ blocks }: Piece) => blocks?.find(({ lock }) => lock)?.lock;
  const isLocked = (piece: Piece, other: Piece) => piece.parent === other.id && lockOf(piece) !== undefined;
  const joined = new UnionFind(rooms.length);
  for (const join of joins) {
    const [one, other] = join.pieces.map((id) => indexById.get(id));
    if (one === undefined || other === undefined) continue;
    if (!isLocked(rooms[one]!, rooms[other]!) && !isLocked(rooms[other]!, rooms[one]!)) joined.join(one, other);
  }
  const idOf = (piece: string | null) => `zone ${joined.rootOf(indexById.get(piece) ?? 0)}`;
  const zones = new Map<string, Zone>();
  const ways = new Map<string, Way>();
  const finds: Find[] = [];
  for (const piece of rooms) {
    const [id, name, key] = [idOf(piece.id), titleOf(piece.node ?? piece.template), lockOf(piece)];
    const patches = patchesOf(piece);
    if (!zones.has(id))
      zones.set(id, {
        is: "zone",
        type: "ground",
        id,
        name,
        floor: 0,
        rooms: [],
        patches: [],
        isStart: !zones.size,
      });
    const { x = 0, y = 0, width = 0, height = 0 } = patches[0] ?? {};
    const at = { floor: 0, x: Math.floor(x + width / 2), y: Math.floor(y + height / 2) };
    zones.get(id)!.rooms.push({ id: piece.id, name, at });
    zones.get(id)!.patches.push(...patches);
    if (key)
      addWay(
        ways,
        { id: `to ${piece.id}`, from: idOf(piece.parent), to: id, gate: { key }, doors: [], patches: [...patches] },
        [key],
      );
    for (const { key: lock } of piece.blocks ?? [])
      if (lock)
        finds.push({
          is: "find",
          id: `${piece.id} ${lock}`,
          type: "lever",
          name: lock,
          lock,
          count: 1,
          zone: id,
          thing: piece.id,
          room: name,
          patches,
        });
  }
  return inOrderOfPlay({ zones: [...zones.values()], ways: [...ways.values()], finds, grounds: [] });
}
