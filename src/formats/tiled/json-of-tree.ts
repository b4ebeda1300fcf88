// Writes the shape of Tiled's JSON as text.
import { CellRows, type Parts } from "./cells-out.ts";
import { isPlainObject } from "./plain-objects.ts";
import { ObjectRows, type Tree } from "./tree-of-drawing.ts";

/** Each of these lists has a line for each item, so that a change shows small in a diff. */
const LISTS = ["tilesets", "tiles", "layers", "chunks", "objects"];

export const jsonClassValue = (members: Tree[]) => Object.fromEntries(members.map(({ name, value }) => [name, value]));

export function addJson(node: Tree, parts: Parts): void {
  let separator = "{";
  for (const [key, value] of Object.entries(node)) {
    if (value === undefined) continue;
    parts.push(`${separator}${JSON.stringify(key)}:`);
    separator = ",";
    addJsonValue(key, value, parts);
  }
  parts.push(separator === "{" ? "{}" : "}");
}

function addObjects({ objects, treeOf }: ObjectRows, parts: Parts): void {
  let separator = "[\n";
  for (const object of objects) {
    const { id, name, class: type, x, y, width, height, rotation, visible } = object;
    const properties = object.properties.length ? object.properties : undefined;
    const plain = isPlainObject(object) && { id, name, type, x, y, width, height, rotation, visible, properties };
    parts.push(separator + JSON.stringify(plain || treeOf(object)));
    separator = ",\n";
  }
  parts.push("]");
}

export function addJsonValue(key: string, value: unknown, parts: Parts): void {
  if (value instanceof CellRows) parts.push("[\n", value, "]");
  else if (value instanceof ObjectRows) addObjects(value, parts);
  else if (LISTS.includes(key) && Array.isArray(value) && value.length) {
    for (const [index, item] of value.entries()) {
      parts.push(index ? ",\n" : "[\n");
      if (key === "objects" || key === "tiles") parts.push(JSON.stringify(item));
      else addJson(item, parts);
    }
    parts.push("]");
  } else parts.push(JSON.stringify(value));
}
