import type { Place } from "../core/geometry.ts";
import type { Door } from "../level/level.ts";
import { keysNeeded, type Objection } from "./step.ts";

/** A refusal changes nothing. Its message can be shown to a player. */
export interface Refusal {
  ok: false;
  reason: Objection | "blocked" | "in-gate" | "out-of-reach" | "not-there";
  message: string;
}

export type Outcome<Gain = unknown> = ({ ok: true } & Gain) | Refusal;

/** One step of a walkthrough, or of a game's own record. A path begins where the player stands. */
export type Action =
  | { type: "walk"; path: Place[] }
  | { type: "search"; thing: string }
  | { type: "take"; thing: string; item?: string }
  /** `as` tells a reader that no lock is turned. */
  | { type: "open"; door: string; as?: "shortcut" | "secret" }
  | { type: "flip"; thing: string }
  | { type: "ride"; from: Place; to: Place };

export const refuse = (reason: Refusal["reason"], message: string): Refusal => ({ ok: false, reason, message });

export function refuseAt(door: Door, objection: Objection): Refusal {
  const needs = keysNeeded(door) > 1 ? `${door.count} of ${door.key}` : door.key;
  const messages: Record<Objection, string> = {
    shut: "The door is shut.",
    locked: `The door is locked: it needs ${needs}.`,
    "wrong-side": "The door does not open from this side.",
    "one-way": `The door lets one through only going ${door.oneWay}.`,
    switched: `The door is open only while ${door.switch} is ${door.openWhen}.`,
  };
  return refuse(objection, messages[objection]);
}
