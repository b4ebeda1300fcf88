// Writes one item into the text of a JSON document, laid out like its neighbours.
import { isCollection, isMap } from "yaml";
import { isTable } from "../recipe/settings.ts";
import { appendInFlow, ownIndentOf, removeFromFlow } from "./flow-splice.ts";
import { type Collection, type Item, nodeOf } from "./yaml-places.ts";

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isTable(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}: ${inline(each)}`);
  return members.length ? `{ ${members.join(", ")} }` : "{}";
}

/** On one line, unless `model` has lines of its own and is not itself a list or a section on one line. */
function writeLike(text: string, model: Item | undefined, value: unknown): string {
  const [node, indent] = [nodeOf(model), model && ownIndentOf(text, model)];
  const isCompact =
    isCollection(node) && node.items.length && !text.slice(node.range![0], node.range![1]).includes("\n");
  const written = JSON.stringify(value, null, /^[ \t]+/m.exec(text)?.[0] ?? "  ");
  return indent === undefined || isCompact ? inline(JSON.parse(written)) : written.replaceAll("\n", `\n${indent}`);
}

export function append(text: string, parent: Collection, key: string, value: unknown): string {
  const written = writeLike(text, parent.items.at(-1) as Item | undefined, value);
  return appendInFlow(text, parent, isMap(parent) ? `${JSON.stringify(key)}: ${written}` : written);
}

export function replace(text: string, _parent: Collection, item: Item, value: unknown): string {
  const [from, to] = nodeOf(item)!.range!;
  return text.slice(0, from) + writeLike(text, item, value) + text.slice(to);
}

export function remove(text: string, parent: Collection, item: Item): string {
  const [from, to] = parent.range!;
  return parent.items.length > 1 ? removeFromFlow(text, parent, item) : `${text.slice(0, from)}{}${text.slice(to)}`;
}
