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

/** True for a door that has any of `GATE_FIELDS`. It is asked of every door, and a loop over the names is ten times as slow. */
export const hasGateFields = (door: Door): boolean =>
  (door.count ?? door.spends ?? door.opensFrom ?? door.oneWay ?? door.switch ?? door.openWhen ?? door.secret) !==
  undefined;

/** Whether a reader of version 1 would misread the level. */
export const usesGates = ({ floors, links }: Level): boolean =>
  links.some(({ oneWay }) => oneWay) ||
  floors.some(({ doors, things }) => doors.some(hasGateFields) || things.some((thing) => thing.switch !== undefined));
