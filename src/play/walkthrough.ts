import type { Place } from "../core/geometry.ts";
import type { Level } from "../level/level.ts";
import { describePlace } from "./faults.ts";
import type { Action } from "./game.ts";
import { Ground, type Spot } from "./ground.ts";
import { contentsOf, someCellAround } from "./things.ts";

/** Plays a sound level: fetches every key, nearest first and a floor at a time, and then goes to the goal. */
export function findWalkthrough(level: Level): Action[] {
  if (!level.start || level.floors.length === 0) return [];
  if (!level.goal && level.floors.every(({ doors }) => doors.every(({ key }) => key === null))) return [];
  const player = new Player(level, level.start);
  while (player.fetchKey());
  if (level.goal) player.goTo((spot) => spot.isGoal);
  return player.actions;
}

/** Where a search begins on one floor, and the walk and the ride that led there. */
interface Leg {
  from: Place;
  before?: { leg: Leg; boardedAt: Place };
}

class Player {
  readonly actions: Action[] = [];
  private at: Place;
  private readonly grounds: Ground[];
  /** The keys not yet taken. */
  private readonly wanted = new Set<string>();
  private readonly opened = new Set<string>();

  constructor({ floors, links, goal }: Level, start: Place) {
    this.at = start;
    this.grounds = floors.map((floor, index) => new Ground(floor, index));
    const addSpot = ({ floor, x, y }: Place) => this.grounds[floor]!.addSpot(x, y);
    addSpot(start);
    const end = goal && addSpot(goal);
    if (end) end.isGoal = true;
    for (const { from, to } of links) {
      addSpot(from)?.rides.push(to);
      addSpot(to)?.rides.push(from);
    }
    for (const [floor, { doors }] of floors.entries()) {
      for (const door of doors) {
        if (door.key === null) continue;
        this.wanted.add(door.key);
        for (const [x, y] of door.cells) {
          const spot = addSpot({ floor, x, y });
          if (spot) spot.lock = door;
        }
      }
    }
    for (const [floor, { things }] of floors.entries()) {
      for (const thing of things) {
        const contents = contentsOf(thing);
        if (!contents) continue;
        for (const item of contents) {
          if (!this.wanted.has(item)) continue;
          someCellAround(thing, (x, y) => {
            addSpot({ floor, x, y })?.keys.push({ thing: thing.id, item });
            return false;
          });
        }
      }
    }
  }

  fetchKey(): boolean {
    const keyAt = (spot: Spot) => spot.keys.find(({ item }) => this.wanted.has(item));
    if (this.wanted.size === 0 || !this.goTo((spot) => keyAt(spot) !== undefined)) return false;
    const { thing, item } = keyAt(this.grounds[this.at.floor]!.spotAt(this.at)!)!;
    this.actions.push({ type: "search", thing }, { type: "take", thing, item });
    this.wanted.delete(item);
    return true;
  }

  /** Goes to the nearest spot that passes. It rides only when nothing is left to find on foot. */
  goTo(isTarget: (spot: Spot) => boolean): boolean {
    const legs: Leg[] = [{ from: this.at }];
    let found: Place | undefined;
    for (const leg of legs) {
      found = this.grounds[leg.from.floor]!.search(leg.from, (spot, place) => {
        if (spot.lock && this.wanted.has(spot.lock.key!)) return "turn-back";
        for (const from of spot.rides) legs.push({ from, before: { leg, boardedAt: place } });
        return isTarget(spot) ? "stop" : "pass";
      });
      if (!found) continue;
      this.follow(leg, found);
      break;
    }
    for (const ground of this.grounds) ground.forget();
    return found !== undefined;
  }

  private follow(last: Leg, end: Place): void {
    const ends = [end];
    for (let step = last.before; step; step = step.leg.before) ends.push(step.boardedAt);
    for (const [i, place] of ends.reverse().entries()) {
      const ground = this.grounds[place.floor]!;
      const path = ground.pathTo(place);
      if (i > 0) this.actions.push({ type: "ride", from: this.at, to: path[0]! });
      let walkedTo = 0;
      for (let step = 0; step < path.length; step++) {
        const door = ground.spotAt(path[step]!)?.lock?.id;
        if (door === undefined || this.opened.has(door)) continue;
        this.opened.add(door);
        // A ride that ends in a door opens it.
        if (step === 0) continue;
        this.walk(path.slice(walkedTo, step));
        this.actions.push({ type: "open", door });
        walkedTo = step - 1;
      }
      this.walk(path.slice(walkedTo));
      this.at = place;
    }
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
    for (const place of path.slice(route.length > 0 ? 1 : 0)) route.push(place);
  }
  return route;
}
