import type { RecipePath } from "../../core/report.ts";
import type { Zone } from "../../pipeline/area-zones.ts";
import type { Site } from "./survey.ts";

/** Something that is asked to shut off a part of a floor. An item and a switch shut off several. */
export interface WantedGate {
  kind: "key" | "named" | "item" | "collect" | "lever" | "switch" | "small" | "secret";
  /** The setting that asked for it. */
  setting: RecipePath;
  /** The item or the switch. Plain keys, levers and switches get theirs once they have a place. */
  name: string;
  /** How many things must be hidden for it: none, where the level already holds its item. */
  things: number;
  /** The rooms that a designer would have it guard, best first. */
  guards?: Site[];
  /** Where its item must lie, or lies already. */
  hiddenIn?: Site;
  foundAt?: Zone;
}

export const wantedGate = (kind: WantedGate["kind"], setting: RecipePath, name = "", things = 1): WantedGate => ({
  kind,
  setting: ["locks", ...setting],
  name,
  things,
});
