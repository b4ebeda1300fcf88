import type { XmlElement } from "@rgrove/parse-xml";
import type { Part } from "../cells-out.ts";
import type { Tree } from "../tree-of-drawing.ts";
import { childrenOf, TYPE_BY_LAYER } from "../tree-of-xml.ts";
import { readXml } from "../xml-in.ts";
import { elementOfLayer, escaped, xmlOfElement } from "../xml-of-tree.ts";
import { type List, type MapText, type Splice, spaceBefore, spliced } from "./map-text.ts";

const ELEMENT_BY_LIST = { properties: "property", tilesets: "tileset", objects: "object" };

const childOf = (element: XmlElement | undefined, name: string) =>
  element && childrenOf(element).findLast((child) => child.name === name);

function itemsOf(element: XmlElement, list: List): XmlElement[] {
  if (list === "layers") return childrenOf(element).filter(({ name }) => TYPE_BY_LAYER.has(name));
  if (list !== "properties") return childrenOf(element).filter(({ name }) => name === ELEMENT_BY_LIST[list]);
  const wrapper = childOf(element, list);
  return wrapper ? childrenOf(wrapper) : [];
}

export function xmlText(file: Uint8Array, path: string): MapText<XmlElement> {
  const { root, text, lifted } = readXml(file, path);
  const splices: Splice[] = lifted.map(({ offset, raw }) => ({ start: offset, end: offset, content: raw }));
  const insert = (at: number, content: Part[]) => splices.push({ start: at, end: at, content });
  /** The children of elements that were written `<empty/>`. */
  const addedByEmpty = new Map<XmlElement, Part[][]>();

  function indentOf(element: XmlElement): string {
    return element === root ? "" : `${indentOf(element.parent as XmlElement)} `;
  }

  /** An element on a line of its own, to go after another. */
  function lineOf(parent: XmlElement, name: string, tree: Tree): Part[] {
    const parts = xmlOfElement(name, tree, `${indentOf(parent)} `);
    return ["\n", ...parts.slice(0, -1), (parts.at(-1) as string).trimEnd()];
  }

  /** Adds a child before `next`, or else as the last. */
  function addChild(parent: XmlElement, line: Part[], next?: XmlElement): void {
    if (text.startsWith("/>", parent.end - 2)) {
      if (!addedByEmpty.has(parent)) addedByEmpty.set(parent, []);
      addedByEmpty.get(parent)!.push(line);
    } else insert(spaceBefore(text, next?.start ?? text.lastIndexOf("<", parent.end - 1)), line);
  }

  function set(element: XmlElement, key: string, value: string | number): void {
    const attribute = /\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/y;
    let end = element.start + 1 + element.name.length;
    attribute.lastIndex = end;
    for (let found = attribute.exec(text); found; found = attribute.exec(text)) {
      end = attribute.lastIndex;
      if (found[1] !== key) continue;
      splices.push({ start: end - found[2]!.length, end, content: [`"${escaped(value)}"`] });
      return;
    }
    insert(end, [` ${key}="${escaped(value)}"`]);
  }

  const { width, height } = childOf(childOf(root, "editorsettings"), "chunksize")?.attributes ?? {};
  return {
    root,
    classValue: (members) => members,
    chunkSize: { width: Number(width), height: Number(height) },
    itemsOf,
    numberOf: (element, key) => Number(element.attributes[key]),
    packingOf(layer) {
      const { encoding = "xml", compression } = childOf(layer, "data")?.attributes ?? { encoding: "csv" };
      return { encoding, compression };
    },
    set,
    setItems(element, list, entries) {
      const parent = list === "properties" ? childOf(element, list) : element;
      if (!parent) {
        const items = entries.flatMap((entry) => ("added" in entry ? [entry.added] : []));
        const next = childrenOf(element).find(({ name }) => name !== "editorsettings");
        if (items.length > 0) addChild(element, lineOf(element, list, { items }), next);
        return;
      }
      const gone = new Set(itemsOf(element, list));
      let waiting: Part[][] = [];
      for (const entry of entries) {
        if ("added" in entry) {
          const name = list === "layers" ? elementOfLayer(entry.added) : ELEMENT_BY_LIST[list];
          waiting.push(lineOf(parent, name, entry.added));
          continue;
        }
        for (const line of waiting) addChild(parent, line, entry.kept);
        waiting = [];
        gone.delete(entry.kept);
      }
      // Tiled must know a tileset before it reads a layer.
      const next = list === "tilesets" ? itemsOf(element, "layers")[0] : undefined;
      for (const line of waiting) addChild(parent, line, next);
      for (const { start, end } of gone) splices.push({ start: spaceBefore(text, start), end, content: [] });
    },
    setCells(layer, { data, chunks }) {
      const old = childOf(layer, "data");
      const line = lineOf(layer, "data", { ...(old?.attributes ?? { encoding: "csv" }), data, chunks });
      if (old) splices.push({ start: spaceBefore(text, old.start), end: old.end, content: line });
      else addChild(layer, line);
    },
    bytes() {
      const opened = [...addedByEmpty].map(([element, lines]) => ({
        start: element.end - 2,
        end: element.end,
        content: [">", ...lines.flat(), `\n${indentOf(element)}</${element.name}>`],
      }));
      return spliced(file, text, [...splices, ...opened]);
    },
  };
}
