// What the readers of drawn maps share: places for messages, paths, and images.
import { imageMeta } from "image-meta";
import { dirname, isAbsolute, join, normalize } from "pathe";
import type { z } from "zod";
import type { Files } from "../core/files.ts";
import type { Size } from "../core/geometry.ts";
import { InputError } from "../core/input-error.ts";
import { MAX_CELLS } from "../core/limits.ts";
import type { Image } from "./drawing.ts";

/** Over all the tile layers of one map. */
export const MAX_TILE_CELLS = 12 * MAX_CELLS;
const MAX_DEPTH = 100;

/** A place in a file that was parsed into plain values. */
export class Source {
  readonly file: string;
  private readonly tree: unknown;
  private readonly lineOf?: (node: unknown) => number | undefined;
  private readonly path: (string | number)[];

  constructor(file: string, tree: unknown, lineOf?: Source["lineOf"], path: Source["path"] = []) {
    this.file = file;
    this.tree = tree;
    this.lineOf = lineOf;
    this.path = path;
  }

  at(...steps: Source["path"]): Source {
    if (this.path.length > 2 * MAX_DEPTH)
      throw new InputError({ file: this.file, message: `this is nested more than ${MAX_DEPTH} deep` });
    return new Source(this.file, this.tree, this.lineOf, [...this.path, ...steps]);
  }

  problem(message: string) {
    const nodes = [this.tree];
    for (const step of this.path) nodes.unshift((nodes[0] as Record<string, unknown> | null | undefined)?.[step]);
    for (const node of this.lineOf ? nodes : []) {
      const line = this.lineOf!(node);
      if (line) return { file: this.file, line, message };
    }
    return { file: this.file, setting: this.path, message };
  }

  refuse(message: string): never {
    throw new InputError(this.problem(message));
  }

  parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    const { path, message } = parsed.error.issues[0]!;
    const field = this.lineOf && path.findLast((step) => typeof step === "string");
    return this.at(...(path as string[])).refuse(field ? `${field}: ${message}` : message);
  }

  /** Where a path that is written in this file leads. */
  resolve(written: string): string {
    const path = normalize(written);
    return isAbsolute(path) ? path : join(dirname(this.file), path);
  }

  /** Reads a file that is named here, and says so if that fails. */
  async follow<T>(what: string, read: () => Promise<T>): Promise<T> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(...error.problems, this.problem(`the ${what} is named here`));
    }
  }
}

/** Counts the cells of a map's layers before they are made. */
export function cellBudget(): (size: Size, source: Source) => void {
  let spent = 0;
  return ({ width, height }, source) => {
    spent += width * height;
    if (width * height > MAX_CELLS)
      source.refuse(`this layer spans ${width}x${height} cells; the limit is ${MAX_CELLS} cells`);
    if (spent > MAX_TILE_CELLS) source.refuse(`the layers of a map hold at most ${MAX_TILE_CELLS} cells in all`);
  };
}

/** The image's own size counts, as it does in the editors. `stated` serves for a format that only an editor knows. */
export function imageOf(path: string, bytes: Uint8Array, stated: Partial<Size> = {}): Image {
  let { width, height } = stated;
  try {
    ({ width, height } = imageMeta(bytes));
  } catch {
    if (/\.(png|jpe?g|gif|bmp|webp)$/i.test(path)) width = undefined;
  }
  if (!width || !height) throw new InputError({ file: path, message: "this is not an image, or it is damaged" });
  return { path, bytes, width, height };
}

export async function readImage(path: string, files: Files, stated?: Partial<Size>): Promise<Image> {
  return imageOf(path, await files.read(path), stated);
}

/** Parsers recurse, so a file that is nested absurdly deep runs them out of stack. */
export async function withinDepth<T>(file: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof RangeError && /call stack/.test(error.message))) throw error;
    throw new InputError({ file, message: `this is nested more than ${MAX_DEPTH} deep` });
  }
}

/** A file property may hold a URL. */
export const isAddress = (path: string): boolean => /^[a-z][a-z+.-]+:\/\//i.test(path);
