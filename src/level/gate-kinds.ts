// What a door is to someone who looks at it: pictures, models and text all go by this.
import { GATE_FIELDS } from "./gates.ts";
import type { Gate, Level } from "./level.ts";

export const isSameGate = (a: Gate, b: Gate): boolean =>
  a.key === b.key && GATE_FIELDS.every((field) => a[field] === b[field]);

export const isPlainDoor = (gate: Gate): boolean => isSameGate(gate, { key: null });

/** The item of the usual small key, which fits any of its doors and so needs no colour. */
export const SMALL_KEY = "small_key";
export const BOMB = "bomb";

/** What a key is, without the floor that a stack of floors puts before its name. */
export const itemOf = (key: string | null): string | null => key?.replace(/^floor-\d+\//, "") ?? null;

/** The items that levers give. */
export function leverItemsOf({ floors }: Level): Set<string> {
  return new Set(
    floors.flatMap(({ things }) => things.flatMap(({ type, contents }) => (type === "lever" && contents) || [])),
  );
}

/** The name of a door's art or model. One that is a gate in several ways looks like the first of them here. */
export function leafNameOf({ key, count = 1, switch: name }: Gate, leverItems: Set<string>): string {
  if (key === null) return name === undefined ? "door" : "door_switch";
  if (leverItems.has(key)) return "portcullis";
  const item = itemOf(key);
  if (item === SMALL_KEY || item === BOMB || item === "boss_key") return `door_${item}`;
  return count > 1 ? "door_sealed" : "door_locked";
}

/** It is drawn as part of the wall that it is in. */
export const looksLikeWall = ({ secret, key }: Gate): boolean => secret === true || itemOf(key) === BOMB;

/** In a few words, such as "spends 2 small_key, one way east". Empty for a plain door. */
export function describeGate({ key, count = 1, spends, opensFrom, oneWay, openWhen, ...rest }: Gate): string {
  const parts = [
    rest.secret && "secret",
    key !== null && `${spends ? "spends" : "needs"} ${count > 1 ? `${count} ` : ""}${key}`,
    rest.switch && `open while ${rest.switch} is ${openWhen ?? "on"}`,
    opensFrom && `opens from the ${opensFrom}`,
    oneWay && `one way ${oneWay}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** It asks only for an item, which the player keeps. */
export const isPlainLock = ({ key, spends, opensFrom, oneWay, switch: name }: Gate) =>
  key !== null && !spends && opensFrom === undefined && oneWay === undefined && name === undefined;
