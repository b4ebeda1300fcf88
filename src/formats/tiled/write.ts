import type { OutputFile } from "../../core/files.ts";
import { SEAL } from "../../core/seal.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import { besideOf, imagesOf } from "../../render/tiles/beside.ts";
import { bytesOfParts, type Part } from "./cells-out.ts";
import { addJson, jsonClassValue } from "./json-of-tree.ts";
import { treeOfDrawing } from "./tree-of-drawing.ts";
import { xmlOfElement } from "./xml-of-tree.ts";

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
  const parts = xmlOfElement("map", treeOfDrawing(drawing, beside, { classValue: (members) => members, keepLinks }));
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
  const tree = treeOfDrawing(drawing, beside, { classValue: jsonClassValue, keepLinks });
  const parts: Part[] = [];
  addJson({ seal: SEAL, ...tree }, parts);
  return [{ path, bytes: bytesOfParts([...parts, "\n"]) }, ...beside.files];
}
