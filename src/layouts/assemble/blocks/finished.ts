// When the rooms' own files cannot be trusted to show the ways, and the ground of a pack as its processors leave it.
import { Laying, layersOf } from "../../../level/laying/laying.ts";
import type { Piece } from "../../../level/level.ts";
import { layFinished } from "../../../level/walk/finished.ts";
import { Ground } from "../../../level/walk/ground.ts";
import { faultOf, shaftOf, spaceOf } from "../../../level/walk/verdict.ts";
import type { WalkPlan } from "../plan.ts";
import type { Assembly, Placed } from "../search/assembly.ts";
import type { Walked } from "./quick-walk.ts";

function effectOn({ asset, layers, decoration, legacy, ignoresBounds, delayed }: Piece, { processed }: WalkPlan) {
  const own = processed[asset!];
  if (!own) return "none";
  if (layers || ignoresBounds || delayed || (decoration && (legacy || own.altersOverlaid))) return "bars";
  return decoration ? "none" : own.effect;
}

/** Whether a walk over the rooms as they were saved, from the piece `home`, holds for the finished blocks too. */
export function holdsWhenFinished(
  { visits }: Walked,
  home: number,
  assembly: Assembly,
  pieces: Piece[],
  walk: WalkPlan,
) {
  // Nothing is said of the shaft above a landing, but the spawn point must still be safe.
  const above = home > 0 ? shaftOf(pieces).filter(({ depth }) => depth < pieces[home]!.depth) : [];
  const faultAt = (index: number) => (visits[index] ? faultOf(visits[index]) : "no room");
  return pieces.every((piece, index) => {
    const effect = effectOn(piece, walk);
    if (effect === "none") return true;
    if (index === 0 || index === home) return false;
    if (above.includes(piece)) return true;
    // A way that opens matters only where the walk came to a stop.
    const own = faultAt(index);
    if (effect === "opens" && own === "enter" && walk.processed[piece.asset!]!.isDeep) return true;
    const isLike = (other: number) => [own, "no room"].includes(faultAt(other));
    return (
      effect === "opens" &&
      own !== "leave" &&
      assembly.pieces[index]!.sockets.every(({ mate }) => !mate || isLike(mate.piece.index))
    );
  });
}

/** Each room is laid as it was saved, and then again as its processors leave it if that could matter to a walk. */
export function groundOf({ pieces: placed }: Assembly, pieces: Piece[], walk: WalkPlan, seed: string): Ground {
  const ground = new Ground(spaceOf(pieces));
  for (const { index, template } of placed) ground.lay(walk.rooms[template]!, pieces[index]!);

  // Processors look at what lies beneath, so a room and all that it holds are laid together.
  const roomOf = (piece: Placed): Placed => (piece.host ? roomOf(piece.host) : piece);
  const altered = new Set(placed.filter(({ index }) => effectOn(pieces[index]!, walk) !== "none").map(roomOf));
  if (altered.size === 0) return ground;
  const mayOverlap = pieces.some(({ ignoresBounds, replaced }) => ignoresBounds || replaced);
  const again = pieces.filter((_, index) => mayOverlap || altered.has(roomOf(placed[index]!)));
  const whole = new Laying(pieces, seed);
  for (const piece of layersOf(again)) {
    const { blocks, processors } = walk.processed[piece.asset!]!;
    whole.place({ ...blocks, dataVersion: 0, blockEntities: new Map(), entities: [] }, piece, processors);
  }
  return layFinished(ground, again, whole.blocks);
}
