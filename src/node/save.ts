// The one way to write files: it decides whether each may be replaced, and then writes all of them or none.
import { readFile } from "node:fs/promises";
import type { OutputFile } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import { withLf } from "../core/line-ends.ts";
import { isSealed } from "../core/seal.ts";
import { isUntouchedLevelFile } from "../level/file.ts";
import { isSealedPng } from "../project/export/png-seal.ts";
import { extensionOf } from "../project/paths.ts";
import { diskError } from "./disk.ts";
import { ChangedMeanwhile, type Replacement, replaceAll } from "./write/replace.ts";
import { identityOf, isReadOnly, statOf, type Target, targetOf } from "./write/target.ts";

export interface SaveOptions {
  /** Overwrites even an input, a read-only file, or one that a person made or edited. */
  force?: boolean;
  /** The files that were read to make these. */
  inputs?: Iterable<string>;
}

export interface FileToSave extends OutputFile {
  /**
   * For a file that was read and changed: what it held then, or null if there was none. It is written only if that
   * is still so, whatever `force` says; otherwise the save rejects with `ChangedMeanwhile`.
   */
  was?: Uint8Array | null;
}

/** In each round at least one of the rival processes succeeds. */
const MOST_ROUNDS = 32;

/** Writes every file whole, or none if one would replace a person's work or cannot be written. */
export async function saveFiles(files: FileToSave[], options: SaveOptions = {}): Promise<void> {
  await replaceAll(await checkFiles(files, options));
}

/** Runs a change that reads a file and saves it, and starts it again whenever somebody else has saved first. */
export async function untilSaved<T>(change: () => Promise<T>): Promise<T> {
  for (let round = 1; ; round++) {
    try {
      return await change();
    } catch (error) {
      if (!(error instanceof ChangedMeanwhile) || round === MOST_ROUNDS) throw error;
    }
  }
}

/**
 * The files that differ from what is there. Throws what `saveFiles` would, and writes nothing.
 * @internal Its type needs Node's, which a game need not have installed.
 */
export async function checkFiles(files: FileToSave[], options: SaveOptions): Promise<Replacement[]> {
  const { force } = options;
  const byRealPath = new Map<string, Replacement>();
  for (const file of files) {
    const target = targetOf(file.path);
    const twin = byRealPath.get(target.real);
    if (twin && Buffer.compare(twin.bytes, file.bytes) !== 0)
      throw new InputError({ file: file.path, message: "two of the outputs would be written to this one file" });
    byRealPath.set(target.real, { ...file, ...target, force });
  }
  if (force) return [...byRealPath.values()];
  const changed: Replacement[] = [];
  for (const file of byRealPath.values()) {
    if (file.was !== undefined) {
      if (isReadOnly(file)) throw refusal(file, READ_ONLY);
    } else if (file.old) {
      const content = await contentOf(file);
      if (Buffer.compare(withLf(content), withLf(file.bytes)) === 0) continue;
      const why = reasonToKeep(file, content, options);
      if (why) throw refusal(file, why);
    }
    changed.push(file);
  }
  return changed;
}

/** The error that saving something new at a path would give, if any. It serves to refuse before long work. */
export async function objectionTo(path: string, options: SaveOptions): Promise<InputError | undefined> {
  try {
    const target = targetOf(path);
    const why = target.old && !options.force && reasonToKeep(target, await contentOf(target), options);
    return why ? refusal(target, why) : undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export const READ_ONLY = "this file is read-only";

const refusal = ({ path }: Target, why: string) =>
  new InputError({ file: path, message: `${why}; --force overwrites it` });

const contentOf = ({ path, real }: Target): Promise<Uint8Array> =>
  readFile(real).catch((error) => Promise.reject(diskError(path, "read", error)));

function reasonToKeep(target: Target, content: Uint8Array, { inputs = [] }: SaveOptions): string | undefined {
  if ([...inputs].some((input) => identityOf(statOf(input)) === identityOf(target.old)))
    return "this is one of the inputs";
  if (isReadOnly(target)) return READ_ONLY;
  if (content.length === 0 || isSealed(content) || isSealedPng(content) || isUntouchedLevelFile(withLf(content)))
    return undefined;
  return extensionOf(target.path) === ".txt"
    ? "this file is already there, and plain text has no seal to show that it is ours and unedited"
    : "this file was not written by undercroft, or has been edited since";
}
