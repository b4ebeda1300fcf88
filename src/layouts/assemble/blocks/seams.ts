// What happens where two pieces meet. It depends only on the pair, so it is worked out once for each.
import { OPEN } from "../../../level/walk/footing.ts";
import { Ground, holds, MOVES, NOWHERE, type Pose, posed, type Space } from "../../../level/walk/ground.ts";
import { Tour } from "../../../level/walk/tour.ts";
import { spaceOf } from "../../../level/walk/verdict.ts";
import type { Triple } from "../blueprint.ts";
import { everyPlace, positionIn, type Ways } from "./ways.ts";

/** How far to each side of the faces that touch a crossing is followed. */
const MARGIN = 2;

export interface Side {
  ways: Ways;
  piece: Pose & Space;
}

function layBoth(space: Space, sides: Side[]): Ground {
  const ground = new Ground(space);
  for (const { ways, piece } of sides) {
    ground.lay(ways, piece);
    for (const { min, size } of ways.doors)
      for (let cell = 0; cell < size[0] * size[1] * size[2]; cell++) {
        const within = positionIn(size, cell).map((value, axis) => value + min[axis]!) as Triple;
        const at = posed(within, ways.size, piece);
        if (holds(space, at)) ground.kinds[ground.cellAt(at)] = OPEN;
      }
  }
  return ground;
}

/** The ways that a join opens, as pairs of ends: from, and to. An end is twice an area, plus 1 in the second piece. */
export function crossingsOf(sides: [Side, Side]): number[] {
  const [{ piece: one }, { piece: other }] = sides;
  const space = spaceOf([one, other]);
  for (const axis of [0, 1]) {
    const least = Math.max(one.min[axis]!, other.min[axis]!) - MARGIN;
    const end = Math.min(one.min[axis]! + one.size[axis]!, other.min[axis]! + other.size[axis]!) + MARGIN;
    [space.min[axis], space.size[axis]] = [least, end - least];
  }
  const ground = layBoth(space, sides);
  const endByPlace = new Map<number, number>();
  for (const [side, { ways, piece }] of sides.entries())
    for (let index = 0; index < ways.places.length; index++) {
      const at = posed(positionIn(ways.size, ways.places[index]!), ways.size, piece);
      if (holds(space, at) && ground.isPlace(ground.cellAt(at)))
        endByPlace.set(ground.cellAt(at), 2 * ways.areaByPlace[index]! + side);
    }
  const pairs = new Map<string, number[]>();
  for (const [start, from] of endByPlace) {
    // Some places exist only in the pair, such as on a floor that belongs to the piece below.
    const between = new Set([start]);
    for (const place of between)
      for (let move = 0; move < MOVES; move++) {
        const next = ground.move(place, move);
        const to = endByPlace.get(next);
        if (to === undefined && next !== NOWHERE) between.add(next);
        else if (to !== undefined && to !== from && (place !== start || (to ^ from) & 1))
          pairs.set(`${from} ${to}`, [from, to]);
      }
  }
  return [...pairs.values()].flat();
}

/** In the face of the room, within reach of a connector there. */
export const isByWayOut = ({ size, exits }: Ways, at: Triple) =>
  exits.some((joint) => {
    const off = (axis: number) => Math.abs(2 * at[axis]! + 1 - joint[axis]!);
    if (joint[2] === 0 || joint[2] === 2 * size[2]) return off(2) <= 5 && off(0) <= 2 && off(1) <= 2;
    const across = joint[0] === 0 || joint[0] === 2 * size[0] ? 0 : 1;
    return off(across) === 1 && off(1 - across) <= 2 && off(2) <= 8;
  });

/** Whether a decoration changes the footing of any of its host's blocks. */
export function altersFooting([host, decoration]: [Side, Side]): boolean {
  const near = decoration.piece;
  const [bare, dressed] = [layBoth(near, [host]), layBoth(near, [host, decoration])];
  return bare.kinds.some((kind, cell) => kind !== dressed.kinds[cell]);
}

/** Whether a decoration parts, or joins, any of the places by which its host may be entered and left. */
export function altersWays([host, decoration]: [Side, Side]): boolean {
  const { ways, piece } = host;
  const ground = layBoth(piece, [host, decoration]);
  const tour = new Tour(ground, everyPlace(ground));
  const { areaByIndex } = tour.areas();
  const [afterByBefore, beforeByAfter] = [new Map<number, number>(), new Map<number, number>()];
  return ways.places.some((cell, index) => {
    const at = positionIn(ways.size, cell);
    if (!isByWayOut(ways, at)) return false;
    const before = ways.areaByPlace[index]!;
    const after = areaByIndex[tour.indexByPlace.get(ground.cellAt(posed(at, ways.size, piece))) ?? NOWHERE];
    if (after === undefined) return true;
    const differs = (afterByBefore.get(before) ?? after) !== after || (beforeByAfter.get(after) ?? before) !== before;
    afterByBefore.set(before, after);
    beforeByAfter.set(after, before);
    return differs;
  });
}
