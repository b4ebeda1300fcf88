// Gives a TMX, TSX or TX file the shape of its JSON twin, so that one reader serves both.
import { XmlElement } from "@rgrove/parse-xml";
import { bytesOf } from "../../core/files.ts";
import { readXml } from "./xml-in.ts";

type Tree = Record<string, unknown>;

const words = (text: string) => new Set(text.split(/\s+/));
const NUMBERS = words(`columns compressionlevel duration firstgid gid height hexsidelength id margin nextlayerid
  nextobjectid offsetx offsety opacity parallaxoriginx parallaxoriginy parallaxx parallaxy pixelsize probability
  rotation skewx skewy spacing tile tilecount tileheight tileid tilewidth width x y`);
const FLAGS = words(`bold hflip infinite italic kerning locked preferuntransformed repeatx repeaty rotate strikeout
  underline vflip visible wrap`);

export const TYPE_BY_LAYER = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);
/** Elements that repeat, and the JSON list that holds them. */
const LIST_BY_ELEMENT = new Map([
  ["tileset", "tilesets"],
  ["tile", "tiles"],
  ["object", "objects"],
  ["wangcolor", "colors"],
  ["wangcornercolor", "cornercolors"],
  ["wangedgecolor", "edgecolors"],
  ["wangtile", "wangtiles"],
]);
/** Elements that only wrap a list. */
const LIST_BY_WRAPPER = new Map([
  ["animation", "animation"],
  ["wangsets", "wangsets"],
  ["terraintypes", "terrains"],
]);
const SHAPES = words("ellipse point capsule");

export const childrenOf = (element: XmlElement) => element.children.filter((child) => child instanceof XmlElement);
/** What is not a number stays text, for the schema to refuse by name. */
const numberOf = (text: string) => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : text);

function attributeOf(name: string, text: string): unknown {
  if (NUMBERS.has(name)) return numberOf(text);
  if (FLAGS.has(name)) return text !== "0" && text !== "false";
  if (name === "terrain") return text.split(",").map((corner) => (corner ? numberOf(corner) : -1));
  if (name !== "wangid") return text;
  if (text.includes(",")) return text.split(",").map(numberOf);
  return Array.from({ length: 8 }, (_, slot) => (Number(text) >>> (4 * slot)) & 15);
}

function propertyOf(element: XmlElement): Tree {
  const { type = "string", value = element.text, ...rest } = element.attributes;
  if (type === "list") return { ...rest, type, value: childrenOf(element).map(propertyOf) };
  // A class keeps its members as a list, since XML gives them types and JSON's form has no room for any.
  if (type === "class") return { ...rest, type, value: childrenOf(element).flatMap(childrenOf).map(propertyOf) };
  return { ...rest, type, value };
}

export function treeOfXml(bytes: Uint8Array, file: string): { tree: Tree; lineOf(node: unknown): number | undefined } {
  const xml = readXml(bytes, file, { liftsObjects: true });
  const elementByNode = new Map<unknown, XmlElement>();

  function dataOf(element: XmlElement): unknown {
    const tiles = childrenOf(element).map(({ attributes }) => numberOf(attributes.gid ?? "0"));
    return xml.bodyOf(element) ?? (tiles.length ? tiles : bytesOf(element.text));
  }

  function addChild(node: Tree, parent: string, child: XmlElement): void {
    const { name, attributes } = child;
    const push = (key: string, item: Tree) => {
      if (!Array.isArray(node[key])) node[key] = [];
      (node[key] as Tree[]).push(item);
    };
    const plain = name === "object" ? xml.objectsOf(child) : undefined;
    if (plain && parent === "template") node.object = plain.at(-1);
    else if (plain) for (const object of plain) push("objects", object);
    else if (name === "properties") node.properties = childrenOf(child).map(propertyOf);
    else if (name === "data") {
      const chunks = childrenOf(child).filter((each) => each.name === "chunk");
      Object.assign(node, { encoding: attributes.encoding, compression: attributes.compression });
      if (chunks.length) node.chunks = chunks.map((chunk) => ({ ...attributesOf(chunk), data: dataOf(chunk) }));
      else node.data = dataOf(child);
    } else if (name === "image") {
      const { source, width, height, trans, format, data } = nodeOf(child);
      const embedded = data instanceof Uint8Array && `data:image/${format};base64,${new TextDecoder().decode(data)}`;
      Object.assign(node, {
        image: embedded || source,
        imagewidth: width,
        imageheight: height,
        transparentcolor: trans,
      });
    } else if (name === "polygon" || name === "polyline") {
      const pairs = (attributes.points ?? "").split(/\s+/).filter(Boolean);
      node[name] = pairs.map((pair) => pair.split(",").map(numberOf)).map(([x, y]) => ({ x, y }));
    } else if (name === "text") node.text = { ...attributesOf(child), text: child.text };
    else if (SHAPES.has(name)) node[name] = true;
    else if (LIST_BY_WRAPPER.has(name)) node[LIST_BY_WRAPPER.get(name)!] = childrenOf(child).map(nodeOf);
    else if (TYPE_BY_LAYER.has(name) && parent !== "tile")
      push("layers", Object.assign(nodeOf(child), { type: TYPE_BY_LAYER.get(name) }));
    else if (LIST_BY_ELEMENT.has(name) && parent !== "template") push(LIST_BY_ELEMENT.get(name)!, nodeOf(child));
    else if (name !== "__proto__") node[name] = nodeOf(child);
  }

  function nodeOf(element: XmlElement): Tree {
    const node = attributesOf(element);
    elementByNode.set(node, element);
    for (const child of childrenOf(element)) addChild(node, element.name, child);
    return node;
  }

  const tree = Object.assign(nodeOf(xml.root), { type: xml.root.name });
  return { tree, lineOf: (node) => (elementByNode.has(node) ? xml.lineOf(elementByNode.get(node)!) : undefined) };
}

const attributesOf = ({ attributes }: XmlElement): Tree =>
  Object.fromEntries(Object.entries(attributes).map(([name, text]) => [name, attributeOf(name, text)]));
