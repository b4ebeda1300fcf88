// What a mark or a character stands for, in the words of a legend.
import { sortedEntries } from "../../core/order.ts";
import { gateShape, type WrittenGate } from "../../drawing/gate-options.ts";
import { isTable } from "../../recipe/settings.ts";

export interface Meaning {
  cell?: string;
  door?: WrittenGate;
  thing?: string;
  variant?: string;
  /** What a player calls a thing; or, in a drawing, what pairs a pit with its landing. */
  name?: string;
  tier?: number;
  light?: number;
  facing?: string;
  mount?: string;
  solid?: boolean;
  contents?: string[];
  switch?: string;
  weight?: number;
  oneOf?: Meaning[];
  together?: boolean;
}

export const GATE_KEYS = Object.keys(gateShape) as (keyof WrittenGate)[];

const stated = <Table extends object>(table: Table) =>
  Object.fromEntries(Object.entries(table).filter(([, value]) => value !== undefined && value !== false)) as Table;

export const gateAmong = (rules: WrittenGate): WrittenGate =>
  stated(Object.fromEntries(GATE_KEYS.map((key) => [key, rules[key]])));

/** A field that is `undefined` or false goes, and with it those that mean nothing without it. */
export function gateAfter(gate: WrittenGate, changes: WrittenGate): WrittenGate {
  const after = { ...gate, ...changes };
  if (after.key === undefined && "key" in changes) after.count = after.spends = undefined;
  if (after.switch === undefined && "switch" in changes) after.openWhen = undefined;
  return stated(after);
}

export function meaningAfter(meaning: Meaning, changes: Meaning): Meaning {
  const door = changes.door && gateAfter(meaning.door ?? {}, changes.door);
  return stated({ ...meaning, ...changes, ...(door && { door }) });
}

const inOrder = (_: string, value: unknown) => (isTable(value) ? Object.fromEntries(sortedEntries(value)) : value);

export const isSameMeaning = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);
