import { DX_BY_SIDE, DY_BY_SIDE, type Place } from "../core/geometry.ts";
import type { Level } from "../level/level.ts";
import { describePlace, placeOn } from "./faults.ts";
import type { Action } from "./game.ts";
import { append } from "./network.ts";
import { Scene } from "./scene.ts";
import { contentsOf, someCellAround } from "./things.ts";

const UNSEEN = 0;
/** 1 to 4 mean that the cell was entered by a step towards side 0 to 3. */
const BY_RIDE = 5;
const ORIGIN = 6;

/** Plays a sound level: fetches every key, nearest first and a floor at a time, and then goes to the goal. */
export function findWalkthrough(level: Level): Action[] {
  if (!level.start) return [];
  const player = new Player(level, placeOn(level.start.floor, level.start));
  while (player.fetchKey());
  const { goal } = level;
  if (goal) player.goTo(({ floor, x, y }) => floor === goal.floor && x === goal.x && y === goal.y);
  return player.actions;
}

class Player {
  readonly actions: Action[] = [];
  private at: Place;
  private readonly scene: Scene;
  private readonly wanted: Set<string>;
  private readonly keysByCell = new Map<number, { thing: string; item: string }[]>();
  private readonly opened = new Set<string>();
  private readonly entryByCell: Uint8Array;

  constructor(level: Level, start: Place) {
    const scene = new Scene(level);
    this.at = start;
    this.scene = scene;
    this.entryByCell = new Uint8Array(scene.cellCount);
    this.wanted = new Set([...scene.doorById.values()].flatMap(({ key }) => key ?? []));
    for (const [floor, { things }] of level.floors.entries()) {
      for (const thing of things) {
        for (const item of contentsOf(thing)?.filter((each) => this.wanted.has(each)) ?? []) {
          someCellAround(thing, (x, y) => {
            append(this.keysByCell, scene.cellOf({ floor, x, y }), { thing: thing.id, item });
            return false;
          });
        }
      }
    }
  }

  fetchKey(): boolean {
    const keyAt = (place: Place) =>
      this.keysByCell.get(this.scene.cellOf(place))?.find(({ item }) => this.wanted.has(item));
    if (this.wanted.size === 0 || !this.goTo((place) => keyAt(place) !== undefined)) return false;
    const { thing, item } = keyAt(this.at)!;
    this.actions.push({ type: "search", thing }, { type: "take", thing, item });
    this.wanted.delete(item);
    return true;
  }

  /** Walks to the nearest place that passes, opening doors on the way. */
  goTo(isTarget: (place: Place) => boolean): boolean {
    const way = this.findWay(isTarget);
    for (const { to, rides } of way ?? []) {
      const door = this.scene.lockAt(to);
      if (door && !this.opened.has(door.id)) {
        this.opened.add(door.id);
        if (!rides) this.actions.push({ type: "open", door: door.id });
      }
      const last = this.actions.at(-1);
      if (rides) this.actions.push({ type: "ride", from: this.at, to });
      else if (last?.type === "walk") last.path.push(to);
      else this.actions.push({ type: "walk", path: [this.at, to] });
      this.at = to;
    }
    return way !== undefined;
  }

  /** Breadth first. It rides only when nothing is left to find on foot. */
  private findWay(isTarget: (place: Place) => boolean) {
    const { scene, entryByCell } = this;
    const seen: number[] = [];
    const boardedAt = new Map<number, Place>();
    let frontier: Place[] = [];
    let lifts: Place[] = [];
    const enter = (place: Place, entry: number) => {
      const cell = scene.cellOf(place);
      if (!scene.isClear(place) || entryByCell[cell] !== UNSEEN) return false;
      const door = scene.lockAt(place);
      if (door && this.wanted.has(door.key!)) return false;
      entryByCell[cell] = entry;
      seen.push(cell);
      frontier.push(place);
      if (scene.ridesFrom(place).length > 0) lifts.push(place);
      return true;
    };
    enter(this.at, ORIGIN);
    let found: Place | undefined;
    while (frontier.length > 0) {
      found = frontier.find(isTarget);
      if (found) break;
      const places = frontier;
      frontier = [];
      for (const { floor, x, y } of places)
        for (let side = 0; side < 4; side++)
          enter({ floor, x: x + DX_BY_SIDE[side]!, y: y + DY_BY_SIDE[side]! }, side + 1);
      if (frontier.length > 0) continue;
      const waiting = lifts;
      lifts = [];
      for (const from of waiting)
        for (const to of scene.ridesFrom(from)) if (enter({ ...to }, BY_RIDE)) boardedAt.set(scene.cellOf(to), from);
    }
    const way = found && this.retrace(found, boardedAt);
    for (const cell of seen) entryByCell[cell] = UNSEEN;
    return way;
  }

  private retrace(end: Place, boardedAt: Map<number, Place>) {
    const way: { to: Place; rides: boolean }[] = [];
    for (let to = end; ; ) {
      const cell = this.scene.cellOf(to);
      const entry = this.entryByCell[cell]!;
      if (entry === ORIGIN) return way.reverse();
      way.push({ to, rides: entry === BY_RIDE });
      to = boardedAt.get(cell) ?? {
        floor: to.floor,
        x: to.x - DX_BY_SIDE[entry - 1]!,
        y: to.y - DY_BY_SIDE[entry - 1]!,
      };
    }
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
