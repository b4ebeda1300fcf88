import type { Kind, Mix } from "../../content/kinds.ts";
import { inRange } from "../../core/range.ts";
import type { Scale } from "./plan.ts";

/** A side is common when at least this much of the mix can have it, against the side that most can have. */
const COMMON = 0.45;
const PITCH_OF_NO_ROOMS = 7;

export function scaleOf({ weightByKind, countByKind }: Mix, kinds: Kind[]): Scale {
  const weights = weightByKind.some(Boolean) ? weightByKind : countByKind.map(({ min }) => min);
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  const sumOver = (value: (kind: Kind) => number) =>
    kinds.reduce((sum, kind, index) => sum + (value(kind) * weights[index]!) / total, 0);
  const pitchOf = ({ size }: Kind) => (size.min + size.max) / 2 + 1;
  const longest = Math.max(0, ...kinds.map(({ size }, kind) => (weights[kind] ? size.max : 0)));
  const shareBySide = Array.from({ length: longest + 1 }, (_, side) =>
    sumOver(({ size }) => Number(inRange(side, size))),
  );
  return {
    pitch: sumOver(pitchOf) || PITCH_OF_NO_ROOMS,
    largestRequired: Math.max(0, ...kinds.map(({ size }, kind) => (countByKind[kind]!.min ? size.min : 0))),
    groundByKind: kinds.map((kind, index) => weights[index]! * pitchOf(kind) * pitchOf(kind)),
    shareBySide,
    fillableByLength: fillableLengths(shareBySide),
  };
}

function fillableLengths(shareBySide: number[]): Uint8Array {
  const least = Math.max(...shareBySide) * COMMON;
  const sides = shareBySide.flatMap((share, side) => (share > 0 && share >= least ? [side] : []));
  const fillable = new Uint8Array(shareBySide.length * 4);
  for (let length = 0; length < fillable.length; length++)
    fillable[length] = Number(sides.some((side) => side === length || fillable[length - side - 1] === 1));
  return fillable;
}
