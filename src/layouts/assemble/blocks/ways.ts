// A room's ways through, which are worked out once, when it is loaded.
import { positionOf } from "../../../level/blocks.ts";
import { HARM, OPEN, SOLID } from "../../../level/walk/footing.ts";
import { AS_DRAWN, type Footed, Ground, isWellInside } from "../../../level/walk/ground.ts";
import { reversed, Tour } from "../../../level/walk/tour.ts";
import { isHollow, isShelter } from "../../../level/walk/verdict.ts";
import type { Spots } from "../../../pipeline/block-site.ts";
import type { Cuboid, Triple } from "../blueprint.ts";

/** Of each area, since a decoration may stand on the best. */
const SPAWNS_KEPT = 12;

/** An area is a set of places between which one can walk both ways. */
export interface Ways extends Footed {
  hollow: boolean;
  /** It counts as a room even where it lies in another. */
  shelter: boolean;
  /** The cells of the room where one can stand, in rising order, and the area of each. */
  places: Int32Array;
  areaByPlace: Int32Array;
  /** By area: where a drop leads, where one comes from, and how many places lie well inside the room. */
  leadsTo: number[][];
  comesFrom: number[][];
  inside: number[];
  /** Firm floor to start on: by area, nearest the middle first. */
  spawns: Triple[][];
  /** For each connector, the middle of its face in half blocks. */
  joints: Triple[];
  /** Those of them that lead out of the room. */
  exits: Triple[];
  /** Cleared when a room is attached. */
  doors: Cuboid[];
  spots: Spots;
}

/** A room alone, with every door open, and with its spots taken so that nothing put there can bar a way. */
export function layOpen(ground: Ground, room: Pick<Ways, "size" | "footing" | "doors" | "spots">): Ground {
  ground.lay(room, AS_DRAWN);
  for (const door of room.doors) ground.fill(door, OPEN);
  for (const at of [...room.spots.chest, ...room.spots.spawner]) ground.kinds[ground.cellAt(at)] = SOLID | HARM;
  return ground;
}

export function everyPlace(ground: Ground): number[] {
  const places: number[] = [];
  for (let cell = 0; cell < ground.kinds.length; cell++) if (ground.isPlace(cell)) places.push(cell);
  return places;
}

export function waysOf(room: Pick<Ways, "size" | "footing" | "joints" | "doors" | "spots">): Ways {
  const { size } = room;
  const space = { min: AS_DRAWN.min, size };
  const ground = layOpen(new Ground(space), room);
  const tour = new Tour(ground, everyPlace(ground));
  const { areaByIndex, leadsTo } = tour.areas();
  const inside = leadsTo.map(() => 0);
  const firm = leadsTo.map((): Triple[] => []);
  const places = Int32Array.from(tour.places, (place, index) => {
    const at = ground.positionOf(place);
    if (isWellInside(space, at)) {
      inside[areaByIndex[index]!]!++;
      if (ground.isFirm(place)) firm[areaByIndex[index]!]!.push(at);
    }
    return (at[2] * size[1] + at[1]) * size[0] + at[0];
  });
  const offCentre = ([x, y, z]: Triple) => Math.abs(2 * x + 1 - size[0]) + Math.abs(2 * y + 1 - size[1]) + 4 * z;
  const spawns = firm.map((all) => all.sort((a, b) => offCentre(a) - offCentre(b)).slice(0, SPAWNS_KEPT));
  const comesFrom = reversed(leadsTo);
  const exits = room.joints.filter((joint) => joint.some((half, axis) => half === 0 || half === 2 * size[axis]!));
  return {
    ...room,
    exits,
    hollow: isHollow(room),
    shelter: isShelter(room),
    places,
    areaByPlace: areaByIndex,
    leadsTo,
    comesFrom,
    inside,
    spawns,
  };
}

export function positionIn([width, length, height]: Triple, cell: number): Triple {
  const [x, z, y] = positionOf([width, height, length], cell);
  return [x, y, z];
}

/** -1 where nobody can stand. */
export function areaAt({ size, places, areaByPlace }: Ways, [x, y, z]: Triple): number {
  const index = places.indexOf((z * size[1] + y) * size[0] + x);
  return index < 0 ? -1 : areaByPlace[index]!;
}
