import type { Trace } from "../../../../core/trace.ts";
import { VOID } from "../../../../level/cells.ts";
import type { Level } from "../../../../level/level.ts";
import { placingOf } from "../../../../level/new-thing.ts";
import { pieceId } from "../../emit/pieces.ts";
import { doorsInOrder, tellPiece } from "../../emit/retell.ts";
import type { Stack } from "./stack.ts";

/** Tells the search to a trace: the rooms in the order in which they were placed, and those taken back as refusals. */
export function retell({ kit, layouts, partsByWing, shiftByWing }: Stack, level: Level, trace: Trace): void {
  for (const [floor, { width, height }] of level.floors.entries())
    trace({ kind: "floor", floor, cell: VOID, width, height });
  const doorsByLastPiece = doorsInOrder(level, partsByWing.flat().map(pieceId));
  for (const [wing, parts] of partsByWing.entries()) {
    const shift = shiftByWing[wing]!;
    for (const [placed, part] of parts.entries()) {
      for (const { shape, x, y, after } of layouts[wing]!.takenBack) {
        if (Math.min(after, parts.length - 1) !== placed) continue;
        const builder = kit.templates[shape.template]!.name;
        const box = { floor: part.floor, x: x + shift.x, y: y + shift.y, width: shape.width, height: shape.height };
        trace({ kind: "refusal", subject: builder, rule: "backtrack", builder, ...box });
      }
      tellPiece(level, level.pieces[part.index]!, part.look, doorsByLastPiece, trace);
    }
  }
  for (const [floor, { things }] of level.floors.entries())
    for (const thing of things) if (!thing.drawn) trace(placingOf(thing, floor, thing.variant ?? thing.type));
  if (level.goal) trace({ kind: "place", id: "goal", label: "goal", ...level.goal, width: 1, height: 1 });
}
