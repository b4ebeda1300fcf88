// Adds and removes an item between brackets, in YAML or JSON. The other items keep their lines and their comments.
import { isMap } from "yaml";
import { type Collection, endOf, endsLine, type Item, indentAt, lineEnd, lineStart, startOf } from "./yaml-places.ts";

const cut = (text: string, from: number, to: number) => text.slice(0, from) + text.slice(to);
const insert = (text: string, at: number, added: string) => text.slice(0, at) + added + text.slice(at);

function commaAfter(text: string, item: Item): number | undefined {
  const end = endOf(text, item);
  const gap = /^(?:\s|#.*\n)*(?=,)/.exec(text.slice(end));
  return gap ? end + gap[0].length : undefined;
}

/** The indent of an item that shares its lines with no other. */
export const ownIndentOf = (text: string, item: Item): string | undefined =>
  endsLine(text, endOf(text, item)) ? indentAt(text, startOf(item)) : undefined;

export function appendInFlow(text: string, parent: Collection, written: string): string {
  const last = parent.items.at(-1) as Item | undefined;
  const [open, close] = parent.range!;
  if (!last) return insert(cut(text, open, close), open, isMap(parent) ? `{ ${written} }` : `[${written}]`);
  const [end, indent, comma] = [endOf(text, last), ownIndentOf(text, last), commaAfter(text, last)];
  if (indent === undefined || (comma ?? end) > lineEnd(text, end)) return insert(text, end, `, ${written}`);
  const added = insert(text, lineEnd(text, end), `\n${indent}${written}${comma ? "," : ""}`);
  return comma ? added : insert(added, end, ",");
}

/** `parent` has another item. */
export function removeFromFlow(text: string, parent: Collection, item: Item): string {
  const [from, to] = [startOf(item), endOf(text, item)];
  const before = (parent.items as Item[])[(parent.items as Item[]).indexOf(item) - 1];
  const comma = commaAfter(text, item) ?? commaAfter(text, before!)!;
  const without = (start: number, end: number) => {
    if (comma < start) return cut(cut(text, start, end), comma, comma + 1);
    return cut(comma < end ? text : cut(text, comma, comma + 1), start, end);
  };
  if (ownIndentOf(text, item) !== undefined) return without(lineStart(text, from), lineEnd(text, to) + 1);
  if (comma < from) return without(text.slice(comma, from).includes("#") ? from : comma, to);
  if (endsLine(text, to)) return without(from - /[ \t]*$/.exec(text.slice(lineStart(text, from), from))![0].length, to);
  return without(from, to + /^[ \t,]*/.exec(text.slice(to))![0].length);
}
