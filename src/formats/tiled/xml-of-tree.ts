// Writes the shape of Tiled's JSON as TMX.
import type { Point } from "../../core/geometry.ts";
import type { MapObject, Property } from "../../drawing/drawing.ts";
import { CellRows, type Part, type Parts } from "./cells-out.ts";
import { isPlainObject, isPlainProperty } from "./plain-objects.ts";
import { ObjectRows, type Tree } from "./tree-of-drawing.ts";

const ELEMENT_BY_LIST = new Map([
  ["tilesets", "tileset"],
  ["tiles", "tile"],
  ["objects", "object"],
  ["colors", "wangcolor"],
  ["wangtiles", "wangtile"],
  ["chunks", "chunk"],
]);
const ELEMENT_BY_WRAPPER = new Map([
  ["properties", "property"],
  ["animation", "frame"],
  ["wangsets", "wangset"],
]);
const TYPE_IS_NAME = ["map", "layer", "objectgroup", "imagelayer", "group"];
const SHAPES = ["ellipse", "point", "capsule"];
const NAME = /^[A-Za-z_][\w.-]*$/;
const ENTITY_BY_CHARACTER: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML has no way to write most control characters, so those become U+FFFD. */
export function escaped(value: unknown): string {
  const text = String(typeof value === "boolean" ? Number(value) : value);
  if (!/[^ !#-%'-;=?-~]/.test(text)) return text;
  return text
    .replace(/[&<>"\t\n\r]/g, (character) => ENTITY_BY_CHARACTER[character] ?? `&#${character.charCodeAt(0)};`)
    .replace(/[^ -\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd");
}

type Child = [name: string, node: Tree];

export const elementOfLayer = ({ type }: Tree): string => (type === "tilelayer" ? "layer" : String(type));

export function xmlOfElement(element: string, tree: Tree, margin = ""): Part[] {
  const parts: Part[] = [];
  addXml(element, tree, parts, margin);
  return parts;
}

export function addXml(element: string, tree: Tree, parts: Parts, margin = ""): void {
  /** A tile takes one line, since a tileset may describe thousands. */
  function write([name, node]: Child, indent: string, end = "\n"): void {
    const [inner, between] = name === "tile" || !end ? ["", ""] : [`${indent} `, "\n"];
    const { attributes, children, content } = split(name, node);
    parts.push(`${indent}<${name}${attributes.map(([key, value]) => ` ${key}="${escaped(value)}"`).join("")}`);
    if (content instanceof CellRows) parts.push(">\n", content, `\n</${name}>\n`);
    else if (content !== undefined) parts.push(`>${escaped(content)}</${name}>${end}`);
    else if (children.length === 0 && !(node.objects instanceof ObjectRows)) parts.push(`/>${end}`);
    else {
      parts.push(`>${between}`);
      for (const child of children) {
        const line = child[0] === "tile" && lineOfPlainTile(child[1]);
        if (line) parts.push(`${inner}${line}${between}`);
        else write(child, inner, between);
      }
      if (node.objects instanceof ObjectRows)
        for (const object of node.objects.objects) {
          if (isPlainObject(object)) parts.push(lineOfPlain(object));
          else write(["object", node.objects.treeOf(object)], inner);
        }
      parts.push(`${between && indent}</${name}>${end}`);
    }
  }
  write([element, tree], margin);
}

/** One line for an object makes a large map a tenth smaller, and a change small in a diff. */
function lineOfPlain({ id, name, class: type, x, y, width, height, properties }: MapObject): string {
  let line = `<object id="${id}"${name && ` name="${escaped(name)}"`}${type && ` type="${escaped(type)}"`} x="${x}" y="${y}"`;
  if (width) line += ` width="${width}"`;
  if (height) line += ` height="${height}"`;
  if (properties.length === 0) return `${line}/>\n`;
  return `${line}>${xmlOfPlainProperties(properties)}</object>\n`;
}

function xmlOfPlainProperties(properties: Property[]): string {
  let xml = "<properties>";
  for (const property of properties) {
    const [kind, value] =
      property.type === "string" ? ["", escaped(property.value)] : [` type="${property.type}"`, property.value];
    xml += `<property name="${escaped(property.name)}"${kind} value="${value}"/>`;
  }
  return `${xml}</properties>`;
}

/** The shipped tileset has thousands of these. By way of `split`, they took half the time of writing a crypt. */
function lineOfPlainTile(tile: Tree): string | undefined {
  const { id, type, properties } = tile;
  for (const key in tile)
    if (tile[key] !== undefined && key !== "id" && key !== "type" && key !== "properties") return undefined;
  if (!Array.isArray(properties) || !properties.every(isPlainProperty)) return undefined;
  return `<tile id="${id}"${type ? ` type="${escaped(type)}"` : ""}>${xmlOfPlainProperties(properties)}</tile>`;
}

function split(name: string, node: Tree) {
  const attributes: [string, unknown][] = [];
  const children: Child[] = [];
  const addAll = (element: string, items: unknown) => {
    for (const item of items as Tree[]) children.push([element, item]);
  };
  let content: unknown;
  for (const [key, value] of Object.entries(node)) {
    if (value === undefined || value === null || !NAME.test(key) || isImplied(name, key, node)) continue;
    if (value instanceof ObjectRows) continue;
    if (name === "text" && key === "text") content = value;
    else if (name === "layer" && (key === "data" || key === "chunks")) {
      const { encoding = "csv", compression } = node;
      children.push(["data", { encoding: encoding === "xml" ? undefined : encoding, compression, [key]: value }]);
    } else if (key === "data" && (name === "data" || name === "chunk")) {
      if (Array.isArray(value)) addAll("tile", value);
      else content = value;
    } else if (key === "image") children.push(["image", imageOf(node)]);
    else if (key === "value" && node.type === "bool") attributes.push([key, String(value)]);
    else if (SHAPES.includes(key) && value === true) children.push([key, {}]);
    else if (typeof value !== "object" || key === "wangid") attributes.push([key, value]);
    else if (!Array.isArray(value)) children.push([key, value as Tree]);
    else if (key === "polygon" || key === "polyline")
      children.push([key, { points: value.map(({ x, y }: Point) => `${x},${y}`).join(" ") }]);
    else if (key === "layers") for (const layer of value) children.push([elementOfLayer(layer), layer]);
    else if (key === "value" && node.type === "list") addAll("item", value);
    else if (key === "value" && value.length) children.push(["properties", { items: value }]);
    else if (key === "items" && ELEMENT_BY_WRAPPER.has(name)) addAll(ELEMENT_BY_WRAPPER.get(name)!, value);
    else if (ELEMENT_BY_WRAPPER.has(key)) children.push([key, { items: value }]);
    else if (ELEMENT_BY_LIST.has(key)) addAll(ELEMENT_BY_LIST.get(key)!, value);
  }
  return { attributes, children, content };
}

const imageOf = ({ image, imagewidth, imageheight, transparentcolor }: Tree): Tree => ({
  source: image,
  trans: (transparentcolor as string | undefined)?.slice(1),
  width: imagewidth,
  height: imageheight,
});

/** What TMX leaves out: defaults, and what another element says. */
function isImplied(element: string, key: string, node: Tree): boolean {
  const value = node[key];
  if (node.template) return false;
  if (element === "property" && key === "type" && value === "string") return true;
  if (["imagewidth", "imageheight", "transparentcolor", "startx", "starty"].includes(key)) return true;
  if (element === "layer" && (key === "encoding" || key === "compression")) return true;
  if (TYPE_IS_NAME.includes(element) && (key === "type" || ((key === "x" || key === "y") && value === 0))) return true;
  if (element === "object" && ["name", "type", "width", "height", "rotation"].includes(key)) return !value;
  return (
    (key === "image" && value === "") || (key === "visible" && value === true) || (key === "opacity" && value === 1)
  );
}
