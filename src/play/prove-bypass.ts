import { isPlainLock } from "../level/gate-kinds.ts";
import type { Level } from "../level/level.ts";
import { type Groups, withEachShut } from "./each-shut.ts";
import type { Faults } from "./faults.ts";
import { type GatedWalk, locksOf } from "./prove-locks.ts";

/**
 * A key of its own must shut something off. A way round counts only if it is free and goes both ways: one that costs
 * a small key, waits on a switch or a shortcut, or leads one way is part of the puzzle. So is a lever's door on a loop.
 */
export function proveNoBypass(level: Level, walk: GatedWalk, faults: Faults): void {
  const { network, puzzle, open } = walk;
  const locks = [...locksOf(walk).values()];
  const plain = locks.filter((gates) => gates.every((gate) => isPlainLock(network.gates[gate]!.door)));
  if (plain.length === 0) return;
  const inPlain = new Set<number>();
  for (const gates of plain) for (const gate of gates) inPlain.add(gate);
  const others = network.gates.map((_, gate) => gate).filter((gate) => !inPlain.has(gate));
  const levers = new Set(puzzle.items.filter(({ thing }) => thing.type === "lever").map(({ item }) => item));

  /** Opening it would join no two groups that hold floor, and lead to no gate of another kind. */
  const isWalkedRound = (lock: number[], groups: Groups) => {
    const beside = network.neighboursOf(lock[0]!).filter((next) => network.isRegion(next));
    if (beside.some((next) => !groups.areJoined(beside[0]!, next))) return false;
    const joins = groups.joined.length;
    const sides = lock.flatMap((gate) => network.neighboursOf(gate).map((next) => ({ gate, next })));
    if (sides.some(({ next }) => !network.isRegion(next) && !inPlain.has(next))) return false;
    if (lock.some((gate) => network.exitsFrom(gate).length < network.neighboursOf(gate).length)) return false;
    const before = sides.map(({ next }) => groups.regionsWith(next));
    for (const { gate, next } of sides) groups.join(gate, next);
    const addsNothing = sides.every(
      ({ next }, side) => before[side] === 0 || before[side] === groups.regionsWith(next),
    );
    groups.undoTo(joins);
    return addsNothing;
  };

  withEachShut(network, open, plain, others, (lock, groups) => {
    const { door, at } = network.gates[lock[0]!]!;
    if (levers.has(door.key!) || !isWalkedRound(lock, groups)) return;
    const complaint = `can be walked round: the lock of ${door.key} shuts nothing off`;
    // A designer who draws a graph has put the loop there.
    const isMeant = level.pieces.some(({ node }) => node !== undefined);
    faults[isMeant ? "note" : "error"]("bypass", door.id, at, complaint);
  });
}
