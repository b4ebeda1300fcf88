import type { Box, Place } from "../core/geometry.ts";
import { append } from "../core/lists.ts";
import type { Level } from "../level/level.ts";
import type { Action } from "./actions.ts";
import { describePlace, placeOn } from "./faults.ts";
import { type KeySpot, Network, NOWHERE, takeStock } from "./network.ts";
import { Pathfinder } from "./pathfinder.ts";
import type { Workings } from "./prove.ts";
import { isGate, isShut, mayPass, PlayState, step } from "./step.ts";

/** Plays a sound level: fetches every key, closest first and a floor at a time, and then goes to the goal. */
export function findWalkthrough(level: Level, { network }: Workings = {}): Action[] {
  if (!level.start || level.floors.length === 0) return [];
  if (!level.goal && level.floors.every(({ doors }) => !doors.some(isGate))) return [];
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
  private readonly pathfinder: Pathfinder;
  private readonly state = new PlayState();
  /** The keys that are still to be fetched. */
  private readonly wanted: Set<string>;
  private readonly keysByNode = new Map<number, KeySpot[]>();
  private readonly ridesByNode = new Map<number, [from: Place, to: Place][]>();

  constructor({ floors, links }: Level, start: Place, proved: Network | undefined) {
    const stocks = () => floors.map((floor) => takeStock(floor));
    const network = proved && links.length === 0 ? proved : new Network(stocks(), []);
    this.at = placeOn(start.floor, start);
    this.network = network;
    const open = network.floors.map(({ regions }) => regions.open.copy());
    const gates = network.gates.map(({ at }) => at);
    for (const { floor, x, y } of gates) open[floor]!.add(x, y);
    this.pathfinder = new Pathfinder(open, gates, []);
    this.wanted = new Set(network.gates.map(({ key }) => key));
    network.findKeys(this.wanted, (_key, _holder, _floor, spots) => {
      for (const spot of spots) append(this.keysByNode, spot.node, spot);
    });
    for (const { from, to } of links) {
      append(this.ridesByNode, network.nodeOf(from), [from, to]);
      append(this.ridesByNode, network.nodeOf(to), [to, from]);
    }
  }

  fetchKey(): boolean {
    if (this.wanted.size === 0) return false;
    return this.explore((leg, nodes) => {
      let closest: KeySpot | undefined;
      for (const node of nodes)
        for (const spot of this.keysByNode.get(node) ?? [])
          if (
            this.wanted.has(spot.key) &&
            (!closest || stepsBetween(leg.from, spot.at) < stepsBetween(leg.from, closest.at))
          )
            closest = spot;
      if (!closest) return false;
      const { key, holder, at } = closest;
      this.follow(leg, at, holder);
      this.actions.push({ type: "search", thing: holder.id }, { type: "take", thing: holder.id, item: key });
      step(this.state, { type: "take", item: key });
      return this.wanted.delete(key);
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
    const { network } = this;
    const isSeen = new Uint8Array(network.size);
    const legs: Leg[] = [{ from: this.at }];
    for (const leg of legs) {
      const nodes: number[] = [];
      const enter = (node: number) => {
        if (node === NOWHERE || isSeen[node] || !this.mayEnter(node)) return;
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

  private mayEnter(node: number): boolean {
    const door = this.network.doorOf(node);
    return !door || mayPass(this.state, door);
  }

  /** The last walk stops as soon as `used` is within reach. */
  private follow(last: Leg, end: Place, used?: Box): void {
    const walks = [{ from: last.from, to: end }];
    for (let ride = last.before; ride; ride = ride.leg.before) walks.push({ from: ride.leg.from, to: ride.boardedAt });
    for (const [i, { from, to }] of walks.reverse().entries()) {
      const path = this.pathfinder.between(from, to, (place) => this.mayEnter(this.network.nodeOf(place)))!;
      if (used && i === walks.length - 1) path.length = path.findIndex((place) => stepsToBox(place, used) <= 1) + 1;
      if (i > 0) this.actions.push({ type: "ride", from: this.at, to: path[0]! });
      this.walkThroughDoors(path);
      this.at = path.at(-1)!;
    }
  }

  private walkThroughDoors(path: Place[]): void {
    const { network, state } = this;
    const { open } = network.floors[path[0]!.floor]!.regions;
    let walkedTo = 0;
    for (let index = 0; index < path.length; index++) {
      const place = path[index]!;
      if (open.has(place.x, place.y)) continue;
      const door = network.doorOf(network.nodeOf(place))!;
      // A ride that ends in a door opens it, with no action of its own.
      if (index > 0 && isShut(state, door)) {
        this.walk(path.slice(walkedTo, index));
        this.actions.push({ type: "open", door: door.id });
        walkedTo = index - 1;
      }
      step(state, { type: "pass", door });
    }
    this.walk(path.slice(walkedTo));
  }

  private walk(path: Place[]): void {
    if (path.length > 1) this.actions.push({ type: "walk", path });
  }
}

const VERB_BY_DOOR = { shortcut: "Open the shortcut", secret: "Find the secret" };

/** One line for each action. */
export function describeWalkthrough(walkthrough: readonly Action[]): string[] {
  return walkthrough.map((action) => {
    if (action.type === "search") return `Search ${action.thing}.`;
    if (action.type === "take") return `Take ${action.item ?? `everything from ${action.thing}`}.`;
    if (action.type === "flip") return `Flip ${action.thing}.`;
    if (action.type === "open") return `${action.as ? VERB_BY_DOOR[action.as] : "Unlock"} ${action.door}.`;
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
    for (let index = route.length > 0 ? 1 : 0; index < path.length; index++) route.push(path[index]!);
  }
  return route;
}
