import type { Board } from "./board.ts";
import type { Explorer, Habits } from "./explorer.ts";

/** What holds in every order of play, found by letting a player do everything and keep every key. */
export class Bounds {
  /** 1 for each region that may be reached. No order of play reaches another. */
  readonly possible: Uint8Array;
  private readonly explorer: Explorer;
  private readonly board: Board;
  private readonly withoutByDoor: Uint8Array[] = [];

  constructor(explorer: Explorer) {
    this.explorer = explorer;
    this.board = explorer.board;
    this.possible = this.reach();
  }

  /** Whether nobody comes to a region before opening a door. */
  isBehind(region: number, door: number): boolean {
    if (!this.board.puzzle.doors[door]!.openedFrom) return false;
    this.withoutByDoor[door] ??= this.reach(door);
    return !this.withoutByDoor[door][region];
  }

  /** Leaves the explorer holding every region and setting of the switches that may be reached. */
  reach(without = -1): Uint8Array {
    const { board, explorer } = this;
    const eager = board.deedsWhere((deed) => deed !== without);
    const habits: Habits = { eager, crosses: true, flips: true, thrifty: true };
    explorer.spread(board.start(), habits);
    const reached = new Uint8Array(board.puzzle.regions);
    explorer.stepsLeft -= reached.length;
    for (const region of explorer.reached) reached[region] = 1;
    return reached;
  }
}
