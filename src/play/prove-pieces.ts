// A level of blocks has no cells. What its file alone can show is that its pieces fit together.
import { orientBox } from "../core/geometry.ts";
import type { Join, Level, Piece } from "../level/level.ts";
import type { Faults } from "./faults.ts";

/** In the game's order of axes, as its players know them. */
const describe = ({ template, min }: Piece) => `(${template}) at ${min[0]},${min[2]},${min[1]}`;

export function provePieces({ pieces, joins }: Level, faults: Faults): void {
  if (pieces.length === 0) {
    faults.error("start", "level", undefined, "has no floors and no pieces");
    return;
  }
  const indexById = new Map<string | null, number>();
  for (let index = 0; index < pieces.length; index++) indexById.set(pieces[index]!.id, index);
  const neighbours = pieces.map((): number[] => []);
  for (const join of joins) {
    const [one, other] = [indexById.get(join.pieces[0]), indexById.get(join.pieces[1])];
    if (one === undefined || other === undefined) {
      faults.error("join", join.pieces[one === undefined ? 0 : 1], undefined, "is named by a join, but is not a piece");
      continue;
    }
    neighbours[one]!.push(other);
    neighbours[other]!.push(one);
    const [a, b] = [pieces[one]!, pieces[other]!];
    if (meet(a, b, join)) continue;
    const complaint = `is joined to ${a.id} ${describe(a)}, but "${join.connectors[1]}" and "${join.connectors[0]}" do not meet`;
    faults.error("join", b.id, undefined, `${describe(b)} ${complaint}`);
  }
  const reached = new Uint8Array(pieces.length);
  const stack = [
    Math.max(
      0,
      pieces.findIndex(({ parent }) => parent === null),
    ),
  ];
  while (stack.length > 0) {
    const index = stack.pop()!;
    reached[index] = 1;
    for (const next of neighbours[index]!) if (!reached[next]) stack.push(next);
  }
  for (let index = 0; index < pieces.length; index++)
    if (!pieces[index]!.decoration && !reached[index])
      faults.error("reachable", pieces[index]!.id, undefined, `${describe(pieces[index]!)} is not joined to the start`);
  proveApart(pieces, (piece) => pieces[indexById.get(piece.parent) ?? -1], faults);
}

/** How far two pieces overlap along an axis: 0 where they touch. */
const shared = (a: Piece, b: Piece, axis: number) =>
  Math.min(a.min[axis]! + a.size[axis]!, b.min[axis]! + b.size[axis]!) - Math.max(a.min[axis]!, b.min[axis]!);

/** A file of version 0.1 does not say where its connectors are, and so there the pieces must share some of a face. */
function meet(a: Piece, b: Piece, { meet: points }: Join): boolean {
  if (!points) {
    const overlaps = [0, 1, 2].map((axis) => shared(a, b, axis)).sort((one, other) => one - other);
    return overlaps[0]! >= 0 && overlaps[1]! > 0;
  }
  const [one, other] = [pointOn(a, points[0]), pointOn(b, points[1])];
  const gap = Math.abs(a.min[0] + one.x - b.min[0] - other.x) + Math.abs(a.min[1] + one.y - b.min[1] - other.y);
  return gap === 0 && a.min[2] + points[0][2] === b.min[2] + points[1][2];
}

function pointOn(piece: Piece, at: Piece["min"]) {
  const frame = { width: piece.size[piece.turn & 1]!, height: piece.size[1 - (piece.turn & 1)]! };
  return orientBox({ x: at[0], y: at[1], width: 0, height: 0 }, frame, piece);
}

/**
 * Rooms keep apart. A decoration lies within the plan of the piece that holds it, and apart from its fellows.
 * A pack may excuse a piece from both.
 */
function proveApart(pieces: Piece[], parentOf: (piece: Piece) => Piece | undefined, faults: Faults): void {
  const holds = (outer: Piece, inner: Piece) => {
    for (let at = inner, left = pieces.length; at.decoration && left > 0; left--) {
      const parent = parentOf(at);
      if (!parent || parent === outer) return parent === outer;
      at = parent;
    }
    return false;
  };
  const fromWest = pieces.toSorted((a, b) => a.min[0] - b.min[0]);
  for (let index = 0; index < fromWest.length && !faults.isFull("overlap"); index++) {
    const a = fromWest[index]!;
    const east = a.min[0] + a.size[0];
    for (let next = index + 1; next < fromWest.length && fromWest[next]!.min[0] < east; next++) {
      const b = fromWest[next]!;
      if (shared(a, b, 1) <= 0 || shared(a, b, 2) <= 0 || a.ignoresBounds || b.ignoresBounds) continue;
      const [outer, inner] = holds(a, b) ? [a, b] : [b, a];
      const isNested = shared(a, b, 0) === inner.size[0] && shared(a, b, 1) === inner.size[1] && holds(outer, inner);
      // The later members of a list element may give a host more ground than its own box.
      if (!isNested && !(outer.layers && holds(outer, inner)))
        faults.error("overlap", b.id, undefined, `${describe(b)} overlaps ${a.id} ${describe(a)}`);
    }
  }
}
