// Changes one setting in a file's text by splicing, so that every other character stays as the person wrote it.
import { applyEdits, modify } from "jsonc-parser";
import {
  Document,
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { InputError } from "../core/input-error.ts";
import type { RecipePath } from "../core/report.ts";
import { yamlLayer } from "../project/load/yaml-layer.ts";
import { extensionOf } from "../project/paths.ts";
import { isTable, type Settings, valueAt } from "../recipe/settings.ts";

type Collection = YAMLMap | YAMLSeq;
type Item = Pair<Node, Node | null> | Node;

const LONGEST_INLINE = 80;

/** The settings that one file holds, without what it extends. Throws an `InputError` when it cannot be read. */
export const readSettings = (text: string, file: string): Settings => yamlLayer(text, file).settings;

/** The smallest settings that turn `before` into `after`. A removed one has the value `undefined`. */
export function changesBetween(before: unknown, after: unknown, at: RecipePath = []): [RecipePath, unknown][] {
  if (isTable(before) && isTable(after)) {
    const keys = [...new Set([...Object.keys(after), ...Object.keys(before)])];
    return keys.flatMap((key) => changesBetween(valueAt(before, [key]), valueAt(after, [key]), [...at, key]));
  }
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length)
    return after.flatMap((item, index) => changesBetween(before[index], item, [...at, index]));
  return JSON.stringify(before) === JSON.stringify(after) ? [] : [[at, after]];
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

/** The text of a YAML or JSON file with one setting changed, added or, for `undefined`, removed. */
export function editSetting(text: string, file: string, setting: RecipePath, value: unknown): string {
  let settings = readSettings(text, file);
  if (setting.includes("__proto__")) throw new InputError({ file, message: '"__proto__" cannot be used as a name' });
  const eol = /\r\n?/.exec(text)?.[0] ?? "\n";
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  let edited = text.slice(mark.length).replaceAll(eol, "\n");
  const apply = extensionOf(file) === ".json" ? editJson : editYaml;
  for (const [path, each] of changesBetween(valueAt(settings, setting), value, setting)) {
    edited = apply(edited, settings, path, each);
    // This also refuses an edit that takes away an anchor which is still in use.
    settings = readSettings(edited, file);
  }
  return mark + edited.replaceAll("\n", eol);
}

function editJson(text: string, settings: Settings, setting: RecipePath, value: unknown): string {
  const path = setting.map((key, depth) =>
    Array.isArray(valueAt(settings, setting.slice(0, depth))) ? Number(key) : String(key),
  );
  const depth = path.findIndex((_, i) => !(valueAt(settings, path.slice(0, i + 1)) instanceof Object));
  const at = depth < 0 ? path : path.slice(0, depth + 1);
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  const inner = withSetting(valueAt(settings, at), path.slice(at.length), value);
  return applyEdits(text, modify(text, at, inner, { formattingOptions }));
}

function editYaml(text: string, settings: Settings, setting: RecipePath, value: unknown): string {
  const document = parseDocument(text, { merge: true, uniqueKeys: false });
  let parent = document.contents as Collection;
  for (let depth = 0; ; depth++) {
    const [key, rest] = [String(setting[depth]), setting.slice(depth + 1)];
    const items = parent.items as Item[];
    const item = isMap(parent) ? items.find((each) => isPair(each) && nameOf(each) === key) : items[Number(key)];
    const node = isPair(item) ? item.value : item;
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

const nameOf = ({ key }: Pair) => (isScalar(key) ? (key.source ?? String(key.value)).normalize() : undefined);
const lineStart = (text: string, offset: number) => (offset ? text.lastIndexOf("\n", offset - 1) + 1 : 0);
const lineEnd = (text: string, offset: number) => `${text}\n`.indexOf("\n", offset);
const startOf = (item: Item) => (isPair(item) ? item.key : item).range![0];
const columnOf = (text: string, node: Collection) => node.range![0] - lineStart(text, node.range![0]);
const indented = (lines: string, column: number) => lines.replace(/\n(?=.)/g, `\n${" ".repeat(column)}`);

/** Where an item's last value ends, before any comment or line break. */
function endOf(text: string, item: Item): number {
  const node = isPair(item) ? (item.value ?? item.key) : item;
  if (isCollection(node) && !node.flow) return endOf(text, node.items.at(-1) as Item);
  const before = text.slice(0, node.range![1]);
  return (isScalar(node) && node.type?.startsWith("BLOCK") ? before.replace(/\n+$/, "") : before.trimEnd()).length;
}

function write(value: unknown, inline: boolean): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node) {
      const json = JSON.stringify(node);
      const flat = node.items.every((item) => !isCollection(isPair(item) ? item.value : item));
      const short = flat && json.length <= LONGEST_INLINE && !json.includes("\\n");
      node.flow = inline || (short && node !== document.contents);
    },
    Scalar(_, node) {
      // A block that ends in empty lines would take in the empty lines that follow it in the file.
      if (typeof node.value === "string" && node.value.includes("\n"))
        node.type = inline || /(^|\n)\s*\n$/.test(node.value) ? "QUOTE_DOUBLE" : "BLOCK_LITERAL";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).slice(0, -1);
}

/** One item as it would stand in `parent`: with its key or its dash, and without brackets. */
function writeItem(text: string, parent: Collection, key: string, value: unknown): string {
  const written = write(isMap(parent) ? { [key]: value } : [value], Boolean(parent.flow));
  return parent.flow ? written.slice(1, -1).trim() : indented(written, columnOf(text, parent));
}

/** A comment on the replaced value's last line must not become part of a block of text. */
function splice(text: string, from: number, to: number, written: string): string {
  const comment = written.includes("\n") ? /^ +#.*/.exec(text.slice(to, lineEnd(text, to)))?.[0] : undefined;
  const moved = comment ? written.replace("\n", () => `${comment}\n`) : written;
  return text.slice(0, from) + moved + text.slice(to + (comment?.length ?? 0));
}

/** An item of a block list begins at its dash. */
const itemStart = (text: string, parent: Collection, item: Item) =>
  isSeq(parent) && !parent.flow ? text.lastIndexOf("-", startOf(item) - 1) : startOf(item);

function replace(text: string, parent: Collection, item: Item, value: unknown): string {
  const node = isPair(item) ? item.value : item;
  const written = writeItem(text, parent, isPair(item) ? nameOf(item)! : "", value);
  const onOneLine = isScalar(node) ? node.source && !node.type?.startsWith("BLOCK") : isCollection(node) && node.flow;
  // The value alone, where it can be: that keeps an anchor, and columns that were lined up.
  if (onOneLine && !written.includes("\n"))
    return splice(text, node!.range![0], node!.range![1], write([value], true).slice(1, -1).trim());
  const [from, to] = [itemStart(text, parent, item), endOf(text, item)];
  const header = isPair(item) ? /^:[ |>+\d-]*?( +#.*)\n/.exec(text.slice(item.key.range![1], to))?.[1] : undefined;
  return splice(text, from, to, header ? written.replace(/$/m, () => header) : written);
}

function append(text: string, parent: Collection, key: string, value: unknown): string {
  const written = writeItem(text, parent, key, value);
  const last = parent.items.at(-1) as Item | undefined;
  if (!last) return splice(text, parent.range![0], parent.range![1], `{ ${written} }`);
  if (parent.flow) return splice(text, endOf(text, last), endOf(text, last), `, ${written}`);
  const end = lineEnd(text, endOf(text, last));
  return splice(text, end, end, `\n${" ".repeat(columnOf(text, parent))}${written}`);
}

function remove(text: string, parent: Collection, item: Item): string {
  const items = parent.items as Item[];
  const [before, after] = [items[items.indexOf(item) - 1], items[items.indexOf(item) + 1]];
  const [from, to] = [itemStart(text, parent, item), endOf(text, item)];
  const ownsLine = text.slice(lineStart(text, from), from).trim() === "";
  if (!before && !after) return splice(text, parent.range![0], parent.flow ? parent.range![1] : to, "{}");
  if (!parent.flow && ownsLine) return splice(text, lineStart(text, from), lineEnd(text, to) + 1, "");
  return after ? splice(text, from, itemStart(text, parent, after), "") : splice(text, endOf(text, before!), to, "");
}
