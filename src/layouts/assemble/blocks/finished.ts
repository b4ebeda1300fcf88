// When the rooms' own files cannot be trusted to show the ways, and the ground of a pack as its processors leave it.
import { Laying, layersOf } from "../../../level/laying/laying.ts";
import type { Piece } from "../../../level/level.ts";
import { groundOf } from "../../../level/walk/finished.ts";
import type { Ground } from "../../../level/walk/ground.ts";
import { faultOf, shaftOf } from "../../../level/walk/verdict.ts";
import type { WalkPlan } from "../plan.ts";
import type { Assembly } from "../search/assembly.ts";
import type { Walked } from "./quick-walk.ts";

function effectOn({ asset, layers, decoration, legacy, ignoresBounds }: Piece, { processed }: WalkPlan) {
  const own = processed[asset!];
  if (!own) return "none";
  if (layers || ignoresBounds || (decoration && (legacy || own.altersOverlaid))) return "bars";
  return decoration ? "none" : own.effect;
}

/** Whether any piece will differ from its file in a way that a walk could notice. */
export const isAltered = (pieces: Piece[], walk: WalkPlan): boolean =>
  pieces.some((piece) => effectOn(piece, walk) !== "none");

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
    const isLike = (other: number) => [own, "no room"].includes(faultAt(other));
    return (
      effect === "opens" &&
      own !== "leave" &&
      assembly.pieces[index]!.sockets.every(({ mate }) => !mate || isLike(mate.piece.index))
    );
  });
}

export function finishedGround(pieces: Piece[], { processed }: WalkPlan, seed: string): Ground {
  const layers = layersOf(pieces);
  const whole = new Laying(layers, seed);
  for (const piece of layers) {
    const { blocks, processors } = processed[piece.asset!]!;
    whole.place({ ...blocks, dataVersion: 0, blockEntities: new Map(), entities: [] }, piece, processors);
  }
  return groundOf(pieces, whole.blocks);
}
