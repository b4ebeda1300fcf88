import type { Door, Gate, Level } from "./level.ts";

/** What a door may have besides its `key`. Every format writes and reads these by this list. */
export const GATE_FIELDS = [
  "count",
  "spends",
  "opensFrom",
  "oneWay",
  "switch",
  "openWhen",
  "secret",
] as const satisfies readonly (keyof Gate)[];

/** True for a door that is more than a plain one or a plain lock. */
export const hasGateFields = (door: Door): boolean => GATE_FIELDS.some((field) => door[field] !== undefined);

/** Whether a reader of version 1 would misread the level. */
export const usesGates = ({ floors, links }: Level): boolean =>
  links.some(({ oneWay }) => oneWay) ||
  floors.some(({ doors, things }) => doors.some(hasGateFields) || things.some((thing) => thing.switch !== undefined));
