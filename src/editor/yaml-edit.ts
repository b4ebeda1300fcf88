// Changes one setting in a file's text by splicing, so that every other character stays as the person wrote it.
import { isCollection, isMap, isPair } from "yaml";
import { InputError } from "../core/input-error.ts";
import type { RecipePath } from "../core/report.ts";
import { yamlLayer } from "../project/load/yaml-layer.ts";
import { extensionOf } from "../project/paths.ts";
import { isTable, type Settings, valueAt } from "../recipe/settings.ts";
import * as json from "./json-splice.ts";
import { unshare } from "./yaml-anchors.ts";
import { type Collection, itemAt, itemOf, nodeOf, parseYaml } from "./yaml-places.ts";
import * as yaml from "./yaml-splice.ts";

/** The settings that one file holds, without what it extends. Throws an `InputError` when it cannot be read. */
export const readSettings = (text: string, file: string): Settings => yamlLayer(text, file).settings;

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The smallest settings that turn `before` into `after`. A removed one has the value `undefined`. */
export function changesBetween(before: unknown, after: unknown, at: RecipePath = []): [RecipePath, unknown][] {
  if (isTable(before) && isTable(after)) {
    const keys = [...new Set([...Object.keys(after), ...Object.keys(before)])];
    return keys.flatMap((key) => changesBetween(valueAt(before, [key]), valueAt(after, [key]), [...at, key]));
  }
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length)
    return after.flatMap((item, index) => changesBetween(before[index], item, [...at, index]));
  return isSame(before, after) ? [] : [[at, after]];
}

/** A list that has only lost items loses them one by one, from its end, so that the others keep their comments. */
function removalsOf(before: unknown, after: unknown, at: RecipePath): [RecipePath, unknown][] {
  if (!Array.isArray(before) || !Array.isArray(after)) return [[at, after]];
  const removals: [RecipePath, unknown][] = [];
  let kept = 0;
  for (const [index, item] of before.entries()) {
    if (kept < after.length && changesBetween(item, after[kept]).length === 0) kept++;
    else removals.unshift([[...at, index], undefined]);
  }
  return kept === after.length ? removals : [[at, after]];
}

/** A copy of `settings` with one value set, or removed if it is `undefined`. */
export function withSetting(settings: unknown, [key, ...rest]: RecipePath, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withSetting(valueAt(settings, [key]), rest, value);
  const kept = inner === undefined ? [] : [inner];
  if (Array.isArray(settings)) return settings.toSpliced(Number(key), 1, ...kept);
  const table = { ...(isTable(settings) ? settings : {}), [key]: inner };
  if (inner === undefined) delete table[key];
  return table;
}

/** Lets `change` work on plain lines, and gives the file its own line ends and byte-order mark back. */
export function inPlainLines(text: string, change: (lines: string) => string): string {
  const eol = /\r\n?/.exec(text)?.[0] ?? "\n";
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  return mark + change(text.slice(mark.length).replaceAll(eol, "\n")).replaceAll("\n", eol);
}

function checkNames(names: RecipePath, file: string): void {
  if (names.includes("__proto__")) throw new InputError({ file, message: '"__proto__" cannot be used as a name' });
}

/** The text of a YAML or JSON file with one setting changed, added or, for `undefined`, removed. */
export function editSetting(text: string, file: string, setting: RecipePath, value: unknown): string {
  let settings = readSettings(text, file);
  checkNames(setting, file);
  const changes = changesBetween(valueAt(settings, setting), value, setting).flatMap(([path, each]) =>
    removalsOf(valueAt(settings, path), each, path),
  );
  return inPlainLines(text, (lines) => {
    let edited = lines;
    for (const [path, each] of changes) {
      edited = spliced(edited, file, settings, path, each);
      settings = readSettings(edited, file);
    }
    return edited;
  });
}

/** The text with the last key of `setting` renamed where it stands. A file that does not hold it is left as it is. */
export function renameSetting(text: string, file: string, setting: RecipePath, name: string): string {
  const settings = readSettings(text, file);
  const [value, renamed] = [valueAt(settings, setting), setting.with(-1, name)];
  checkNames(renamed, file);
  if (value === undefined || name === setting.at(-1)) return text;
  if (valueAt(settings, renamed) !== undefined) throw new InputError({ file, message: `"${name}" is there already` });
  const edited = inPlainLines(text, (lines) => {
    const own = unshare(lines, setting.slice(0, -1), false);
    const item = itemAt(own, setting);
    if (!isPair(item)) return own;
    const written = extensionOf(file) === ".json" ? JSON.stringify(name) : yaml.writeInline(name);
    return own.slice(0, item.key.range![0]) + written + own.slice(item.key.range![1]);
  });
  // A key that an alias or a merge brought in has no place of its own to be renamed in.
  return editSetting(editSetting(edited, file, renamed, value), file, setting, undefined);
}

/** The text with a section moved one level down, under `name`, together with its comments. */
export function nestSetting(text: string, file: string, setting: RecipePath, name: string): string {
  const value = valueAt(readSettings(text, file), setting);
  const nested = inPlainLines(text, (lines) => {
    const own = unshare(lines, setting, false);
    const item = itemAt(own, setting);
    return isPair(item) && isMap(item.value) && !item.value.flow ? yaml.nest(own, item, name) : own;
  });
  return editSetting(nested, file, setting, value && { [name]: value });
}

function spliced(shared: string, file: string, settings: Settings, setting: RecipePath, value: unknown): string {
  const { append, remove, replace } = extensionOf(file) === ".json" ? json : yaml;
  const text = unshare(shared, setting);
  let parent = parseYaml(text).contents as Collection;
  for (let depth = 0; ; depth++) {
    const [key, rest] = [String(setting[depth]), setting.slice(depth + 1)];
    const item = itemOf(parent, key);
    const node = nodeOf(item);
    const emptied = rest.length === 1 && value === undefined && isCollection(node) && node.items.length === 1;
    if (rest.length > 0 && isCollection(node) && node.items.length > 0 && !emptied) {
      parent = node as Collection;
      continue;
    }
    // An alias, or a key that a merge brought in, is written out, so that its other uses stay as they are.
    const whole = rest.length ? withSetting(valueAt(settings, setting.slice(0, depth + 1)), rest, value) : value;
    if (!item) return append(text, parent, key, whole ?? null);
    return whole === undefined ? remove(text, parent, item) : replace(text, parent, item, whole);
  }
}
