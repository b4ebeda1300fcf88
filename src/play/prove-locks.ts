import { append } from "../core/lists.ts";
import { withEachShut } from "./each-shut.ts";
import type { Faults } from "./faults.ts";
import type { LevelPuzzle } from "./level-puzzle.ts";
import type { Network } from "./network.ts";
import { keysNeeded } from "./step.ts";

/** A level's gates, and how far a player gets among them. */
export interface GatedWalk {
  network: Network;
  puzzle: LevelPuzzle;
  /** The nodes that can be reached with every door open. */
  open: Set<number>;
  /** 1 for each node that some order of play reaches. */
  reached: Uint8Array;
}

/** The cells of the locks that a player could walk up to, by their key. */
export function locksOf({ network, open }: GatedWalk): Map<string, number[]> {
  const gatesByKey = new Map<string, number[]>();
  for (const node of open) {
    const key = network.doorOf(node)?.key;
    if (key != null) append(gatesByKey, key, node);
  }
  return gatesByKey;
}

/** Every gate that a player could walk up to can be passed in some order of play. If not, this says why. */
export function proveLocks(walk: GatedWalk, faults: Faults): void {
  const { network, puzzle, reached } = walk;
  for (const { item, thing, at } of puzzle.items) {
    const { floor } = at;
    for (let y = at.y; y < at.y + thing.height; y++)
      for (let x = at.x; x < at.x + thing.width; x++)
        if (network.doorOf(network.nodeAt(floor, x, y))?.key === item)
          faults.error("key", item, { floor, x, y }, "lies on its own door");
  }
  proveSwitches(walk, faults);
  if (network.gates.every((_, node) => reached[node])) return;
  proveKeys(walk, faults);
  if (!faults.has("key") && !faults.has("switch")) provePassing(walk, faults);
}

function proveSwitches({ network, puzzle, open }: GatedWalk, faults: Faults): void {
  const names = new Set(puzzle.switches.map((each) => each.switch));
  for (const { door, at } of network.doors) {
    if (door.switch === undefined || names.has(door.switch) || !open.has(network.nodeOf(at))) continue;
    const missing = `needs the switch ${door.switch}, which is nowhere in the level`;
    if (door.openWhen === "off") faults.note("switch", door.id, at, `never shuts: it ${missing}`);
    else faults.error("switch", door.id, at, missing);
  }
}

/** Names the keys that nobody can ever take. */
function proveKeys(walk: GatedWalk, faults: Faults): void {
  const { network, puzzle, open, reached } = walk;
  const itemsByKey = new Map<string, LevelPuzzle["items"]>();
  for (const each of puzzle.items) append(itemsByKey, each.item, each);
  const isFound = (key: string, from: (node: number) => unknown) =>
    itemsByKey.get(key)?.some((each) => each.from.some(from));
  const locks = locksOf(walk);
  const lost = [...locks].filter(([key]) => !isFound(key, (node) => reached[node]));

  const shut = lost.map(([, gates]) => gates);
  withEachShut(network, open, shut, undefined, (lock, groups) => {
    const { door, at } = network.gates[lock[0]!]!;
    const key = door.key!;
    const first = itemsByKey.get(key)?.[0];
    if (!first) faults.error("key", door.id, at, `needs ${key}, which is nowhere in the level`);
    else if (!isFound(key, (node) => open.has(node)))
      faults.error("key", key, first.at, `is out of reach, so ${door.id} never opens`);
    else if (!isFound(key, (node) => groups.areJoined(node, puzzle.start)))
      faults.error("key", key, first.at, "is behind its own door");
  });
  for (const { door, at } of network.doors) {
    const held = door.key !== null && open.has(network.nodeOf(at)) && itemsByKey.get(door.key)?.length;
    if (held && held < keysNeeded(door))
      faults.error("key", door.id, at, `needs ${door.count} of ${door.key}, but the level holds only ${held}`);
  }
  if (faults.has("key") || faults.has("switch")) return;

  // Where only lost keys are in the way, they are the cause. Any other gate is named by `provePassing`.
  const lostKeys = new Set(lost.map(([key]) => key));
  if (!barsOf(walk).every(({ door }) => door.key !== null && lostKeys.has(door.key))) return;
  for (const [key, [first]] of itemsByKey)
    if (lostKeys.has(key))
      faults.error("key", key, first!.at, "is behind locks whose keys are locked behind each other");
}

/** The gates that a player can stand beside, and never in. */
function barsOf({ network, reached }: GatedWalk): Network["doors"] {
  const entered = new Set(network.gates.flatMap(({ index }, node) => (reached[node] ? index : [])));
  const bars = new Set<number>();
  for (const [node, { index }] of network.gates.entries())
    if (!entered.has(index) && network.neighboursOf(node).some((next) => reached[next])) bars.add(index);
  return [...bars].map((index) => network.doors[index]!);
}

function provePassing(walk: GatedWalk, faults: Faults): void {
  const { network, reached } = walk;
  for (const { door, at, spots } of barsOf(walk)) {
    const never = (rule: string, why: string) => faults.error(rule, door.id, at, `can never be passed: ${why}`);
    const cells = door.cells.map(([x, y]) => network.nodeAt(at.floor, x, y));
    const beside = cells.flatMap((node) => network.neighboursOf(node)).filter((node) => !cells.includes(node));
    const leadsIn = beside.some(
      (node) => reached[node] && network.exitsFrom(node).some(({ to }) => cells.includes(to)),
    );
    // The ground behind a door that faces away is named by `reachable`, unless it was sealed on purpose.
    const hidesGround = beside.some((node) => !reached[node]);
    if (door.opensFrom && !spots.some(({ node }) => reached[node])) {
      if (!hidesGround) never("reachable", `it opens from the ${door.opensFrom}, where nobody can stand`);
    } else if (!leadsIn) {
      if (!hidesGround) never("reachable", "no step leads onto it");
    } else {
      const needs = [
        ...(door.key === null ? [] : [`${keysNeeded(door)} of ${door.key} in hand`]),
        ...(door.switch === undefined ? [] : [`${door.switch} ${door.openWhen}`]),
      ];
      if (needs.length > 0)
        never(door.key === null ? "switch" : "key", `no order of play comes to it with ${needs.join(" and ")}`);
    }
  }
}
