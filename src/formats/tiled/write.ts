import type { OutputFile } from "../../core/files.ts";
import { SEAL } from "../../core/seal.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import { besideOf, imagesOf } from "../../render/tiles/beside.ts";
import { bytesOfParts, CellRows, type Part } from "./cells-out.ts";
import { type Tree, treeOfDrawing } from "./tree-of-drawing.ts";
import { xmlOfTree } from "./xml-of-tree.ts";

export interface WriteOptions {
  /** Names the files of external tilesets and templates, in place of copying them in. An editor wants that; Phaser cannot. */
  keepLinks?: boolean;
}

export async function writeTmx(
  drawing: Drawing,
  path: string,
  { keepLinks = true }: WriteOptions = {},
): Promise<OutputFile[]> {
  const beside = await besideOf(imagesOf(drawing), path);
  const parts = xmlOfTree(treeOfDrawing(drawing, beside, { classValue: (members) => members, keepLinks }));
  return [
    { path, bytes: bytesOfParts([`<?xml version="1.0" encoding="UTF-8"?>\n<!-- ${SEAL} -->\n`, ...parts]) },
    ...beside.files,
  ];
}

export async function writeTmj(
  drawing: Drawing,
  path: string,
  { keepLinks = false }: WriteOptions = {},
): Promise<OutputFile[]> {
  const beside = await besideOf(imagesOf(drawing), path);
  const classValue = (members: Tree[]) => Object.fromEntries(members.map(({ name, value }) => [name, value]));
  const tree = treeOfDrawing(drawing, beside, { classValue, keepLinks });
  const parts: Part[] = [];
  addJson({ seal: SEAL, ...tree }, parts);
  return [{ path, bytes: bytesOfParts([...parts, "\n"]) }, ...beside.files];
}

/** Each of these lists has a line for each item, so that a change shows small in a diff. */
const LISTS = ["tilesets", "tiles", "layers", "chunks", "objects"];

function addJson(node: Tree, parts: Part[]): void {
  let separator = "{";
  for (const [key, value] of Object.entries(node)) {
    if (value === undefined) continue;
    parts.push(`${separator}${JSON.stringify(key)}:`);
    separator = ",";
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
  parts.push(separator === "{" ? "{}" : "}");
}
