import type { Box, Facing, Place } from "../core/geometry.ts";
import { hasGateFields } from "../level/gates.ts";
import type { Door, Level, Thing } from "../level/level.ts";
import { Lookup } from "../level/lookup.ts";
import type { Action } from "./actions.ts";
import { placeOn } from "./faults.ts";
import type { LevelPuzzle } from "./level-puzzle.ts";
import type { Exit, Network, Spot } from "./network.ts";
import { behind, type MayStep, Pathfinder } from "./pathfinder.ts";
import { Router, type Stop } from "./router.ts";
import { isShut, isSwitchedShut, isWithTheFlow, objectionTo, opposite, PlayState, step } from "./step.ts";

const stepsBetween = (a: Place, b: Place) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const stepsToBox = ({ x, y }: Place, box: Box) =>
  Math.max(0, box.x - x, x - box.x - box.width + 1) + Math.max(0, box.y - y, y - box.y - box.height + 1);
const fromItsSide = ({ opensFrom }: Door) => opensFrom && opposite(opensFrom);

/** Records a play. It decides where to go on the level's network, which is tiny, and searches cells only for the way. */
export class Player {
  readonly actions: Action[] = [];
  readonly network: Network;
  readonly puzzle: LevelPuzzle;
  /** On the way it flips switches, takes one-way ways and opens any door whose key cannot run out. */
  isResourceful = true;
  private at: Place;
  private readonly router: Router;
  private readonly pathfinder: Pathfinder;
  /** Only where there are secret doors, which the network takes for floor. */
  private readonly secrets?: Lookup;
  private readonly state = new PlayState();
  private readonly spentKeys: Set<string | null>;
  /** 1 for each plain lock that is known to let the player by. A key that is not spent is never lost, so it stays so. */
  private readonly isPassedByDoor: Uint8Array;

  constructor(level: Level, network: Network, puzzle: LevelPuzzle) {
    this.at = placeOn(level.start!.floor, level.start!);
    this.network = network;
    this.puzzle = puzzle;
    this.isPassedByDoor = new Uint8Array(network.doors.length);
    this.router = new Router(network, puzzle);
    const open = network.floors.map(({ regions }) => regions.open.copy());
    const gates = network.gates.map(({ at }) => at);
    for (const { floor, x, y } of gates) open[floor]!.add(x, y);
    this.pathfinder = new Pathfinder(open, gates, []);
    if (level.floors.some(({ doors }) => doors.some(({ secret }) => secret))) this.secrets = new Lookup(level);
    this.spentKeys = new Set(network.doors.flatMap(({ door }) => (door.spends ? [door.key] : [])));
  }

  /**
   * Goes to the spot that takes the fewest rides and is then closest in a straight line, and gives it. With `used`, the
   * walk stops as soon as that thing is within reach.
   */
  goToNearest<Target extends Spot>(spotsIn: (node: number) => Target[] | undefined, used?: (spot: Target) => Box) {
    let best: { spot: Target; stop: Stop } | undefined;
    this.explore((stops, landing) => {
      let least = Infinity;
      for (const stop of stops) {
        const spots = spotsIn(stop.node);
        if (!spots) continue;
        for (const spot of spots) {
          const steps = stepsBetween(landing, spot.at);
          if (steps >= least) continue;
          best = { spot, stop };
          least = steps;
        }
      }
      return best !== undefined;
    });
    if (!best) return undefined;
    for (const errand of this.router.errandsTo(best.stop, this.state)) {
      if ("ride" in errand) {
        this.walkTo(errand.ride.leaves);
        this.cross(errand.ride);
      } else {
        const { thing, spots } = errand.flip;
        this.walkTo(spots.find(({ node }) => node === errand.node)!.at, thing);
        this.flip(thing);
      }
    }
    this.walkTo(best.spot.at, used?.(best.spot));
    return best.spot;
  }

  nodesInReach(): Set<number> {
    const nodes = new Set<number>();
    this.explore((stops) => {
      for (const { node } of stops) nodes.add(node);
      return false;
    });
    return nodes;
  }

