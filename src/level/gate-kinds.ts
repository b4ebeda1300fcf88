// What a door is to someone who looks at it: pictures, models and text all go by this.
import { GATE_FIELDS } from "./gates.ts";
import type { Gate } from "./level.ts";

export const isSameGate = (a: Gate, b: Gate): boolean =>
  a.key === b.key && GATE_FIELDS.every((field) => a[field] === b[field]);

export const isPlainDoor = (gate: Gate): boolean => isSameGate(gate, { key: null });
