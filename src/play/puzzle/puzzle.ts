import type { Gate } from "../../level/level.ts";

/** What the rules ask of a door, with no thought of which way it faces. */
export type DoorRules = Partial<Pick<Gate, "key" | "count" | "spends" | "switch" | "openWhen">>;

export interface PuzzleDoor extends DoorRules {
  /** The regions from which it is opened. Absent on a door that needs no opening, such as a switch's. */
  openedFrom?: number[];
}

/** A move in one direction. Unless it is `oneWay`, the puzzle also has a way by which it can be taken straight back. */
export interface Way {
  from: number;
  to: number;
  /** Index of the door that must let the player through. */
  door?: number;
  oneWay?: boolean;
  /** It only finishes a crossing that another way began, so it is no step of an order of play. */
  silent?: boolean;
}

/** A level with no cells. Regions are numbered from 0, and a player moves freely within one. */
export interface Puzzle {
  regions: number;
  start: number;
  goal?: number;
  doors: PuzzleDoor[];
  ways: Way[];
  /** One entry for each copy of an item, with the regions from which it can be taken. */
  items: { item: string; from: number[] }[];
  switches: { switch: string; from: number[] }[];
}

/** Done from `region`. `index` is into the puzzle's `items`, `doors`, `switches` or `ways`, in the order of the types. */
export interface PuzzleStep {
  type: "take" | "open" | "flip" | "cross";
  index: number;
  region: number;
}

export interface Loss {
  /** After these steps the goal is out of reach. */
  order: PuzzleStep[];
  /** False where the search for a shorter order passed its limit. */
  isShortest: boolean;
  /** A door that then bars the way. Without one, no way leads to the goal at all. */
  barredBy?: number;
}

export type Solution = {
  /** 1 for each region that some order of play reaches. Where that is not proved, for each that may be reached. */
  reached: Uint8Array;
} & (
  | { verdict: "safe" | "unreachable" }
  /** `isWinnable`: `reached` is exact and holds the goal, and only whether it can be lost is open. */
  | { verdict: "not-proved"; isWinnable: boolean }
  | ({ verdict: "stuck" } & Loss)
);
