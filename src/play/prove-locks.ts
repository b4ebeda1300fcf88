import { holds } from "../core/boxes.ts";
import type { Place } from "../core/geometry.ts";
import { append } from "../core/lists.ts";
import { withEachShut } from "./each-shut.ts";
import { type Faults, placeOn } from "./faults.ts";
import type { Network } from "./network.ts";
import { countOf, PlayState, step } from "./step.ts";

/** Where a key can be had: the first thing that holds it, and the nodes from which any holder is used. */
interface Source {
  at: Place;
  nodes: number[];
}

/** Every lock that a player can walk up to cuts something off, and its key can be had first. */
export function proveLocks(network: Network, start: number, reached: Set<number>, faults: Faults): void {
  const { gates } = network;
  const gatesByKey = new Map<string, number[]>();
  let regions = 0;
  for (const node of reached) {
    if (node < gates.length) append(gatesByKey, gates[node]!.key, node);
    else regions++;
  }
  if (gatesByKey.size === 0) return;
  const sources = findKeys(network, gatesByKey, faults);

  withEachShut(network, reached, [...gatesByKey.values()], (lock, groups) => {
    const { key, at } = gates[lock[0]!]!;
    const door = gates[lock[0]!]!.door.id;
    if (groups.regionsWith(start) === regions)
      faults.error("bypass", door, at, `can be walked round: the lock of ${key} shuts nothing off`);
    const source = sources.get(key);
    if (!source) faults.error("key", door, at, `needs ${key}, which is nowhere in the level`);
    else if (!source.nodes.some((node) => reached.has(node)))
      faults.error("key", key, source.at, `is out of reach, so ${door} never opens`);
    else if (!source.nodes.some((node) => groups.areJoined(node, start)))
      faults.error("key", key, source.at, "is behind its own door");
  });
  if (faults.has("key")) return;

  const state = collectKeys(network, start, sources);
  for (const [key, { at }] of sources)
    if (!countOf(state, key)) faults.error("key", key, at, "is behind locks whose keys are locked behind each other");
}

function findKeys(network: Network, wanted: Map<string, unknown>, faults: Faults): Map<string, Source> {
  const sources = new Map<string, Source>();
  network.findKeys(wanted, (key, holder, floor, spots) => {
    const source = sources.get(key) ?? { at: placeOn(floor, holder), nodes: [] };
    sources.set(key, source);
    for (const { node, at } of spots) {
      if (source.nodes.at(-1) !== node) source.nodes.push(node);
      if (node < network.gates.length && network.gates[node]!.key === key && holds(holder, at.x, at.y))
        faults.error("key", key, at, "lies on its own door");
    }
  });
  return sources;
}

/** Plays the level on its network, taking every key that comes within reach. */
function collectKeys(network: Network, start: number, sources: Map<string, Source>): PlayState {
  const keysByNode = new Map<number, string[]>();
  for (const [key, { nodes }] of sources) for (const node of nodes) append(keysByNode, node, key);
  const state = new PlayState();
  const waitingByKey = new Map<string, number[]>();
  const entered = new Set([start]);
  const tryToEnter = (node: number) => {
    const door = network.doorOf(node);
    if (door && step(state, { type: "pass", door })) append(waitingByKey, door.key!, node);
    else entered.add(node);
  };
  for (const node of entered) {
    for (const item of keysByNode.get(node) ?? []) {
      step(state, { type: "take", item });
      const waiting = waitingByKey.get(item);
      waitingByKey.delete(item);
      waiting?.forEach(tryToEnter);
    }
    for (const next of network.neighboursOf(node)) if (!entered.has(next)) tryToEnter(next);
  }
  return state;
}
