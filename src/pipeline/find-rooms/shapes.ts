import type { Span } from "../../level/level.ts";
import { areaOf } from "../../level/spans.ts";
import { type Ground, OPEN } from "./ground.ts";

const LARGEST_CROSSING = 25;
/** A smaller room has too little outline to judge by. */
const LEAST_TELLING_AREA = 24;

export function dropCrossings(ground: Ground, outlines: Span[][]): void {
  for (const spans of outlines) if (isCrossing(ground, spans)) ground.fill(ground.roomByCell, spans, 0);
}

/** A bend or a meeting of wide passages: small, and with two fifths of its outline open, or a quarter if it is no box. */
function isCrossing(ground: Ground, spans: Span[]): boolean {
  const area = areaOf(spans);
  if (area > LARGEST_CROSSING) return false;
  const { roomByCell, sortByCell, offsetBySide: steps } = ground;
  let outline = 0;
  let open = 0;
  for (const span of spans) {
    for (let cell = ground.cellAt(span[1], span[0]), last = cell + span[2] - span[1]; cell <= last; cell++) {
      for (let side = 0; side < 4; side++) {
        const next = cell + steps[side]!;
        if (roomByCell[next] === roomByCell[cell]) continue;
        outline++;
        // A nook one cell deep is no opening.
        if (sortByCell[next] === OPEN && sortByCell[next + steps[side]!] === OPEN) open++;
      }
    }
  }
  const isBox = spans.every((span) => span[1] === spans[0]![1] && span[2] === spans[0]![2]);
  return 5 * open >= 2 * outline || (!isBox && 4 * open >= outline);
}

/** For each room, whether it is rough. A small one is taken to be like most of the floor. */
export function judgeRough(outlines: Span[][]): boolean[] {
  const areas = outlines.map(areaOf);
  const roughByRoom = outlines.map(isRagged);
  const lean = areas.reduce((sum, area, room) => sum + (roughByRoom[room] ? area : -area), 0);
  return roughByRoom.map((rough, room) => (areas[room]! < LEAST_TELLING_AREA ? lean > 0 : rough));
}

/** Its walls shift on most rows, and not by design, as those of a round room or a cross do. */
function isRagged(spans: Span[]): boolean {
  const axis = spans[0]![1] + spans[0]![2];
  let shifts = 0;
  let isSymmetric = true;
  for (let at = 1, above = 0; at < spans.length; at++) {
    const span = spans[at]!;
    while (spans[above]![0] < span[0] - 1 || (spans[above]![0] < span[0] && spans[above]![2] < span[1])) above++;
    if (spans[above]![1] !== span[1] || spans[above]![2] !== span[2]) shifts++;
    isSymmetric &&= span[1] + span[2] === axis;
  }
  return !isSymmetric && shifts >= 3 && 5 * shifts >= 2 * spans.length;
}
