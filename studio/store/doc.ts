// What is known of one file, and of the place where files are saved.
import { SHIPPED } from "undercroft/project";

export interface Stored {
  /** Undefined when there is no such file. */
  bytes?: Uint8Array;
  version?: string;
}

export interface Disk {
  read(path: string): Promise<Stored>;
  /** Without bytes it removes the file. Undefined when the file is no longer at `version` and so was left alone. */
  write(path: string, bytes: Uint8Array | undefined, version: string | undefined): Promise<Stored | undefined>;
  list(): Promise<string[]>;
}

/** Without bytes, the file is removed. */
export interface FileChange {
  path: string;
  bytes?: Uint8Array;
}

export interface Doc {
  /** What the studio shows. Undefined when there is no such file, or it is to be removed. */
  bytes?: Uint8Array;
  /** The version on disk that this started from. Only that one is ever written over. */
  saved: Stored;
  /** The disk has moved on from `saved`, and the person has not yet said which to go on with. */
  clashes?: boolean;
  /** The person has not worked on `saved`, so a save that replaces it keeps a copy. */
  unseen?: boolean;
  /** It has a step in the undo history. */
  edited?: boolean;
}

export const isShipped = (path: string): boolean => path.startsWith(SHIPPED);

export const sameBytes = (a?: Uint8Array, b?: Uint8Array): boolean =>
  a === b || (!!a && !!b && a.length === b.length && a.every((byte, index) => byte === b[index]));

const dirtyByDoc = new WeakMap<Doc, boolean>();

/** Every keystroke asks this of every file, so each is compared once. */
export function isDirty(doc: Doc): boolean {
  if (!dirtyByDoc.has(doc)) dirtyByDoc.set(doc, !sameBytes(doc.bytes, doc.saved.bytes));
  return dirtyByDoc.get(doc)!;
}

/** Names a few files and counts the rest. */
export const listFiles = (paths: string[], most = 3): string =>
  paths.slice(0, most).join(", ") + (paths.length > most ? ` and ${paths.length - most} more` : "");
