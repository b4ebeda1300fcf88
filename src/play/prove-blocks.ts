// The walk through a dungeon's finished blocks, which takes nothing on trust from the passes that made it.

import type { Finding } from "../core/report.ts";
import { type Blocks, swapped } from "../level/blocks.ts";
import { withFinalStates } from "../level/laying/final-states.ts";
import type { Level, PlacedBlock } from "../level/level.ts";
import { layFinished } from "../level/walk/finished.ts";
import { footingOf, OPEN, SOLID } from "../level/walk/footing.ts";
import { Ground, NOWHERE } from "../level/walk/ground.ts";
import { Tour } from "../level/walk/tour.ts";
import {
  findingsOfWalk,
  isHollow,
  isShelter,
  placeUnder,
  spaceOf,
  spawnFinding,
  tourFromSafety,
} from "../level/walk/verdict.ts";

/** `whole` is the composed dungeon, and `sources` the blocks of each of the level's assets. */
export function proveBlocks({ pieces }: Level, whole: Blocks, sources: (Blocks | undefined)[]): Finding[] {
  const space = spaceOf(pieces);
  const ground = layFinished(new Ground(space), pieces, whole);
  const placed = pieces.flatMap(({ blocks }) => blocks ?? []);
  const setDoor = (key: string, kind: number) => {
    for (const { lock, at } of placed) if (lock === key) ground.kinds[ground.cellAt(at)] = kind;
  };
  const shut = new Set(placed.flatMap(({ lock }) => lock ?? []));
  for (const key of shut) setDoor(key, SOLID);

  const first = pieces[0]!;
  // A file of version 0.1 does not say, but only a pack's pieces have a namespace.
  const severity = first.ofPack || (!first.spawn && first.template.includes(":")) ? "note" : "shortfall";
  const from = (first.landing ?? first.spawn)?.at;
  const start = from ? placeUnder(ground, space, from) : NOWHERE;
  const findings = from && start === NOWHERE ? [spawnFinding(first, from, severity)] : [];
  let tour = start === NOWHERE ? tourFromSafety(ground, pieces) : new Tour(ground, [start]);
  if (!tour) return [spawnFinding(first, undefined, severity)];

  const isAtHand = (walked: Tour, key: string) =>
    placed.some((block) => block.key === key && walked.placeBeside(block.at) !== undefined) &&
    placed.some((block) => block.socket === key && walked.returnsFrom(placeOn(ground, block)));
  for (let opened = true; opened && shut.size > 0; ) {
    const ready = [...shut].filter((key) => isAtHand(tour!, key));
    for (const key of ready) {
      shut.delete(key);
      setDoor(key, OPEN);
    }
    opened = ready.length > 0;
    if (opened) tour = new Tour(ground, [tour.places[0]!]);
  }
  for (const key of shut) {
    const message = `The iron door of ${key} is never opened: its lever cannot be fetched and brought to it.`;
    findings.push({ severity: "error", rule: "key", subject: key, message });
  }
  const rooms = new Map<Blocks, [alone: boolean, nested: boolean]>();
  const visits = pieces.map((piece) => {
    const blocks = sources[piece.asset!]!;
    if (!rooms.has(blocks)) {
      const room = { size: swapped(blocks.size), footing: footingOf(withFinalStates(blocks)) };
      rooms.set(blocks, [isHollow(room), isShelter(room)]);
    }
    return rooms.get(blocks)![Number(piece.decoration)] ? tour.visitOf(piece) : undefined;
  });
  return [...findings, ...findingsOfWalk(pieces, visits, severity)];
}

const placeOn = (ground: Ground, { at: [x, y, z] }: PlacedBlock) => ground.cellAt([x, y, z + 1]);
