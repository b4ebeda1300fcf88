import type { Place } from "../core/geometry.ts";
import { append } from "../core/lists.ts";
import type { Level } from "../level/level.ts";
import type { Action } from "./actions.ts";
import { type LevelPuzzle, puzzleOf } from "./level-puzzle.ts";
import { Network, NOWHERE, type Spot, takeStock } from "./network.ts";
import { Player } from "./player.ts";
import type { Workings } from "./prove.ts";
import type { PuzzleStep } from "./puzzle/puzzle.ts";
import { solve, winningOrder } from "./puzzle/solve.ts";
import { isGate, keysNeeded } from "./step.ts";

/** Plays a sound level to its goal. */
export function findWalkthrough(level: Level, workings: Workings = {}): Action[] {
  if (!level.start || level.floors.length === 0) return [];
  if (!level.goal && level.floors.every(({ doors }) => !doors.some(isGate))) return [];
  const player = playerOn(level, workings);
  const { puzzle } = player;
  const goal = level.goal && { at: level.goal, node: puzzle.goal! };
  if (!goal || !level.losable || (workings.solution ?? solve(puzzle)).verdict === "safe") playGreedily(player, goal);
  else {
    const order = winningOrder(puzzle);
    if (!order) return [];
    replay(player, order);
    player.goToNearest(onlyAt([goal]));
  }
  return player.actions;
}

/** The actions after which the goal is out of reach. Empty unless the proof found that the level can be lost. */
export function findLosingPlay(level: Level, workings: Workings): Action[] {
  if (workings.solution?.verdict !== "stuck") return [];
  const player = playerOn(level, workings);
  replay(player, workings.solution.order);
  return player.actions;
}

function playerOn(level: Level, { network: proved, puzzle }: Workings): Player {
  const network =
    proved ??
    new Network(
      level.floors.map((floor) => takeStock(floor)),
      level.links,
    );
  const goal = level.goal ? network.nodeOf(level.goal) : NOWHERE;
  return new Player(level, network, puzzle ?? puzzleOf(network, network.nodeOf(level.start!), goal));
}

const onlyAt = (spots: Spot[]) => (node: number) => spots.filter((spot) => spot.node === node);

/**
 * In a level that cannot be lost any progress will do. So it fetches every key that is of use, closest first and a
 * floor at a time, and spends one only when there is nothing else to fetch.
 */
function playGreedily(player: Player, goal: Spot | null): void {
  const { puzzle, network } = player;
  const wantedByKey = countWanted(puzzle);
  const itemsByKey = new Map<string, LevelPuzzle["items"]>();
  for (const key of puzzle.items) append(itemsByKey, key.item, key);
  /** The spots of the keys that are still wanted. */
  const keysByNode = new Map<number, (Spot & { key: LevelPuzzle["items"][number] })[]>();
  for (const key of puzzle.items) for (const { at, node } of key.spots) append(keysByNode, node, { at, node, key });
  const doorsByNode = new Map<number, (Spot & { door: number })[]>();
  for (const [door, { spots }] of network.doors.entries())
    for (const { at, node } of spots) append(doorsByNode, node, { at, node, door });

  const fetchKey = () => {
    const spot = player.goToNearest(
      (node) => keysByNode.get(node),
      ({ key }) => key.thing,
    );
    if (!spot) return false;
    const { item, thing } = spot.key;
    player.take(thing, item);
    const wanted = wantedByKey.get(item)! - 1;
    if (wanted > 0) wantedByKey.set(item, wanted);
    else wantedByKey.delete(item);
    for (const done of wanted > 0 ? [spot.key] : itemsByKey.get(item)!)
      for (const node of done.from)
        keysByNode.set(
          node,
          keysByNode.get(node)!.filter(({ key }) => key !== done),
        );
    return true;
  };
  const openDoor = (test: (door: number) => boolean) => {
    const spot = player.goToNearest((node) =>
      doorsByNode.get(node)?.filter(({ door }) => player.canOpen(door) && test(door)),
    );
    if (spot) player.open(network.doors[spot.door]!.door);
    return spot !== undefined;
  };
  const openUp = () => {
    const known = player.nodesInReach();
    return openDoor((door) => network.doors[door]!.spots.some(({ node }) => !known.has(node)));
  };

  for (;;) {
    if (wantedByKey.size > 0 && (fetchKey() || openUp())) continue;
    if (!goal || player.goToNearest(onlyAt([goal]))) return;
    if (!openUp() && !openDoor(() => true)) return;
  }
}

/** How many of each key are worth fetching: all that can be spent, and as many as are ever shown at once. */
function countWanted({ doors, items }: LevelPuzzle): Map<string, number> {
  const wantedByKey = new Map<string, number>();
  const add = (spending: boolean, sum: (wanted: number, need: number) => number) => {
    for (const door of doors)
      if (door.key != null && !!door.spends === spending)
        wantedByKey.set(door.key, sum(wantedByKey.get(door.key) ?? 0, keysNeeded(door)));
  };
  add(false, Math.max);
  add(true, (wanted, need) => wanted + need);
  const heldByKey = new Map<string, number>();
  for (const { item } of items) heldByKey.set(item, (heldByKey.get(item) ?? 0) + 1);
  return new Map([...heldByKey].map(([key, held]) => [key, Math.min(held, wantedByKey.get(key)!)]));
}

/** Does exactly these steps, and opens and flips nothing else on the way. */
function replay(player: Player, order: PuzzleStep[]): void {
  const { puzzle, network } = player;
  player.isResourceful = false;
  for (const { type, index, region } of order) {
    const goTo = (spots: Spot[]) => player.goToNearest(onlyAt(spots.filter(({ node }) => node === region)));
    if (type === "cross") {
      goTo([{ at: puzzle.ways[index]!.leaves, node: region }]);
      player.cross(puzzle.ways[index]!);
    } else if (type === "open") {
      goTo(network.doors[index]!.spots);
      player.open(network.doors[index]!.door);
    } else if (type === "flip") {
      goTo(puzzle.switches[index]!.spots);
      player.flip(puzzle.switches[index]!.thing);
    } else {
      goTo(puzzle.items[index]!.spots);
      player.take(puzzle.items[index]!.thing, puzzle.items[index]!.item);
    }
  }
}

/** Every place that the player stands on, in order. */
export function routeOf(walkthrough: readonly Action[]): Place[] {
  const route: Place[] = [];
  for (const action of walkthrough) {
    const path = action.type === "walk" ? action.path : action.type === "ride" ? [action.from, action.to] : [];
    for (let index = route.length > 0 ? 1 : 0; index < path.length; index++) route.push(path[index]!);
  }
  return route;
}
