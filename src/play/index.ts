import type { Finding } from "../core/report.ts";
import type { Level } from "../level/level.ts";
import type { Action } from "./actions.ts";
import { prove } from "./prove.ts";
import { findLosingPlay, findWalkthrough } from "./walkthrough.ts";

export type { Facing, Place } from "../core/geometry.ts";
export { InputError } from "../core/input-error.ts";
export type { Action, Outcome, Refusal } from "./actions.ts";
export { Game, type Usable } from "./game.ts";
export { type Outlook, outlookOf } from "./outlook.ts";
export type { Save } from "./save.ts";
export { describeWalkthrough } from "./tell-walkthrough.ts";
export { routeOf } from "./walkthrough.ts";

export interface Verdict {
  /** No finding is an error. */
  ok: boolean;
  findings: Finding[];
  /** Actions that take every key and end at the goal. Empty when the level is not playable. */
  walkthrough: Action[];
  /** Only with a finding of the rule `stuck`: actions after which the goal is out of reach. */
  losingPlay?: Action[];
}

/** The proof that `generate` runs, for a level from anywhere, with a way through it. */
export function verify(level: Level): Verdict {
  const workings = {};
  const findings = prove(level, workings);
  const ok = findings.every(({ severity }) => severity !== "error");
  const walkthrough = ok ? findWalkthrough(level, workings) : [];
  const losingPlay = findLosingPlay(level, workings);
  return { ok, findings, walkthrough, ...(losingPlay.length > 0 && { losingPlay }) };
}
