// What is at a path that is about to be written.
import { accessSync, type BigIntStats, constants, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { diskError } from "../disk.ts";

const MOST_LINKS = 40;
const WRITE_BITS = 0o222n;

export interface Target {
  /** As the user wrote it. */
  path: string;
  /** With every link followed. */
  real: string;
  /** Absent when there is no file yet. */
  old?: BigIntStats;
}

/** Throws an `InputError` when no file can be there. */
export function targetOf(path: string): Target {
  try {
    const real = realPathOf(path);
    const old = statOf(real);
    if (old && !old.isFile()) throw new Error("it is not an ordinary file");
    return { path, real, old };
  } catch (error) {
    throw diskError(path, "written", error);
  }
}

export const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

/** Where a path leads, even through a link to something that is not there yet. */
export function realPathOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || links > MOST_LINKS || dirname(path) === path) throw error;
  }
  const folder = realPathOf(dirname(path), links);
  const entry = join(folder, basename(path));
  const isLink = lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPathOf(resolve(folder, readlinkSync(entry)), links + 1) : entry;
}

/** The same for every path that leads to one file, through links or in another letter case. */
export const identityOf = (file?: BigIntStats): string | undefined => file && `${file.dev}:${file.ino}`;

export function hasChanged({ real, old }: Target): boolean {
  const now = statOf(real);
  return identityOf(now) !== identityOf(old) || now?.size !== old?.size || now?.mtimeNs !== old?.mtimeNs;
}

/** A rename asks only the folder's permission, so the file's own is looked at here. */
export function isReadOnly({ real, old }: Target): boolean {
  if (!old) return false;
  try {
    accessSync(real, constants.W_OK);
    // The superuser passes that test for any file.
    return (old.mode & WRITE_BITS) === 0n;
  } catch {
    return true;
  }
}
