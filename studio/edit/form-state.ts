// The order of the form's sections, which of them are open, and what its help line explains.
import { signal } from "@preact/signals";
import { valueAt } from "undercroft/editor";
import type { Schema, Setting } from "./json-schema.ts";
import { recipeSchema } from "./schema.ts";

const FIRST = ["layout", "size"];
const STAGES = [
  "mix",
  "locks",
  "goal",
  "terrain",
  "vaults",
  "furnish",
  "populate",
  "loot",
  "rooms",
  "floors",
  "coverage",
  "connect",
];
const OPEN_WHEN_SET = ["mix", "locks", "templates", "prefabs"];
const HIDDEN = ["$schema", "$comment", "version"];

/** The setting that the help line explains. */
export const explained = signal<{ setting: Setting; schema: Schema }>();
/** Sections that were opened or closed by hand, by `idOf`. */
const openById = signal<ReadonlyMap<string, boolean>>(new Map());

export const idOf = (setting: Setting): string => JSON.stringify(setting.map(String));

export const isOpen = (setting: Setting): boolean | undefined => openById.value.get(idOf(setting));

export function setOpen(setting: Setting, open: boolean): void {
  openById.value = new Map(openById.peek()).set(idOf(setting), open);
}

/** What is open in a list's items goes with them to their new places. One that has no place is gone. */
export function moveOpen(list: Setting, placeOf: (index: number) => number | undefined): void {
  const moved = [...openById.peek()].flatMap(([id, open]): [string, boolean][] => {
    const setting = JSON.parse(id) as Setting;
    if (setting.length === list.length || idOf(setting.slice(0, list.length)) !== idOf(list)) return [[id, open]];
    const place = placeOf(Number(setting[list.length]));
    return place === undefined ? [] : [[idOf(setting.with(list.length, place)), open]];
  });
  openById.value = new Map(moved);
}

export const opensAtFirst = (key: string, settings: unknown): boolean =>
  OPEN_WHEN_SET.includes(key) && valueAt(settings, [key]) !== undefined;

/** The keys that shape the level, and then the rest. Another layout's key shows only if it is written, to be removed. */
export function keysInOrder(
  { properties = {} }: Schema,
  layout: string,
  isWritten: (key: string) => boolean,
): [string[], string[]] {
  const { layoutByKey } = recipeSchema.value!;
  const keys = Object.keys(properties).filter((key) => !HIDDEN.includes(key));
  const main = [...FIRST, ...keys.filter((key) => layoutByKey.get(key) === layout), ...STAGES].filter((key) =>
    keys.includes(key),
  );
  return [main, keys.filter((key) => !main.includes(key) && (!layoutByKey.has(key) || isWritten(key)))];
}
