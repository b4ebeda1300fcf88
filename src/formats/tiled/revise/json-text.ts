import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { textOf } from "../../../core/files.ts";
import type { Part } from "../cells-out.ts";
import { addJson, addJsonValue, jsonClassValue } from "../json-of-tree.ts";
import { type Entry, type MapText, type Splice, spaceBefore, spliced } from "./map-text.ts";

/** Cells are nearly all of a large map, so the parser sees spaces in their place. */
const CELLS = /(?<="data"\s*:\s*\[)[\d\s,-]+(?=\])/g;

const memberOf = (node: Node, key: string) =>
  node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
const endOf = ({ offset, length }: Node) => offset + length;

export function jsonText(file: Uint8Array, path: string): MapText<Node> {
  const text = textOf(file, path);
  const root = parseTree(text.replace(CELLS, (cells) => " ".repeat(cells.length)))!;
  const splices: Splice[] = [];

  /** The white space that comes before each item or member, going by the first. */
  function leadIn({ children }: Node): string {
    const first = children?.[0]?.offset;
    return first === undefined ? "\n" : text.slice(spaceBefore(text, first), first);
  }

  function set(node: Node, key: string, value: unknown): void {
    const content: Part[] = [];
    addJsonValue(key, value, content);
    const old = memberOf(node, key);
    const start = node.offset + 1;
    if (old) splices.push({ start: old.offset, end: endOf(old), content });
    else splices.push({ start, end: start, content: [`${leadIn(node)}${JSON.stringify(key)}:`, ...content, ","] });
  }

  /** Only the gaps between kept items are written again, and only those in which something comes or goes. */
  function editList(list: Node, entries: Entry<Node>[]): void {
    const items = list.children ?? [];
    const lead = leadIn(list);
    let [start, passed] = [list.offset + 1, 0];
    let content: Part[] = [];
    const separate = () => content.push(content.length > 0 || passed > 0 ? `,${lead}` : lead);
    for (const entry of entries) {
      if ("added" in entry) {
        separate();
        // Before Tiled 1.2, properties were a table.
        if (list.type === "object")
          content.push(JSON.stringify({ [String(entry.added.name)]: entry.added.value }).slice(1, -1));
        else addJson(entry.added, content);
        continue;
      }
      if (content.length > 0 || entry.kept !== items[passed]) {
        separate();
        splices.push({ start, end: entry.kept.offset, content });
      }
      [start, passed, content] = [endOf(entry.kept), items.indexOf(entry.kept, passed) + 1, []];
    }
    if (content.length > 0 || passed < items.length)
      splices.push({ start, end: Math.max(start, spaceBefore(text, endOf(list) - 1)), content });
  }

  const chunkSide = (side: string) => findNodeAtLocation(root, ["editorsettings", "chunksize", side])?.value;
  return {
    root,
    classValue: jsonClassValue,
    chunkSize: { width: chunkSide("width"), height: chunkSide("height") },
    itemsOf: (node, list) => memberOf(node, list)?.children ?? [],
    numberOf: (node, key) => Number(memberOf(node, key)?.value),
    packingOf: (layer) => ({
      encoding: memberOf(layer, "encoding")?.value ?? "csv",
      compression: memberOf(layer, "compression")?.value,
    }),
    set,
    setItems(node, key, entries) {
      const list = memberOf(node, key);
      const added = entries.flatMap((entry) => ("added" in entry ? [entry.added] : []));
      if (list) editList(list, entries);
      else if (added.length > 0) set(node, key, added);
    },
    setCells(layer, cells) {
      for (const [key, value] of Object.entries(cells)) set(layer, key, value);
    },
    bytes: () => spliced(file, text, splices),
  };
}
