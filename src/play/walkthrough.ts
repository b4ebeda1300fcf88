import type { Box, Place } from "../core/geometry.ts";
import type { Level } from "../level/level.ts";
import { describePlace, placeOn } from "./faults.ts";
import type { Action } from "./game.ts";
import { append, type KeySpot, Network, NOWHERE, takeStock } from "./network.ts";
import { Pathfinder } from "./pathfinder.ts";
import type { Workings } from "./prove.ts";

/** Plays a sound level: fetches every key, closest first and a floor at a time, and then goes to the goal. */
export function findWalkthrough(level: Level, { network }: Workings = {}): Action[] {
  if (!level.start || level.floors.length === 0) return [];
  if (!level.goal && level.floors.every(({ doors }) => doors.every(({ key }) => key === null))) return [];
  const player = new Player(level, level.start, network);
  while (player.fetchKey());
  if (level.goal) player.goTo(level.goal);
  return player.actions;
}

/** Where a walk on one floor begins, and the walk and the ride that led there. */
interface Leg {
  from: Place;
  before?: { leg: Leg; boardedAt: Place };
}

const stepsBetween = (a: Place, b: Place) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const stepsToBox = ({ x, y }: Place, box: Box) =>
  Math.max(0, box.x - x, x - box.x - box.width + 1) + Math.max(0, box.y - y, y - box.y - box.height + 1);

/** Decides where to go on the level's network, which is tiny, and searches cells only for the way there. */
class Player {
  readonly actions: Action[] = [];
  private at: Place;
  /** Without the links, so that it tells what can be reached on foot. */
  private readonly network: Network;
  private readonly pathfinders: Pathfinder[];
  /** For each key not yet taken, the cells of its lock. */
  private readonly shutByKey = new Map<string, Place[]>();
  private readonly keysByNode = new Map<number, KeySpot[]>();
  private readonly ridesByNode = new Map<number, [from: Place, to: Place][]>();
  private readonly opened = new Set<string>();

  constructor({ floors, links }: Level, start: Place, proved: Network | undefined) {
    const stocks = () => floors.map((floor) => takeStock(floor));
    const network = proved && links.length === 0 ? proved : new Network(stocks(), []);
    this.at = placeOn(start.floor, start);
    this.network = network;
    this.pathfinders = network.floors.map(
      ({ floor, regions }) => new Pathfinder(regions.open.copy(), floor.width, floor.height),
    );
    for (const { key, at } of network.gates) append(this.shutByKey, key, at);
    network.findKeys(this.shutByKey, (_key, _holder, _floor, spots) => {
      for (const spot of spots) append(this.keysByNode, spot.node, spot);
    });
    for (const { from, to } of links) {
      append(this.ridesByNode, network.nodeOf(from), [from, to]);
      append(this.ridesByNode, network.nodeOf(to), [to, from]);
    }
  }

  fetchKey(): boolean {
    if (this.shutByKey.size === 0) return false;
    return this.explore((leg, nodes) => {
      let closest: KeySpot | undefined;
      for (const node of nodes)
        for (const spot of this.keysByNode.get(node) ?? [])
          if (
            this.shutByKey.has(spot.key) &&
            (!closest || stepsBetween(leg.from, spot.at) < stepsBetween(leg.from, closest.at))
          )
            closest = spot;
      if (!closest) return false;
      const { key, holder, at } = closest;
      this.follow(leg, at, holder);
      this.actions.push({ type: "search", thing: holder.id }, { type: "take", thing: holder.id, item: key });
      for (const cell of this.shutByKey.get(key)!) this.pathfinders[cell.floor]!.unlock(cell);
      return this.shutByKey.delete(key);
    });
  }

  goTo(goal: Place): void {
    const node = this.network.nodeOf(goal);
    this.explore((leg, nodes) => {
      if (nodes.includes(node)) this.follow(leg, goal);
      return nodes.includes(node);
    });
  }

  /** Offers what can be reached on foot, then after one ride, and so on, until an offer is taken. */
  private explore(take: (leg: Leg, nodes: number[]) => boolean): boolean {
    const { network, shutByKey } = this;
    const { gates } = network;
    const isSeen = new Uint8Array(network.size);
    const legs: Leg[] = [{ from: this.at }];
    for (const leg of legs) {
      const nodes: number[] = [];
      const enter = (node: number) => {
        if (node === NOWHERE || isSeen[node] || (node < gates.length && shutByKey.has(gates[node]!.key))) return;
        isSeen[node] = 1;
        nodes.push(node);
      };
      enter(network.nodeOf(leg.from));
      for (const node of nodes) {
        for (const next of network.neighboursOf(node)) enter(next);
        for (const [boardedAt, from] of this.ridesByNode.get(node) ?? [])
          legs.push({ from, before: { leg, boardedAt } });
      }
      if (take(leg, nodes)) return true;
    }
    return false;
  }

  /** The last walk stops as soon as `used` is within reach. */
  private follow(last: Leg, end: Place, used?: Box): void {
    const walks = [{ from: last.from, to: end }];
    for (let step = last.before; step; step = step.leg.before) walks.push({ from: step.leg.from, to: step.boardedAt });
    for (const [i, { from, to }] of walks.reverse().entries()) {
      const path = this.pathfinders[from.floor]!.pathBetween(from, to);
      if (used && i === walks.length - 1) path.length = path.findIndex((place) => stepsToBox(place, used) <= 1) + 1;
      if (i > 0) this.actions.push({ type: "ride", from: this.at, to: path[0]! });
      this.walkThroughDoors(path);
      this.at = path.at(-1)!;
    }
  }

  private walkThroughDoors(path: Place[]): void {
    const { network, opened } = this;
    const { open } = network.floors[path[0]!.floor]!.regions;
    let walkedTo = 0;
    for (let step = 0; step < path.length; step++) {
      const place = path[step]!;
      if (open.has(place.x, place.y)) continue;
      const { door } = network.gates[network.nodeOf(place)]!;
      if (opened.has(door)) continue;
      opened.add(door);
      // A ride that ends in a door opens it.
      if (step === 0) continue;
      this.walk(path.slice(walkedTo, step));
      this.actions.push({ type: "open", door });
      walkedTo = step - 1;
    }
    this.walk(path.slice(walkedTo));
  }

  private walk(path: Place[]): void {
    if (path.length > 1) this.actions.push({ type: "walk", path });
  }
}

/** One line for each action. */
export function describeWalkthrough(walkthrough: readonly Action[]): string[] {
  return walkthrough.map((action) => {
    if (action.type === "search") return `Search ${action.thing}.`;
    if (action.type === "take") return `Take ${action.item ?? `everything from ${action.thing}`}.`;
    if (action.type === "open") return `Unlock ${action.door}.`;
    if (action.type === "ride") return `Ride to ${describePlace(action.to, true)}.`;
    const steps = action.path.length - 1;
    return `Walk ${steps} ${steps === 1 ? "step" : "steps"} to ${describePlace(action.path.at(-1)!, false)}.`;
  });
}

/** Every place that the player stands on, in order. */
export function routeOf(walkthrough: readonly Action[]): Place[] {
  const route: Place[] = [];
  for (const action of walkthrough) {
    const path = action.type === "walk" ? action.path : action.type === "ride" ? [action.from, action.to] : [];
    for (let step = route.length > 0 ? 1 : 0; step < path.length; step++) route.push(path[step]!);
  }
  return route;
}
