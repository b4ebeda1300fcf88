// What a pack's processors can do to a room's ways. It is worked out once, when the pack is loaded.
import { type BareBlocks, positionOf } from "../../../level/blocks.ts";
import { outcomesOf } from "../../../level/laying/outcomes.ts";
import type { Processor } from "../../../level/laying/processor.ts";
import { HARM, SOLID, walksAlike } from "../../../level/walk/footing.ts";
import { isByWayOut } from "./seams.ts";
import { positionIn, type Ways, waysOf } from "./ways.ts";

/** A file of a pack with one list of processors. */
export interface Processed {
  blocks: BareBlocks;
  processors: Processor[];
  /** As a room: nothing that they do matters to a walk; they can only open ways; or they may bar one. */
  effect: "none" | "opens" | "bars";
  /** All that matters lies well within the room, where only a walk that has entered it could tell. */
  isDeep: boolean;
  /** Whether anything that they do matters where it lies over another piece. */
  altersOverlaid: boolean;
}

/** Only a memory of answers: many pieces share a list of processors, and most of their states. */
const answersByList = new WeakMap<Processor[], Map<string, boolean>>();

function alters(state: string, processors: Processor[], overlaid: boolean): boolean {
  if (processors.length === 0) return false;
  if (!answersByList.has(processors)) answersByList.set(processors, new Map());
  const [answers, key] = [answersByList.get(processors)!, `${overlaid} ${state}`];
  if (!answers.has(key))
    answers.set(
      key,
      [...outcomesOf(state, processors, overlaid)].some((other) => other !== state && !walksAlike(other, state)),
    );
  return answers.get(key)!;
}

/** `ways` is undefined for a file that is only a later member of a list. */
export function processedOf(blocks: BareBlocks, processors: Processor[], ways: Ways | undefined): Processed {
  const palettes = [blocks.palette, ...(blocks.otherPalettes ?? [])];
  const changing = (overlaid: boolean) =>
    blocks.palette.map((saved, index) =>
      palettes.some(
        ({ [index]: state }) => (state !== saved && !walksAlike(state!, saved)) || alters(state!, processors, overlaid),
      ),
    );
  const alone = changing(false);
  const effect = !alone.includes(true) ? "none" : ways && survives(ways, blocks.cells, alone) ? "opens" : "bars";
  const isNearFace = (cell: number) =>
    positionOf(blocks.size, cell).some((at, axis) => Math.min(at, blocks.size[axis]! - 1 - at) < (axis === 1 ? 1 : 2));
  const isDeep = effect === "opens" && !blocks.cells.some((state, cell) => alone[state] && isNearFace(cell));
  return { blocks, processors, effect, isDeep, altersOverlaid: changing(true).includes(true) };
}

/** Whether the ways between a room's doors hold at the worst: with every block that may change in the way, and no floor. */
function survives(ways: Ways, cells: Uint16Array, changing: boolean[]): boolean {
  const worst = waysOf({
    ...ways,
    footing: ways.footing.map((kind, cell) => (changing[cells[cell]!] ? SOLID | HARM : kind)),
  });
  const areaByCell = new Map(Array.from(worst.places, (cell, index) => [cell, worst.areaByPlace[index]!]));
  const afterByBefore = new Map<number, number>();
  for (const [index, cell] of ways.places.entries()) {
    if (!isByWayOut(ways, positionIn(ways.size, cell))) continue;
    const [before, after] = [ways.areaByPlace[index]!, areaByCell.get(cell)];
    if (after === undefined || (afterByBefore.get(before) ?? after) !== after) return false;
    afterByBefore.set(before, after);
  }
  return [...afterByBefore].every(([before, after]) => {
    const [was, is] = [onwardFrom(ways, before), onwardFrom(worst, after)];
    const keepsDrops = [...afterByBefore].every(([other, now]) => !was.has(other) || is.has(now));
    return keepsDrops && 2 * worst.inside[after]! >= ways.inside[before]!;
  });
}

function onwardFrom({ leadsTo }: Ways, area: number): Set<number> {
  const reached = new Set([area]);
  for (const each of reached) for (const next of leadsTo[each]!) reached.add(next);
  return reached;
}
