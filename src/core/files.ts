import { InputError } from "./input-error.ts";

/** Where files come from: a disk, a server, or what was dropped on a page. Paths use `/`; handle them with `pathe`. */
export interface Files {
  /** Rejects with an `InputError` that names the file when it is missing or unreadable. */
  read(path: string): Promise<Uint8Array>;
  /** The files under a folder, at any depth unless `shallow`, relative to it and sorted; undefined for no folder. */
  list(folder: string, options?: { shallow?: boolean }): Promise<string[] | undefined>;
}

export interface OutputFile {
  path: string;
  bytes: Uint8Array;
  /** What had to be left out of it. */
  notes?: string[];
}

/** The folder under which the files of the shipped presets are read, wherever the package is installed. */
export const SHIPPED = "undercroft:presets";

/** Decodes UTF-8, with or without a byte-order mark. */
export function textOf(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError({ file, message: "this is not UTF-8 text; save it with the encoding UTF-8" });
  }
}

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
