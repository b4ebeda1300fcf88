import type { Join, Level, Piece } from "../../../level/level.ts";
import type { Triple } from "../blueprint.ts";
import { MAIN } from "../model.ts";
import type { Fittings } from "../plan.ts";
import type { Assembly, Placed, Socket } from "../search/assembly.ts";

export const pieceId = ({ index }: Pick<Placed, "index">): string => `piece-${index}`;

/** The least corner of the whole, which becomes 0, 0, 0. */
export const originOf = ({ last }: Assembly): Triple => [last.hull[0]!, last.hull[1]!, last.hull[2]!];

/** The start's floor is the first; then come those below it, going down, and those above it, going up. */
export const floorOf = (z: number, lowest: number): number => (z <= 0 ? 0 - z : z - lowest);

export const floorAt = ({ last: { hull } }: Assembly, z: number): number => floorOf(z, hull[2]!);

/** Both sockets of every join: the tree's in the order of the pieces, and then the loops'. */
export function joinedSockets({ pieces, loops }: Assembly): [Socket, Socket][] {
  const joined: [Socket, Socket][] = [];
  for (const { from } of pieces) if (from) joined.push([from, from.mate!]);
  for (const { ends } of loops) joined.push(ends);
  return joined;
}

export function listPieces(assembly: Assembly, level: Level): void {
  const { templates, connectors, paths } = assembly.model;
  const [west, north, bottom] = originOf(assembly);
  const { pieces } = level;
  for (const placed of assembly.pieces) {
    const { variant, from, depth, path } = placed;
    const { name, asset } = templates[placed.template]!;
    const piece: Piece = {
      id: pieceId(placed),
      template: name,
      min: [placed.x - west, placed.y - north, placed.z - bottom],
      size: [variant.size[0], variant.size[1], variant.size[2]],
      turn: variant.turn,
      mirror: variant.mirror,
      parent: from && pieces[from.piece.index]!.id,
      depth,
      decoration: placed.host !== null,
    };
    if (asset !== undefined) piece.asset = asset;
    if (path >= 0) piece.branch = path === MAIN ? paths[path]!.name : `${paths[path]!.name}-${placed.branch}`;
    pieces.push(piece);
  }
  level.joins = joinedSockets(assembly).map(
    ([a, b]): Join => ({
      pieces: [pieces[a.piece.index]!.id, pieces[b.piece.index]!.id],
      connectors: [connectors[a.connector]!.name, connectors[b.connector]!.name],
    }),
  );
}

/** Adds to listed pieces of blocks their cleared doors, and to the first its spawn point. */
export function fitPieces({ pieces, model }: Assembly, fittings: Fittings[], level: Level): void {
  for (const { index, variant, template, sockets } of pieces) {
    const piece = level.pieces[index]!;
    const { doors, spawn } = fittings[variant.index]!;
    const moved = ([x, y, z]: Triple): Triple => [x + piece.min[0], y + piece.min[1], z + piece.min[2]];
    if (spawn && index === 0) piece.spawn = { ...spawn, at: moved(spawn.at) };
    for (const { mate, connector } of sockets) {
      for (const { min, size } of mate ? doors[connector - model.templates[template]!.firstConnector]! : []) {
        piece.openings ??= [];
        piece.openings.push({ min: moved(min), size: [...size] });
      }
    }
  }
}
