// Every place in a recipe that names a room or a vault, or its file.
import type { RecipePath } from "../../core/report.ts";
import { type Settings, valueAt } from "../../recipe/settings.ts";

export interface Renaming {
  setting: RecipePath;
  /** Whether the setting's last key is changed, or else its text. */
  isKey: boolean;
  /** What it becomes. */
  text: string;
}

const ANY = "*";
const paths = (...patterns: string[]) => patterns.map((pattern) => pattern.split("."));

/** Tables whose keys are rooms. */
const ENTRIES = paths("templates", "vaults.from");
/** Settings that hold a name, a list of names, or a table of weights by name. */
const LISTS = paths(
  ...["allow", "deny"].flatMap((list) => ["", "connectors.*.", "slide."].map((owner) => `templates.*.${owner}${list}`)),
  ...["rooms", "ends"].flatMap((list) => [`assemble.path.${list}`, `assemble.branches.*.${list}`]),
  ...["assemble.corridors", "graph.rooms.*.templates", "graphs.*.rooms.*.templates"],
  ...["goal.template", "locks.named.*.guards.template", "locks.named.*.in.template"],
);

const keysOf = (value: unknown) => (typeof value === "object" && value !== null ? Object.keys(value) : []);

/** The settings that fit a pattern, in the recipe itself and in each of its floors. */
function matching(settings: Settings, patterns: string[][]): RecipePath[] {
  const expand = (at: RecipePath, [key, ...rest]: string[]): RecipePath[] => {
    if (key === undefined) return [at];
    const keys = keysOf(valueAt(settings, at)).filter((each) => key === ANY || each === key);
    return keys.flatMap((each) => expand([...at, each], rest));
  };
  return patterns.flatMap((pattern) => [...expand([], pattern), ...expand([], ["floors", ANY, ...pattern])]);
}

/** In text such as `passage: 2, hall`, which is how a list is written in a map's property. */
export function renamedInList(text: string, name: string, to: string): string {
  const item = /^(\s*)(.*?)((?:\s?[:=]\s*[\d.]+)?\s*)$/s;
  const renamed = (part: string) =>
    part.replace(item, (whole, before, own, after) => (own.normalize() === name ? before + to + after : whole));
  return text.replace(/[^,\n]+/g, renamed);
}

/** How one file's settings change when a room is renamed. */
export function renamingsIn(settings: Settings, name: string, to: string): Renaming[] {
  const inKeys = (at: RecipePath) =>
    keysOf(valueAt(settings, at))
      .filter((key) => key.normalize() === name)
      .map((key) => ({ setting: [...at, key], isKey: true, text: to }));
  const inList = (at: RecipePath): Renaming[] => {
    const value = valueAt(settings, at);
    if (Array.isArray(value)) return value.flatMap((_, index) => inList([...at, index]));
    if (typeof value !== "string") return inKeys(at);
    const text = renamedInList(value, name, to);
    return text === value ? [] : [{ setting: at, isKey: false, text }];
  };
  return [...matching(settings, ENTRIES).flatMap(inKeys), ...matching(settings, LISTS).flatMap(inList)];
}

/** The settings that name a room, other than its own entry. */
export function usesOf(settings: Settings, name: string): RecipePath[] {
  const own = matching(settings, ENTRIES).map((table) => [...table, name]);
  const isOwn = (setting: RecipePath) => own.some((entry) => entry.every((key, depth) => key === setting[depth]));
  return renamingsIn(settings, name, "").flatMap(({ setting }) => (isOwn(setting) ? [] : [setting]));
}

/** Every setting called `file`, with what it says. */
export function fileSettingsIn(value: unknown, at: RecipePath = []): [RecipePath, string][] {
  if (typeof value === "string") return at.at(-1) === "file" ? [[at, value]] : [];
  return keysOf(value).flatMap((key) => fileSettingsIn(valueAt(value, [key]), [...at, key]));
}
