// Writes, replaces and removes one item in the text of a YAML document, touching no other character.
import {
  Document,
  isAlias,
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type Scalar,
  visit,
} from "yaml";
import { appendInFlow, removeFromFlow } from "./flow-splice.ts";
import {
  type Collection,
  columnOf,
  endOf,
  headingStart,
  type Item,
  indentAt,
  itemStart,
  lineEnd,
  lineStart,
  nameOf,
  nodeOf,
  startOf,
} from "./yaml-places.ts";

const LONGEST_INLINE = 100;

const indented = (lines: string, column: number) => lines.replace(/\n(?=.)/g, `\n${" ".repeat(column)}`);

/** How a value is to be written: under an anchor, or in the quotes of the one that it replaces. */
interface Manner {
  anchor?: string;
  quotes?: Scalar.Type;
}

const innerOf = (node: Collection) => (node.items as Item[]).map(nodeOf);
const isFlat = (node: unknown) => !isCollection(node) || !innerOf(node).some(isCollection);

/** `holder` is a map or a list of one item. */
function write(holder: object, inline: boolean, { anchor, quotes }: Manner = {}): string {
  const document = new Document(holder, { aliasDuplicateObjects: false });
  Object.assign(innerOf(document.contents as Collection)[0]!, anchor && { anchor }, quotes && { type: quotes });
  visit(document, {
    Collection(_, node) {
      const json = JSON.stringify(node);
      const flat = isFlat(node) || (isMap(node) && innerOf(node).every((each) => !isMap(each) && isFlat(each)));
      const short = flat && json.length <= LONGEST_INLINE && !json.includes("\\n");
      node.flow = inline || (short && node !== document.contents);
      // Recipes are written as { at: [2, 3] }, and the library has one option for both kinds of bracket.
      const [print, flowCollectionPadding] = [node.toString.bind(node), isMap(node) ? " " : ""];
      node.toString = (context, ...rest) => print(context && { ...context, flowCollectionPadding }, ...rest);
    },
    Scalar(_, node) {
      // A block that ends in empty lines would take in the empty lines that follow it in the file.
      if (typeof node.value === "string" && node.value.includes("\n"))
        node.type = inline || /(^|\n)\s*\n$/.test(node.value) ? "QUOTE_DOUBLE" : "BLOCK_LITERAL";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).slice(0, -1);
}

export const writeInline = (value: unknown, manner?: Manner): string => write([value], true, manner).slice(1, -1);

/** One item as it would stand in `parent`: with its key or its dash, and without brackets. */
function writeItem(text: string, parent: Collection, key: string, value: unknown, manner?: Manner): string {
  const written = write(isMap(parent) ? { [key]: value } : [value], Boolean(parent.flow), manner);
  return parent.flow ? written.slice(1, -1).trim() : indented(written, columnOf(text, parent));
}

/** A comment on the replaced value's last line must not become part of a block of text. */
function splice(text: string, from: number, to: number, written: string): string {
  const comment = written.includes("\n") ? /^ +#.*/.exec(text.slice(to, lineEnd(text, to)))?.[0] : undefined;
  const moved = comment ? written.replace("\n", () => `${comment}\n`) : written;
  return text.slice(0, from) + moved + text.slice(to + (comment?.length ?? 0));
}

/** The comment at the end of the first of an item's lines, which speaks of the whole item. */
function firstComment(text: string, item: Item, end: number): string | undefined {
  if (isPair(item)) return /^:[ |>+\d-]*?( +#.*)\n/.exec(text.slice(item.key.range![1], end))?.[1];
  return isMap(item) && !item.flow
    ? /^( +#.*)\n/.exec(text.slice(endOf(text, item.items[0] as Item), end))?.[1]
    : undefined;
}

export function replace(text: string, parent: Collection, item: Item, value: unknown, anchor?: string): string {
  const node = nodeOf(item);
  const quotes = typeof value === "string" && isScalar(node) && node.type?.startsWith("QUOTE") ? node.type : undefined;
  const written = writeItem(text, parent, isPair(item) ? nameOf(item)! : "", value, { anchor });
  const onOneLine = isScalar(node) ? node.source && !node.type?.startsWith("BLOCK") : isAlias(node) || node?.flow;
  // The value alone, where it can be: that keeps an anchor, and columns that were lined up.
  if (onOneLine && !written.includes("\n"))
    return splice(text, node!.range![0], node!.range![1], writeInline(value, { anchor, quotes }));
  const [from, to] = [itemStart(text, parent, item), endOf(text, item)];
  const header = firstComment(text, item, to);
  return splice(text, from, to, header ? written.replace(/$/m, () => header) : written);
}

export function append(text: string, parent: Collection, key: string, value: unknown): string {
  const written = writeItem(text, parent, key, value);
  const last = parent.items.at(-1) as Item | undefined;
  if (parent.flow || !last) return appendInFlow(text, parent, written);
  const end = lineEnd(text, endOf(text, last));
  return splice(text, end, end, `\n${" ".repeat(columnOf(text, parent))}${written}`);
}

const hasHeading = (text: string, parent: Collection, item: Item) =>
  headingStart(text, parent, item) < lineStart(text, itemStart(text, parent, item));

export function remove(text: string, parent: Collection, item: Item): string {
  const items = parent.items as Item[];
  const [before, after] = [items[items.indexOf(item) - 1], items[items.indexOf(item) + 1]];
  const [from, to] = [itemStart(text, parent, item), endOf(text, item)];
  if (!before && !after) return splice(text, parent.range![0], parent.flow ? parent.range![1] : to, "{}");
  if (parent.flow) return removeFromFlow(text, parent, item);
  if (indentAt(text, from) !== undefined) {
    // The heading of a list's item goes with it, unless it may speak of the next item too.
    const isHeadedAlone = isSeq(parent) && (!after || hasHeading(text, parent, after));
    return splice(
      text,
      isHeadedAlone ? headingStart(text, parent, item) : lineStart(text, from),
      lineEnd(text, to) + 1,
      "",
    );
  }
  return after ? splice(text, from, itemStart(text, parent, after), "") : splice(text, endOf(text, before!), to, "");
}

/** Puts a line with `name` under the key of a block of settings, and moves the block in beneath it. */
export function nest(text: string, item: Pair<Node, Node | null>, name: string): string {
  const [from, to] = [lineEnd(text, startOf(item)), lineEnd(text, endOf(text, item))];
  const column = columnOf(text, item.value as Collection);
  const step = column - (startOf(item) - lineStart(text, startOf(item)));
  return splice(text, from, to, `\n${" ".repeat(column)}${writeInline(name)}:${indented(text.slice(from, to), step)}`);
}
