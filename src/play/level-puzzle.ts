import type { Place } from "../core/geometry.ts";
import type { Thing } from "../level/level.ts";
import { placeOn } from "./faults.ts";
import { type Exit, type Network, NOWHERE, type Spot } from "./network.ts";
import type { Puzzle } from "./puzzle/puzzle.ts";
import { isLatched } from "./step.ts";
import { contentsOf } from "./things.ts";

/** A thing that is used, with the nodes and the cells from which it is. */
export interface Used {
  thing: Thing;
  at: Place;
  from: number[];
  spots: Spot[];
}

/** Its regions are a network's nodes, and its doors and ways are the network's own, in the same order. */
export interface LevelPuzzle extends Puzzle {
  ways: Exit[];
  items: (Used & { item: string })[];
  switches: (Used & { switch: string })[];
}

function nodesOf(spots: Spot[]): number[] {
  const nodes: number[] = [];
  for (const { node } of spots) if (nodes.at(-1) !== node) nodes.push(node);
  return nodes.length > 2 ? [...new Set(nodes)] : nodes;
}

/** Items that open no door are left out. */
export function puzzleOf(network: Network, start: number, goal: number): LevelPuzzle {
  const keys = new Set<string | null>();
  const doors = network.doors.map(({ door, spots }) => {
    const { key, count, spends, openWhen } = door;
    keys.add(key);
    const openedFrom = isLatched(door) ? nodesOf(spots) : undefined;
    return { key, count, spends, switch: door.switch, openWhen, openedFrom };
  });
  const items: LevelPuzzle["items"] = [];
  const switches: LevelPuzzle["switches"] = [];
  for (const [floor, nodes] of network.floors.entries()) {
    for (const thing of nodes.containers) {
      let spots: Spot[] | undefined;
      for (const item of contentsOf(thing)!) {
        if (!keys.has(item)) continue;
        spots ??= network.spotsOf(thing, floor);
        items.push({ item, thing, at: placeOn(floor, thing), from: nodesOf(spots), spots });
      }
    }
    for (const thing of nodes.switches) {
      const spots = network.spotsOf(thing, floor);
      switches.push({ switch: thing.switch!, thing, at: placeOn(floor, thing), from: nodesOf(spots), spots });
    }
  }
  const { size: regions, exits: ways } = network;
  return { regions, start, goal: goal === NOWHERE ? undefined : goal, doors, ways, items, switches };
}
