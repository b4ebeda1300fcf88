// What the walk among blocks has to say, whether of a level in the making or of a level file.
import type { Finding, Severity } from "../../core/report.ts";
import { swapped, type Xyz } from "../blocks.ts";
import type { Piece } from "../level.ts";
import { LOWER, OPEN, UPPER } from "./footing.ts";
import { type Footed, type Ground, holds, NOWHERE, type Space } from "./ground.ts";
import { Tour, type Visit } from "./tour.ts";

/** A piece with less empty space than this is a wall, a cap or a pillar, and nobody is meant to enter it. */
const LEAST_ROOM = 2;
/** Under less roof than this, a piece that lies in another is a lamp, a well or a tree. */
const LEAST_SHELTER = 6;
/** Beyond these, rooms are named together in one finding. */
const MOST_NAMED_APART = 20;

export function isHollow({ size: [width, length], footing }: Footed): boolean {
  let empty = 0;
  for (let cell = width * length; cell < footing.length && empty < LEAST_ROOM; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width) % length];
    if (x > 0 && y > 0 && x < width - 1 && y < length - 1 && (footing[cell]! & (OPEN | UPPER)) === OPEN) empty++;
  }
  return empty >= LEAST_ROOM;
}

/** Whether a piece that lies in another is a room of its own, as a house is: one can stand in it under a roof. */
export function isShelter({ size: [width, length, height], footing }: Footed): boolean {
  const layer = width * length;
  let sheltered = 0;
  for (let y = 1; y < length - 1; y++)
    for (let x = 1; x < width - 1; x++) {
      let [roofed, clear] = [false, 0];
      for (let z = height - 1; z >= 0; z--) {
        const isFilled = footing[z * layer + y * width + x]! & (LOWER | UPPER);
        if (isFilled && roofed && clear >= 2) sheltered++;
        roofed ||= isFilled !== 0;
        clear = isFilled ? 0 : clear + 1;
      }
    }
  return sheltered >= LEAST_SHELTER;
}

/** A hole in a corner is no trap: a room cannot be left when most of what is reached of it has no way back. */
export const faultOf = ({ reached, returning }: Visit) =>
  reached === 0 ? "enter" : 2 * returning < reached ? "leave" : undefined;

const COMPLAINTS = {
  enter: "cannot be entered on foot from the spawn point",
  leave: "cannot be left: no way on foot leads back to the spawn point",
};

/** `visits` is by piece, and has nothing for a piece that is no room. */
export function findingsOfWalk(pieces: Piece[], visits: (Visit | undefined)[], severity: Severity): Finding[] {
  const findings: Finding[] = [];
  const { landing } = pieces[0]!;
  const foot = landing && pieces.find(({ id }) => id === landing.piece);
  const above = foot ? shaftOf(pieces).filter(({ depth }) => depth < foot.depth) : [];
  if (foot) {
    const message = `${foot.id} (${foot.template}) cannot be entered on foot from the spawn point above it, but only by a fall that hurts or by digging. The other rooms were walked from there.`;
    findings.push({ severity, rule: "enter", subject: foot.template, message });
  }
  const rest = { enter: [] as string[], leave: [] as string[] };
  for (let index = 0; index < pieces.length; index++) {
    const rule = visits[index] && faultOf(visits[index]!);
    if (!rule || above.includes(pieces[index]!)) continue;
    const { id, template, min } = pieces[index]!;
    if (findings.length >= MOST_NAMED_APART) rest[rule].push(`${id} (${template})`);
    else {
      const message = `${id} (${template}) at ${min[0]},${min[2]},${min[1]} ${COMPLAINTS[rule]}.`;
      findings.push({ severity, rule, subject: template, message, setting: ["templates", template] });
    }
  }
  for (const rule of ["enter", "leave"] as const) {
    if (rest[rule].length === 0) continue;
    const message = `Each of these too ${COMPLAINTS[rule]}: ${rest[rule].join(", ")}.`;
    findings.push({ severity, rule, subject: "level", message });
  }
  return findings;
}

/** The start, and the rooms that hang one beneath another from it. */
export function shaftOf(pieces: Piece[]): Piece[] {
  const shaft = [pieces[0]!];
  for (const piece of pieces) {
    const last = shaft.at(-1)!;
    if (piece.parent === last.id && !piece.decoration && piece.min[2] + piece.size[2] === last.min[2])
      shaft.push(piece);
  }
  return shaft;
}

/** Whether the walk has come to no room but the start. */
export const staysAtStart = (visits: (Visit | undefined)[]): boolean =>
  visits.every((visit, index) => index === 0 || !visit?.reached);

export function spawnFinding({ template }: Piece, unsafe: Xyz | undefined, severity: Severity): Finding {
  const message = unsafe
    ? `The spawn point of ${template}, at ${swapped(unsafe).join(",")} in the dungeon, is no safe place to stand.`
    : "There is no safe place to stand in this dungeon, so it has no spawn point.";
  return { severity, rule: "spawn", subject: template, message, setting: ["templates", template, "spawn"] };
}

/** The place where someone put down at a spawn point comes to rest. */
export function placeUnder(ground: Ground, whole: Space, at: Xyz): number {
  if (!holds(whole, at)) return NOWHERE;
  const cell = ground.cellAt(at);
  if (ground.isPlace(cell)) return cell;
  return ground.kinds[cell]! & UPPER ? NOWHERE : ground.landing(cell, 0);
}

/** The walk from firm floor in the first piece that has any: of its parts, from the one that leads farthest. */
export function tourFromSafety(ground: Ground, pieces: Piece[]): Tour | undefined {
  for (const { min, size } of pieces) {
    const firm: [cell: number, offCentre: number][] = [];
    for (let z = 0; z < size[2]; z++)
      for (let y = 1; y < size[1] - 1; y++)
        for (let x = 1; x < size[0] - 1; x++) {
          const cell = ground.cellAt([min[0] + x, min[1] + y, min[2] + z]);
          if (ground.isFirm(cell))
            firm.push([cell, Math.abs(2 * x + 1 - size[0]) + Math.abs(2 * y + 1 - size[1]) + 4 * z]);
        }
    const tours: Tour[] = [];
    for (const [cell] of firm.sort((a, b) => a[1] - b[1]))
      if (!tours.some((tour) => tour.indexByPlace.has(cell)) && tours.length < 8) tours.push(new Tour(ground, [cell]));
    // A ledge leads to all that the floor beneath it does, but nobody could get back to it.
    const worth = tours.map((tour) => tour.places.filter((place) => tour.returnsFrom(place)).length);
    if (tours.length > 0) return tours[worth.indexOf(Math.max(...worth))];
  }
  return undefined;
}

export function spaceOf(pieces: Space[]): Space {
  const min = [0, 1, 2].map((axis) =>
    pieces.reduce((least, each) => Math.min(least, each.min[axis]!), Infinity),
  ) as Xyz;
  const size = min.map((least, axis) =>
    pieces.reduce((most, each) => Math.max(most, each.min[axis]! + each.size[axis]! - least), 0),
  ) as Xyz;
  return { min, size };
}
