// The rules of doors and items, with no thought of cells or reach. The game, the proof, the walkthrough and the
// shortest path all play by these, so they cannot disagree.
import type { Door } from "../level/level.ts";

/** All that a player has changed and that decides where they can go. Only `step` changes it. */
export class PlayState {
  readonly countByItem = new Map<string, number>();
  /** By id. */
  readonly opened = new Set<string>();
}

export type Move =
  | { type: "take"; item: string }
  | { type: "open"; door: Door }
  /** Onto a cell of a door, as it stands. */
  | { type: "enter"; door: Door }
  /** Opens a door if need be, and enters it. */
  | { type: "pass"; door: Door };

/** `locked`: the player lacks what opens the door. `shut`: they have it, but have not opened it. */
export type Objection = "locked" | "shut";

/** A door that can stop a player. To the rules, any other is floor. */
export const isGate = (door: Door): door is Door & { key: string } => door.key !== null;

export const isShut = (state: PlayState, door: Door): boolean => isGate(door) && !state.opened.has(door.id);

export const carries = (state: PlayState, item: string): boolean => (state.countByItem.get(item) ?? 0) > 0;

/** Why `step` would refuse a move, for a search that only looks. */
export function objectionTo(state: PlayState, move: Move): Objection | undefined {
  if (move.type === "take" || !isShut(state, move.door)) return undefined;
  if (!carries(state, move.door.key!)) return "locked";
  return move.type === "enter" ? "shut" : undefined;
}

export const mayPass = (state: PlayState, door: Door): boolean => !objectionTo(state, { type: "pass", door });

/** Makes a move, or says why not and changes nothing. A door stays open, and its key is kept. */
export function step(state: PlayState, move: Move): Objection | undefined {
  const objection = objectionTo(state, move);
  if (objection) return objection;
  if (move.type === "take") state.countByItem.set(move.item, (state.countByItem.get(move.item) ?? 0) + 1);
  else if (isShut(state, move.door)) state.opened.add(move.door.id);
  return undefined;
}
