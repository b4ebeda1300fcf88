import { append } from "../../core/lists.ts";
import type { Board, Standing } from "./board.ts";

/** A step is a look at one region, way or deed. */
export const MOST_STEPS = 20_000_000;

/** Thrown when a search has used up its steps, and caught before it leaves this folder. */
export class PastLimit extends Error {}

export function withinLimit<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof PastLimit) return undefined;
    throw error;
  }
}

/** What a player does without a second thought. */
export interface Habits {
  /** 1 for each deed that is done as soon as it can be. */
  eager: readonly number[];
  /** Which one-way ways are taken: all, or those with a 1. */
  crosses?: true | readonly number[];
  flips: boolean;
  /** Keys are never used up, which gives an upper bound on what can be reached. */
  thrifty?: boolean;
}

/** In a region, with the switches that may be on and those that may be off. One in both can be set at will. */
interface Arrival {
  region: number;
  on: number;
  off: number;
  /** Another arrival in the same region. */
  other: Arrival | undefined;
  isOutdone: boolean;
}

/**
 * Spreads from one standing as far as habits lead, and remembers where it got until it is next asked. A switch that has
 * been passed stays undecided until one of its doors is met, so that unrelated switches do not multiply the work.
 */
export class Explorer {
  readonly board: Board;
  /** The regions reached, and whatever is done on the way, come from the latest `spread`. */
  reached: number[] = [];
  stepsLeft = MOST_STEPS;
  private readonly arrivalByRegion: (Arrival | undefined)[];
  private readonly pending: Arrival[] = [];
  private readonly waitingByKey = new Map<number, number[]>();
  private habits!: Habits;
  private tally!: number[];

  constructor(board: Board) {
    this.board = board;
    this.arrivalByRegion = new Array(board.puzzle.regions).fill(undefined);
  }

  /** Changes the standing's tally. With `shunsSwitches` no door that has a switch is passed. */
  spread({ region, switches, tally }: Standing, habits: Habits, shunsSwitches = false): void {
    for (const each of this.reached) this.arrivalByRegion[each] = undefined;
    if (this.waitingByKey.size > 0) this.waitingByKey.clear();
    this.reached = [];
    this.habits = habits;
    this.tally = tally;
    this.stepsLeft -= tally.length;
    if (shunsSwitches) this.arrive(region, 0, 0);
    else this.arrive(region, switches, ~switches);
    const { pending, reached, board } = this;
    for (let searched = 0; pending.length > 0 || searched < reached.length; ) {
      if (this.stepsLeft < 0) {
        pending.length = 0;
        throw new PastLimit();
      }
      const arrival = pending.pop();
      if (!arrival) for (const deed of board.deedsByRegion[reached[searched++]!]!) this.attempt(deed);
      else if (!arrival.isOutdone) for (const way of board.waysByRegion[arrival.region]!) this.follow(way, arrival);
    }
  }

  has(region: number | undefined): boolean {
    return region !== undefined && this.arrivalByRegion[region] !== undefined;
  }

  /** Whether the region was reached with exactly these switches on. */
  hasWith(region: number, switches: number): boolean {
    for (let at = this.arrivalByRegion[region]; at; at = at.other)
      if ((switches & ~at.on) === 0 && (~switches & ~at.off) === 0) return true;
    return false;
  }

  /** Each setting of the switches in `mask` with which a way can be taken. */
  settingsFor(way: number, mask: number): Set<number> {
    const { from, door } = this.board.puzzle.ways[way]!;
    const settings = new Set<number>();
    if (door !== undefined && !this.tally[door]) return settings;
    const needOn = door === undefined ? 0 : this.board.onByDoor[door]!;
    const needOff = door === undefined ? 0 : this.board.offByDoor[door]!;
    for (let at = this.arrivalByRegion[from]; at; at = at.other) {
      if (needOn & ~at.on || needOff & ~at.off) continue;
      const on = at.on & ~needOff & mask;
      const free = on & at.off & ~needOn;
      for (let some = free; ; some = (some - 1) & free) {
        settings.add((on & ~free) | some);
        this.stepsLeft -= 20;
        if (this.stepsLeft < 0) throw new PastLimit();
        if (some === 0) break;
      }
    }
    return settings;
  }

  private attempt(deed: number): void {
    const { board, tally, habits, waitingByKey } = this;
    this.stepsLeft--;
    if (tally[deed] || !habits.eager[deed]) return;
    const key = board.keyByDeed[deed]!;
    if (!board.canDo(tally, deed)) append(waitingByKey, key, deed);
    else if (deed >= board.doors) {
      board.do(tally, deed);
      const waiting = waitingByKey.get(key);
      if (waiting && waitingByKey.delete(key)) for (const door of waiting) this.attempt(door);
    } else {
      if (habits.thrifty) tally[deed] = 1;
      else board.do(tally, deed);
      for (const way of board.waysByDoor[deed]!)
        for (let at = this.arrivalByRegion[board.puzzle.ways[way]!.from]; at; at = at.other) this.follow(way, at);
    }
  }

  private follow(way: number, { on, off }: Arrival): void {
    const { board } = this;
    const { to, door, oneWay } = board.puzzle.ways[way]!;
    const { crosses } = this.habits;
    this.stepsLeft--;
    if (oneWay && crosses !== true && !crosses?.[way]) return;
    if (door === undefined) this.arrive(to, on, off);
    else if (this.tally[door]) {
      const needOn = board.onByDoor[door]!;
      const needOff = board.offByDoor[door]!;
      if (!(needOn & ~on) && !(needOff & ~off)) this.arrive(to, on & ~needOff, off & ~needOn);
    }
  }

  private arrive(region: number, wasOn: number, wasOff: number): void {
    const flips = this.habits.flips ? this.board.flipsByRegion[region]! : 0;
    const on = wasOn | flips;
    const off = wasOff | flips;
    const first = this.arrivalByRegion[region];
    for (let at = first; at; at = at.other, this.stepsLeft--) if (!(on & ~at.on) && !(off & ~at.off)) return;
    if (!first) this.reached.push(region);
    const arrival: Arrival = { region, on, off, other: first, isOutdone: false };
    for (let kept = arrival, at = first; at; at = at.other) {
      at.isOutdone = !(at.on & ~on) && !(at.off & ~off);
      if (at.isOutdone) kept.other = at.other;
      else kept = at;
    }
    this.arrivalByRegion[region] = arrival;
    this.pending.push(arrival);
  }
}
