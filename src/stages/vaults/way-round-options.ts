// Names a vault's lock that shuts nothing off, which the proof would refuse in every level that holds the vault.
import { gateCellsOf } from "../../drawing/possible-gates.ts";
import { flood } from "../../grid/flood.ts";
import { COMMON_LEGEND } from "../../level/cells.ts";
import { isPlainLock } from "../../level/gate-kinds.ts";
import { isGate } from "../../play/step.ts";
import { entrancesOf, mayBeWalked, rowAndColumn } from "./cells-options.ts";
import type { VaultShape } from "./plan.ts";

/**
 * All its ways in are joined outside it. As in the proof, a way round may pass another plain lock, and no other gate.
 * `mayMatter` tells the keys that have a lever, or a door elsewhere.
 */
export function wayRoundFault(shape: VaultShape, mayMatter: (key: string) => boolean): string | undefined {
  const gates = gateCellsOf(shape).filter(({ gate }) => isGate(gate));
  const doorsOf = (key: string) => gates.filter(({ gate }) => gate.key === key);
  const plainKeys = [...new Set(gates.flatMap(({ gate }) => gate.key ?? []))].filter(
    (key) => !mayMatter(key) && doorsOf(key).every(({ gate }) => isPlainLock(gate)),
  );
  const barred = new Set(gates.filter(({ gate }) => !plainKeys.includes(gate.key!)).map(({ cell }) => cell));
  for (const { x, y, width, height, solid } of shape.things)
    for (let at = 0; solid && at < width * height; at++)
      barred.add((y + Math.floor(at / width)) * shape.width + x + (at % width));
  const entrances = new Set(entrancesOf(shape));
  for (const key of plainKeys) {
    const doors = new Set(doorsOf(key).map(({ cell }) => cell));
    const isFree = (cell: number) =>
      COMMON_LEGEND[shape.cells[cell]!]!.walkable && !barred.has(cell) && !doors.has(cell);
    const beside = flood(shape, doors, (cell, from) => doors.has(cell) || (doors.has(from) && isFree(cell)));
    const oneSide = flood(shape, beside.filter(isFree).slice(0, 1), isFree);
    const meetsOutside = [...doors, ...oneSide].some((cell) => entrances.has(cell));
    const free = new Set(meetsOutside ? flood(shape, entrances, isFree) : oneSide);
    const shutOff = flood(shape, doors, (cell) => doors.has(cell) || (mayBeWalked(shape, cell) && !free.has(cell)));
    if (shutOff.length === doors.size)
      return `the door at ${rowAndColumn(shape, doorsOf(key)[0]!.cell)} needs "${key}", but a player can walk round it; give every way in the same key, or take this lock off`;
  }
  return undefined;
}
