// A map's file as text that can be changed in places, in either syntax.
import { bytesOf } from "../../../core/files.ts";
import type { Size } from "../../../core/geometry.ts";
import { withLineEndsOf } from "../../../core/line-ends.ts";
import { bytesOfParts, type Part } from "../cells-out.ts";
import type { Packing } from "../cells-packed.ts";
import type { Style, Tree } from "../tree-of-drawing.ts";

export type List = "properties" | "tilesets" | "layers" | "objects";

/** An item that the file has, or a new one. */
export type Entry<Node> = { kept: Node } | { added: Tree };

export interface MapText<Node> {
  root: Node;
  classValue: Style["classValue"];
  /** What the map's editor settings ask for. */
  chunkSize: Partial<Size>;
  itemsOf(node: Node, list: List): Node[];
  numberOf(node: Node, key: string): number;
  packingOf(layer: Node): Packing;
  set(node: Node, key: string, value: string | number): void;
  /** Items that are left out are removed. The kept ones must be in their old order. */
  setItems(node: Node, list: List, entries: Entry<Node>[]): void;
  /** Takes `data`, or `chunks` and their bounds. */
  setCells(layer: Node, cells: Tree): void;
  bytes(): Uint8Array;
}

export interface Splice {
  start: number;
  end: number;
  /** Bytes go in as they are; new text is given the file's line ends. */
  content: Part[] | Uint8Array;
}

const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/** `text`, which was read from `file`, with splices made. One that lies inside another is dropped with it. */
export function spliced(file: Uint8Array, text: string, splices: Splice[]): Uint8Array {
  const hasMark = BYTE_ORDER_MARK.every((byte, at) => file[at] === byte);
  const pieces = [file.subarray(0, hasMark ? BYTE_ORDER_MARK.length : 0)];
  let copied = 0;
  for (const { start, end, content } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < copied) continue;
    pieces.push(bytesOf(text.slice(copied, start)));
    pieces.push(Array.isArray(content) ? withLineEndsOf(file, bytesOfParts(content)) : content);
    copied = end;
  }
  pieces.push(bytesOf(text.slice(copied)));
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let length = 0;
  for (const piece of pieces) {
    bytes.set(piece, length);
    length += piece.length;
  }
  return bytes;
}

/** Where the white space that ends at `end` starts. */
export function spaceBefore(text: string, end: number): number {
  let start = end;
  while (text.charCodeAt(start - 1) <= 32) start--;
  return start;
}
