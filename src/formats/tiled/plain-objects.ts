// Nearly all the objects of a large map are named rectangles with a few simple properties. These are read and written
// here, many times faster than by way of an XML parser and a schema, which take everything else.
import type { MapObject, Property } from "../../drawing/drawing.ts";
import type { Tree } from "./tree-of-drawing.ts";

const LETTERS = String.raw`[ !#-%'-;=-\ufffd]*`;
const TEXT = `"(${LETTERS}(?:&(?:quot|amp|lt|gt);${LETTERS})*)"`;
const NUMBER = String.raw`"(-?\d{1,8}(?:\.\d+)?)"`;
const SPACE = String.raw`[ \t\r\n]*`;
const HEAD = new RegExp(
  `${SPACE}<object id="(\\d{1,8})"(?: name=${TEXT})?(?: (?:type|class)=${TEXT})? x=${NUMBER} y=${NUMBER}` +
    `(?: width=${NUMBER})?(?: height=${NUMBER})?(?:(/>)|>${SPACE}<properties>${SPACE})`,
  "y",
);
const PROPERTY = new RegExp(`^<property name=${TEXT}(?: type="(string|int|float|bool)")? value=${TEXT}/>${SPACE}$`);
const TAIL = new RegExp(`</properties>${SPACE}</object>`, "y");
const CHARACTER_BY_ENTITY: Record<string, string> = { "&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">" };

const unescaped = (text = "") =>
  text.includes("&") ? text.replace(/&\w+;/g, (entity) => CHARACTER_BY_ENTITY[entity]!) : text;

export function propertyOfXml(element: string): Property | undefined {
  const [, name, type = "string", written] = PROPERTY.exec(element) ?? [];
  if (written === undefined) return undefined;
  const isFlag = written === "true" || written === "false";
  const value = type === "string" ? unescaped(written) : isFlag ? written === "true" : Number(written);
  const property = { name: unescaped(name), type, value };
  return isPlainProperty(property) ? property : undefined;
}

/** Gives a function that reads the plain `object` elements that follow one another from `start`, as JSON has them. */
export function objectScanner(): (text: string, start: number, most: number) => { objects: Tree[]; end: number } {
  const propertyByElement = new Map<string, Property>();

  /** Gives where the object ends, or 0 if it is not plain. */
  function scanProperties(text: string, start: number, properties: Property[]): number {
    let at = start;
    while (text[at + 1] === "p") {
      const next = text.indexOf("<", at + 1);
      const element = text.slice(at, next);
      let property = propertyByElement.get(element);
      if (!property) {
        property = propertyOfXml(element);
        if (!property) return 0;
        propertyByElement.set(element, property);
      }
      properties.push(property);
      at = next;
    }
    TAIL.lastIndex = at;
    return TAIL.test(text) ? TAIL.lastIndex : 0;
  }

  return (text, start, most) => {
    const objects: Tree[] = [];
    for (let end = start; ; ) {
      HEAD.lastIndex = end;
      const head = HEAD.exec(text);
      const properties: Property[] = [];
      const after = head && (head[8] ? HEAD.lastIndex : scanProperties(text, HEAD.lastIndex, properties));
      if (!after || objects.length === most) return { objects, end };
      objects.push({
        id: Number(head[1]),
        name: unescaped(head[2]),
        type: unescaped(head[3]),
        x: Number(head[4]),
        y: Number(head[5]),
        width: Number(head[6] ?? 0),
        height: Number(head[7] ?? 0),
        rotation: 0,
        visible: true,
        properties,
      });
      end = after;
    }
  };
}

function keysIn(node: object): number {
  let count = 0;
  for (const _ in node) count++;
  return count;
}

export function isPlainProperty(property: Partial<Property> | null): property is Property {
  if (typeof property?.name !== "string" || keysIn(property) !== 3) return false;
  const { type, value } = property;
  if (type === "int" || type === "float") return Number.isFinite(value);
  return type === "string" ? typeof value === "string" : type === "bool" && typeof value === "boolean";
}

const isPixels = (value: unknown): value is number => typeof value === "number" && Math.abs(value) <= 1e9;

/** The object that a node of Tiled's JSON stands for, if it is a plain one. */
export function plainObjectOf(node: unknown): MapObject | undefined {
  if (typeof node !== "object" || node === null) return undefined;
  const { id, name, type, x, y, width, height, rotation, visible, properties = [] } = node as Tree;
  if (keysIn(node) !== ("properties" in node ? 10 : 9) || rotation !== 0 || visible !== true) return undefined;
  if (typeof id !== "number" || (id & 0x0fffffff) !== id || typeof name !== "string" || typeof type !== "string")
    return undefined;
  if (!isPixels(x) || !isPixels(y) || !isPixels(width) || !isPixels(height)) return undefined;
  if (!Array.isArray(properties) || !properties.every(isPlainProperty)) return undefined;
  return { id, name, class: type, shape: "rectangle", x, y, width, height, rotation, visible, properties };
}

export const isPlainObject = ({ shape, rotation, visible, template, extra, properties }: MapObject): boolean =>
  shape === "rectangle" && rotation === 0 && visible && !template && !extra && properties.every(isPlainProperty);
