// The `Config` block of a MythicDungeons room file, as the rules of one of our rooms.

import { InputError } from "../../core/input-error.ts";
import { formatRange, parseRange, type Range, UNLIMITED } from "../../core/range.ts";
import { spelledBy } from "../../recipe/quoted-values.ts";
import { isTable, type Settings, type SettingsLayer } from "../../recipe/settings.ts";

export interface RoomConfig {
  rules: Settings;
  /** The keys that have no counterpart. */
  ignored: string[];
}

/** Undefined when the file has no `Config` block. */
export function readRoomConfig({ settings, positionOf }: SettingsLayer): RoomConfig | undefined {
  const blockKey = Object.keys(settings).find((key) => key.toLowerCase() === "config");
  const block = settings[blockKey ?? ""];
  if (blockKey === undefined || !isTable(block)) return undefined;
  const unread = new Map(Object.keys(block).map((key) => [key.toLowerCase(), key]));

  /** Reads a key in any letter case. `convert` gives undefined for a value that it cannot take. */
  function take<T>(name: string, expected: string, convert: (value: unknown) => T | undefined): T | undefined {
    const key = unread.get(name) ?? "";
    const value = unread.delete(name) ? (block as Settings)[key] : null;
    if (value === null || (isTable(value) && Object.keys(value).length === 0)) return undefined;
    const setting = [blockKey!, key];
    const converted = convert(value);
    if (converted !== undefined) return converted;
    throw new InputError({ ...positionOf(setting), setting, message: `expected ${expected}` });
  }

  /** A range key wins over the older pair. A negative bound is no bound. */
  function rangeOf(name: string, unlimitedAtZero: boolean): string | undefined {
    const [min, max] = ["min", "max"].map((end) => take(end + name, "a number", numberOf));
    const written = take(name, 'a range, such as 2, 1-3 or ">=2"', (value) =>
      asRange(value) ? String(value) : undefined,
    );
    if (written !== undefined || (min === undefined && max === undefined)) return written;
    const open = max === undefined || max < 0 || (max === 0 && unlimitedAtZero);
    return formatRange({ min: Math.max(0, min ?? 0), max: open ? UNLIMITED : max });
  }

  const rules = {
    weight: take("weight", "a number", numberOf),
    count: rangeOf("occurrences", true),
    depth: rangeOf("depth", false),
    allow: take("whitelist", "a list of rooms", listOf),
    deny: take("blacklist", "a list of rooms", (value) => listOf(value)?.map((entry) => entry.split(":")[0])),
  };
  const given = Object.entries(rules).filter(([, value]) => value !== undefined && String(value) !== "");
  return { rules: Object.fromEntries(given), ignored: [...unread.values()] };
}

function numberOf(value: unknown): number | undefined {
  const spelled = spelledBy(String(value));
  return typeof spelled === "number" ? spelled : undefined;
}

function asRange(value: unknown): Range | undefined {
  // "2-0" is a minimum with no maximum.
  const range = parseRange(String(value).replace(/\s*(-|to)\s*0$/, "+"));
  return typeof range === "string" ? undefined : range;
}

/** Names, with `: weight` where one is given. */
function listOf(value: unknown): string[] | undefined {
  if (typeof value === "string") return value.split(",").flatMap((name) => name.trim() || []);
  if (isTable(value))
    return Object.entries(value).map(([name, weight]) => entryOf(name, isTable(weight) ? weight : { weight }));
  if (!Array.isArray(value)) return undefined;
  const entries = value.map((item) => {
    if (!isTable(item)) return String(item);
    const name = fieldOf(item, /^(room|roomname|name|namespace)$/i);
    return name === undefined ? listOf(item) : entryOf(String(name), item);
  });
  return entries.flatMap((entry) => entry ?? []);
}

const fieldOf = (table: Settings, key: RegExp) => Object.entries(table).find(([name]) => key.test(name))?.[1];

function entryOf(name: string, fields: Settings): string {
  const weight = numberOf(fieldOf(fields, /^weight$/i));
  return weight === undefined ? name : `${name}: ${weight}`;
}
