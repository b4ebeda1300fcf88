import { BOMB, itemOf, SMALL_KEY } from "undercroft/editor";
import type { SignName } from "./signs.tsx";

/** A door of a level, or of a recipe's graph. */
interface AnyGate {
  key?: string | null;
  count?: number;
  spends?: boolean;
  switch?: string;
  opensFrom?: unknown;
  shortcut?: boolean;
  oneWay?: unknown;
  secret?: boolean;
  stairs?: boolean;
}

/** `count` is how many its door needs. */
export function signOfItem(item: string, { byLever = false, count = 1 } = {}): SignName {
  if (byLever) return "lever";
  if (itemOf(item) === SMALL_KEY) return "smallKey";
  if (itemOf(item) === BOMB) return "bomb";
  if (itemOf(item) === "boss_key") return "boss";
  return count > 1 ? "seal" : "key";
}

const LOCK_BY_KEY: Partial<Record<SignName, SignName>> = { lever: "portcullis", smallKey: "smallLock", key: "lock" };

/** A door may be a gate in several ways, and the chief one comes first. A plain door has none. */
export function signsOfGate(gate: AnyGate, byLever = false): SignName[] {
  const key = gate.key ? signOfItem(gate.key, { byLever, count: gate.count }) : undefined;
  const signs: unknown[] = [
    key && (LOCK_BY_KEY[key] ?? key),
    gate.switch && "switch",
    (gate.opensFrom || gate.shortcut) && "shortcut",
    gate.oneWay && (gate.stairs ? "pit" : "oneWay"),
    gate.stairs && !gate.oneWay && "stairs",
    gate.secret && "secret",
  ];
  return signs.filter(Boolean) as SignName[];
}
