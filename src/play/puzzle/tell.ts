import { MOST_SWITCHES } from "./board.ts";
import { MOST_STEPS } from "./explorer.ts";
import type { Loss, Puzzle, PuzzleStep } from "./puzzle.ts";

export const LIMIT_OF_PROOF = `the proof stops at ${MOST_STEPS / 1e6} million steps or ${MOST_SWITCHES} switches`;

/** What people call the parts of a puzzle. */
export interface PuzzleNames {
  /** Where an item or a switch is used, such as `in room-4`. */
  where(step: PuzzleStep): string;
  door(index: number): string;
  /** Such as `go through door-2`. */
  crossing(way: number): string;
}

/** Such as "take small_key in room-4". */
export function tellStep({ items, switches }: Puzzle, step: PuzzleStep, names: PuzzleNames): string {
  const { type, index } = step;
  if (type === "take") return `take ${items[index]!.item} ${names.where(step)}`;
  if (type === "flip") return `flip ${switches[index]!.switch} ${names.where(step)}`;
  return type === "open" ? `open ${names.door(index)}` : names.crossing(index);
}

export const isTold = ({ ways }: Puzzle, { type, index }: PuzzleStep): boolean =>
  type !== "cross" || !ways[index]!.silent;

/** Such as "take small_key in room-4, open door-7; now door-9 cannot be opened". */
export function tellLoss(puzzle: Puzzle, { order, barredBy, isShortest }: Loss, names: PuzzleNames): string {
  if (order.length === 0) return "the order is too long to find";
  const steps = order.filter((step) => isTold(puzzle, step)).map((step) => tellStep(puzzle, step, names));
  const end = barredBy === undefined ? "no way leads to the goal" : `${names.door(barredBy)} cannot be opened`;
  return `${steps.join(", ")}; now ${end}${isShortest ? "" : " (there may be a shorter way to lose)"}`;
}
