// The rules of doors, items and switches, with no thought of cells or reach. The game, the proof, the walkthrough and
// the shortest path all play by these, so they cannot disagree.
import { FACINGS, type Facing } from "../core/geometry.ts";
import type { Door, Gate } from "../level/level.ts";

/** All that a player has changed and that decides where they can go. Only `step` changes it. */
export class PlayState {
  readonly countByItem = new Map<string, number>();
  /** By id. A secret door is among them once it is found. */
  readonly opened = new Set<string>();
  readonly switchedOn = new Set<string>();
}

/** `heading` is the way that the player moves or reaches, onto the door. A ride has none. */
export type Move =
  | { type: "take"; item: string }
  | { type: "flip"; switch: string }
  | { type: "open"; door: Door; heading?: Facing }
  /** Onto a cell of a door, as it stands. */
  | { type: "enter"; door: Door; heading?: Facing }
  /** Opens a door if need be, and enters it. */
  | { type: "pass"; door: Door; heading?: Facing };

/**
 * `locked`: the player lacks what opens the door. `shut`: they could open it, but have not. `wrong-side`: it is a
 * shortcut that opens from elsewhere. `one-way`: it is not crossed this way. `switched`: its switch holds it shut.
 */
export type Objection = "locked" | "shut" | "wrong-side" | "one-way" | "switched";

/** It is shut until it is opened, once and for good. */
export const isLatched = (door: Gate): boolean => door.key !== null || door.opensFrom !== undefined;

/** A door that can stop a player. To the rules any other is floor, even a secret one. */
export const isGate = (door: Gate): boolean =>
  isLatched(door) || door.oneWay !== undefined || door.switch !== undefined;

export const keysNeeded = ({ key, count }: Partial<Gate>): number => (key == null ? 0 : (count ?? 1));

export const isWantedOn = ({ openWhen }: Partial<Gate>): boolean => openWhen !== "off";

export const opposite = (facing: Facing): Facing => FACINGS[(FACINGS.indexOf(facing) + 2) % 4]!;

/** Whether a player who reaches for a door this way is on a side from which it opens. */
export const opensTo = ({ opensFrom }: Gate, heading: Facing | undefined): boolean =>
  opensFrom === undefined || heading === opposite(opensFrom);

/**
 * Whether one-way doors allow a step between two cells, each with its door or none. A step onto or off one goes its
 * way. Between the cells of a wide one it may also go sideways.
 */
export function isWithTheFlow(from: Gate | undefined, to: Gate | undefined, heading: Facing): boolean {
  if (from === to) return from?.oneWay === undefined || heading !== opposite(from.oneWay);
  return (from?.oneWay ?? heading) === heading && (to?.oneWay ?? heading) === heading;
}

export const isShut = (state: PlayState, door: Door): boolean => isLatched(door) && !state.opened.has(door.id);

export const isSwitchedShut = (state: PlayState, door: Gate): boolean =>
  door.switch !== undefined && state.switchedOn.has(door.switch) !== isWantedOn(door);

export const countOf = (state: PlayState, item: string): number => state.countByItem.get(item) ?? 0;

/** Why `step` would refuse a move, for a search that only looks. */
export function objectionTo(state: PlayState, move: Move): Objection | undefined {
  if (move.type === "take" || move.type === "flip") return undefined;
  const { type, door, heading } = move;
  if (type !== "open" && heading && !isWithTheFlow(undefined, door, heading)) return "one-way";
  if (isShut(state, door)) {
    if (!opensTo(door, heading)) return "wrong-side";
    if (door.key !== null && countOf(state, door.key) < keysNeeded(door)) return "locked";
    if (type === "enter") return "shut";
  }
  return type !== "open" && isSwitchedShut(state, door) ? "switched" : undefined;
}

export const mayPass = (state: PlayState, door: Door, heading?: Facing): boolean =>
  !objectionTo(state, { type: "pass", door, heading });

/** Makes a move, or says why not and changes nothing. Walking into a secret door finds it. */
export function step(state: PlayState, move: Move): Objection | undefined {
  const objection = objectionTo(state, move);
  if (objection) return objection;
  if (move.type === "take") state.countByItem.set(move.item, countOf(state, move.item) + 1);
  else if (move.type === "flip") {
    if (!state.switchedOn.delete(move.switch)) state.switchedOn.add(move.switch);
  } else if (isShut(state, move.door) || (move.door.secret && !state.opened.has(move.door.id))) {
    const { id, key, spends } = move.door;
    state.opened.add(id);
    if (spends && key !== null) state.countByItem.set(key, countOf(state, key) - keysNeeded(move.door));
  }
  return undefined;
}