  /** Whether one of the network's doors is shut, and would open from a spot of its own. */
  canOpen(index: number): boolean {
    const { door } = this.network.doors[index]!;
    return isShut(this.state, door) && !objectionTo(this.state, { type: "open", door, heading: fromItsSide(door) });
  }

  take({ id }: Thing, item: string): void {
    this.actions.push({ type: "search", thing: id }, { type: "take", thing: id, item });
    step(this.state, { type: "take", item });
  }

  flip(thing: Thing): void {
    this.actions.push({ type: "flip", thing: thing.id });
    step(this.state, { type: "flip", switch: thing.switch! });
  }

  open(door: Door): void {
    if (this.state.opened.has(door.id)) return;
    const as = door.key !== null ? undefined : door.opensFrom ? "shortcut" : "secret";
    this.actions.push({ type: "open", door: door.id, ...(as && { as }) });
    step(this.state, { type: "open", door, heading: fromItsSide(door) });
  }

  /** From the cell that it leaves. */
  cross({ heading, enters, to }: Exit): void {
    if (heading) this.walk([this.at, enters]);
    else {
      // A ride that ends in a door opens it, with no action of its own.
      const door = this.network.doorOf(to);
      if (door) step(this.state, { type: "pass", door });
      this.actions.push({ type: "ride", from: this.at, to: enters });
      this.at = enters;
    }
  }

  private explore(take: (stops: Stop[], landing: Place) => boolean): void {
    const { network, isResourceful, isPassedByDoor } = this;
    const mayTake = ({ door: index, heading, oneWay }: Exit) => {
      if (oneWay && !isResourceful) return false;
      if (index === undefined || isPassedByDoor[index]) return true;
      const { door } = network.doors[index]!;
      if (!this.getsPastLatch(door, heading)) return false;
      if (!hasGateFields(door)) isPassedByDoor[index] = 1;
      return true;
    };
    this.router.explore(this.at, this.state, { mayTake, flips: isResourceful }, take);
  }

  private getsPastLatch(door: Door, heading: Facing | undefined): boolean {
    if (!isShut(this.state, door)) return true;
    if (!this.isResourceful || this.spentKeys.has(door.key)) return false;
    return !objectionTo(this.state, { type: "open", door, heading });
  }

  private readonly mayStep: MayStep = (onto, heading) => {
    const { network } = this;
    const door = network.doorOf(network.nodeOf(onto));
    const left = network.doorOf(network.nodeOf(behind(onto, heading!)));
    if (!isWithTheFlow(left, door, heading!)) return false;
    return !door || door === left || (this.getsPastLatch(door, heading) && !isSwitchedShut(this.state, door));
  };

  /** On foot, with the switches as they are. */
  private walkTo(end: Place, used?: Box): void {
    const { network } = this;
    const path = this.pathfinder.between(this.at, end, this.mayStep)!;
    const node = network.nodeOf(end);
    if (used) path.length = path.findIndex((at) => stepsToBox(at, used) <= 1 && network.nodeOf(at) === node) + 1;
    this.walk(path);
  }

  /** Opens the doors on a path as it comes to them. */
  private walk(path: Place[]): void {
    const { network, state, secrets } = this;
    const { open } = network.floors[path[0]!.floor]!.regions;
    let walkedTo = 0;
    const walkUpTo = (index: number) => {
      if (index > walkedTo) this.actions.push({ type: "walk", path: path.slice(walkedTo, index + 1) });
      walkedTo = index;
    };
    for (let index = 1; index < path.length; index++) {
      const place = path[index]!;
      const door = open.has(place.x, place.y) ? secrets?.doorAt(place) : network.doorOf(network.nodeOf(place));
      if (!door || !(isShut(state, door) || (door.secret && !state.opened.has(door.id)))) continue;
      walkUpTo(index - 1);
      this.open(door);
    }
    walkUpTo(path.length - 1);
    this.at = path.at(-1)!;
  }
}
