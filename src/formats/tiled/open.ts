import { type Files, textOf } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { parseJson } from "../../core/json.ts";
import type { Extra } from "../../drawing/drawing.ts";
import { Source } from "../../drawing/source.ts";

export interface Opened {
  tree: Record<string, unknown>;
  source: Source;
}

/** XML and JSON mix freely under any extension, so the first character decides. */
export const isXml = (bytes: Uint8Array): boolean => bytes.find((byte) => byte > 32 && byte < 128) === 60;

export const openFile = async (path: string, files: Files): Promise<Opened> => parseFile(await files.read(path), path);

export async function parseFile(bytes: Uint8Array, path: string): Promise<Opened> {
  if (bytes.length === 0) throw new InputError({ file: path, message: "this file is empty" });
  if (isXml(bytes)) {
    const { tree, lineOf } = (await import("./tree-of-xml.ts")).treeOfXml(bytes, path);
    return { tree, source: new Source(path, tree, lineOf) };
  }
  const tree = parseJson(textOf(bytes, path), path);
  if (typeof tree !== "object" || tree === null)
    throw new InputError({ file: path, message: "this is not a Tiled or LDtk file" });
  return { tree: tree as Opened["tree"], source: new Source(path, tree) };
}

/** Old JSON files do not say what they are. */
export function kindOf({ tree }: Opened): unknown {
  return tree.type ?? ("layers" in tree ? "map" : "tilewidth" in tree ? "tileset" : undefined);
}

export function expectKind(opened: Opened, kind: "map" | "tileset" | "template"): Opened {
  const found = kindOf(opened);
  if (found === kind) return opened;
  const isOther = found === "map" || found === "tileset" || found === "template";
  return opened.source.refuse(isOther ? `this is a Tiled ${found}, not a ${kind}` : `this is not a Tiled ${kind}`);
}

/** These describe the file or the editor's state, and would be untrue of a copy. */
const NOT_KEPT = new Set(
  "type version tiledversion compressionlevel editorsettings firstgid tilecount startx starty propertytypes seal".split(
    " ",
  ),
);

/** The keys of a parsed node that its schema does not know. */
export function extraOf(node: object, { shape }: { shape: object }): { extra?: Extra } {
  const entries = Object.entries(node).filter(([key]) => !Object.hasOwn(shape, key) && !NOT_KEPT.has(key));
  return entries.length ? { extra: Object.fromEntries(entries) } : {};
}
