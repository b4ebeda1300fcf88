import { stat } from "node:fs/promises";
import type { OutputFile } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import { isSealed } from "../core/seal.ts";
import { isUntouchedLevelFile } from "../level/file.ts";
import { isSealedPng } from "../project/export/png-seal.ts";
import { extensionOf } from "../project/paths.ts";
import { disk, diskError } from "./disk.ts";
import { writeWhole } from "./write-whole.ts";

export interface SaveOptions {
  /** Overwrites even an input, or a file that a person made or edited. */
  force?: boolean;
  /** The files that were read to make these. */
  inputs?: Iterable<string>;
}

/** A text map has no place for a seal. */
const UNSEALED = ".txt";
const UNTOUCHED_TESTS = [isSealed, isUntouchedLevelFile, isSealedPng];

/** Writes each file whole or not at all, and none of them if one would replace a person's work. */
export async function saveFiles(files: OutputFile[], { force = false, inputs = [] }: SaveOptions = {}): Promise<void> {
  for (const { path, bytes } of force ? files : await safeToWrite(files, [...inputs])) {
    try {
      await writeWhole(path, bytes);
    } catch (error) {
      throw diskError(path, "written", error);
    }
  }
}

/** The same for every path that leads to one file, through links or in another letter case. */
async function identityOf(path: string): Promise<string | undefined> {
  const info = await stat(path, { bigint: true }).catch(() => undefined);
  return info?.isFile() ? `${info.dev}:${info.ino}` : undefined;
}

/** The files that differ from what is there. Throws if one of them must not be replaced. */
async function safeToWrite(files: OutputFile[], inputs: string[]): Promise<OutputFile[]> {
  const changed: OutputFile[] = [];
  let inputIdentities: (string | undefined)[] | undefined;
  for (const file of files) {
    const { path } = file;
    const identity = await identityOf(path);
    const old = identity ? await disk.read(path) : undefined;
    if (old && Buffer.compare(old, file.bytes) === 0) continue;
    changed.push(file);
    if (!old || old.length === 0) continue;
    const refuse = (why: string) => new InputError({ file: path, message: `${why}; --force overwrites it` });
    inputIdentities ??= await Promise.all(inputs.map(identityOf));
    if (inputIdentities.includes(identity)) throw refuse("this is one of the inputs");
    if (extensionOf(path) !== UNSEALED && !UNTOUCHED_TESTS.some((isUntouched) => isUntouched(old)))
      throw refuse("this file was not written by undercroft, or has been edited since");
  }
  return changed;
}
