// What the search's work costs, in steps. A step is about one test of a room against its neighbours, and cheaper work
// is charged so many to a step, so that a budget takes much the same time with any set of rooms.
import type { Variant } from "../model.ts";

/** Reading one entry of a list: a socket, a port or a candidate. */
const LOOKS_A_STEP = 8;
/** Adding up one weight, or filing one box. */
const SUMS_A_STEP = 16;
const SOCKETS_MADE_A_STEP = 2;
const TASKS_A_STEP = 32;
const STEPS_TO_PLACE = 2;
/** So that even tasks that fail at once use up the budget. */
const STEPS_TO_FAIL = 40;

export const costOfLooks = (entries: number): number => 1 + ((entries / LOOKS_A_STEP) | 0);

/** For a scan that may stop at any entry, and so pays as it goes. */
export const costOfNthLook = (nth: number): number => (nth % LOOKS_A_STEP === 0 ? 1 : 0);

export const costOfRedraw = (candidates: number): number => (candidates / SUMS_A_STEP) | 0;

export const costOfPlacing = ({ ports, boxes }: Variant): number =>
  STEPS_TO_PLACE + ((ports.length / SOCKETS_MADE_A_STEP) | 0) + ((boxes.length / SUMS_A_STEP) | 0);

/** A failure goes through every socket to rewind the growth, and through the tasks to reorder them. */
export const costOfFailure = (sockets: number, tasks: number): number =>
  STEPS_TO_FAIL + ((sockets / LOOKS_A_STEP) | 0) + ((tasks / TASKS_A_STEP) | 0);
