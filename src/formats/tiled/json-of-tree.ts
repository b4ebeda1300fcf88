// Writes the shape of Tiled's JSON as text.
import { CellRows, type Part } from "./cells-out.ts";
import type { Tree } from "./tree-of-drawing.ts";

/** Each of these lists has a line for each item, so that a change shows small in a diff. */
const LISTS = ["tilesets", "tiles", "layers", "chunks", "objects"];

export const jsonClassValue = (members: Tree[]) => Object.fromEntries(members.map(({ name, value }) => [name, value]));

export function addJson(node: Tree, parts: Part[]): void {
  let separator = "{";
  for (const [key, value] of Object.entries(node)) {
    if (value === undefined) continue;
    parts.push(`${separator}${JSON.stringify(key)}:`);
    separator = ",";
    addJsonValue(key, value, parts);
  }
  parts.push(separator === "{" ? "{}" : "}");
}

export function addJsonValue(key: string, value: unknown, parts: Part[]): void {
  if (value instanceof CellRows) parts.push("[\n", value, "]");
  else if (LISTS.includes(key) && Array.isArray(value) && value.length) {
    for (const [index, item] of value.entries()) {
      parts.push(index ? ",\n" : "[\n");
      if (key === "objects" || key === "tiles") parts.push(JSON.stringify(item));
      else addJson(item, parts);
    }
    parts.push("]");
  } else parts.push(JSON.stringify(value));
}
