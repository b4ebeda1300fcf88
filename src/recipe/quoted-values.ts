// Editors make a new property text, whatever is typed into it, and people put quotes round numbers.
import type { RecipePath } from "../core/report.ts";
import { isTable } from "./settings.ts";

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;
const FLAGS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

/** The number or the truth value that a text spells, if it spells one. */
export function spelledBy(written: unknown): number | boolean | undefined {
  if (typeof written !== "string") return undefined;
  const text = written.trim().toLowerCase();
  return NUMBER.test(text) ? Number(text) : FLAGS.get(text);
}

/** A copy of `value` with the text at each of `settings` replaced by what it spells. */
export function unquoted(value: unknown, settings: RecipePath[]): unknown {
  if (settings.some((setting) => setting.length === 0)) return spelledBy(value);
  const restByKey = new Map<string, RecipePath[]>();
  for (const [key, ...rest] of settings) {
    if (!restByKey.has(String(key))) restByKey.set(String(key), []);
    restByKey.get(String(key))!.push(rest);
  }
  const read = (item: unknown, key: string) => (restByKey.has(key) ? unquoted(item, restByKey.get(key)!) : item);
  if (Array.isArray(value)) return value.map((item, index) => read(item, String(index)));
  return isTable(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, read(item, key)]))
    : value;
}
