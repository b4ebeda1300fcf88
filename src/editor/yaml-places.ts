// Finds the items of a YAML or JSON document in its text.
import {
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { RecipePath } from "../core/report.ts";

export type Collection = YAMLMap | YAMLSeq;
export type Item = Pair<Node, Node | null> | Node;

export const parseYaml = (text: string) => parseDocument(text, { merge: true, uniqueKeys: false });

export const nodeOf = (item: Item | undefined) => (isPair(item) ? item.value : item);

export function itemOf(parent: unknown, key: string | number): Item | undefined {
  if (isSeq(parent)) return parent.items[Number(key)] as Item | undefined;
  return isMap(parent) ? (parent.items.find((each) => nameOf(each) === String(key)) as Item | undefined) : undefined;
}

export const itemAt = (text: string, setting: RecipePath): Item | undefined =>
  setting.reduce((item: Item | undefined, key) => itemOf(nodeOf(item), key), parseYaml(text).contents ?? undefined);

export const nameOf = ({ key }: Pair) => (isScalar(key) ? (key.source ?? String(key.value)).normalize() : undefined);
export const lineStart = (text: string, offset: number) => (offset ? text.lastIndexOf("\n", offset - 1) + 1 : 0);
export const lineEnd = (text: string, offset: number) => `${text}\n`.indexOf("\n", offset);
export const startOf = (item: Item) => (isPair(item) ? item.key : item).range![0];
export const columnOf = (text: string, node: Collection) => node.range![0] - lineStart(text, node.range![0]);

/** Where an item's last value ends, before any comment or line break. */
export function endOf(text: string, item: Item): number {
  const node = isPair(item) ? (item.value ?? item.key) : item;
  if (isCollection(node) && !node.flow) return endOf(text, node.items.at(-1) as Item);
  const before = text.slice(0, node.range![1]);
  return (isScalar(node) && node.type?.startsWith("BLOCK") ? before.replace(/\n+$/, "") : before.trimEnd()).length;
}

/** An item of a block list begins at its dash. */
export function itemStart(text: string, parent: Collection, item: Item): number {
  if (!isSeq(parent) || parent.flow) return startOf(item);
  let line = lineStart(text, startOf(item));
  const column = columnOf(text, parent);
  while (line > 0 && !new RegExp(`^[ -]{${column}}-`).test(text.slice(line, line + column + 1)))
    line = lineStart(text, line - 1);
  return line + column;
}

/** The white space before a place, if nothing else stands before it on its line. */
export const indentAt = (text: string, offset: number): string | undefined =>
  /^[ \t]*$/.exec(text.slice(lineStart(text, offset), offset))?.[0];

/** Nothing but a comma and a comment follows a place on its line. */
export const endsLine = (text: string, offset: number): boolean =>
  /^[ \t]*,?[ \t]*(#.*)?$/.test(text.slice(offset, lineEnd(text, offset)));

/** A line of comment, but not a setting or an item that was commented out. */
const PROSE = /^#(?!\s*(- |[[{]|[a-z]\w*:(\s|$)))/;

/** Where the lines of comment begin that stand right above an item and level with it; without any, its own line. */
export function headingStart(text: string, parent: Collection, item: Item): number {
  const from = itemStart(text, parent, item);
  const [indent, before] = [indentAt(text, from), (parent.items as Item[])[(parent.items as Item[]).indexOf(item) - 1]];
  let start = lineStart(text, from);
  while (indent !== undefined && start > (before ? endOf(text, before) + 1 : 0)) {
    const above = lineStart(text, start - 1);
    if (!text.startsWith(indent, above) || !PROSE.test(text.slice(above + indent.length, start))) break;
    start = above;
  }
  return start;
}
