import { readdir, readFile, stat } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { getSystemErrorMap } from "node:util";
import { join, relative } from "pathe";
import { type Files, SHIPPED } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import { MAX_FILE_BYTES } from "../core/limits.ts";

const PRESETS_FOLDER = fileURLToPath(new URL("../../presets", import.meta.url));

const pathOnDisk = (path: string): string =>
  path.startsWith(SHIPPED) ? join(PRESETS_FOLDER, path.slice(SHIPPED.length)) : path;

/** A failed system call as a message about the user's file. */
export function diskError(file: string, doing: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { errno, message } = error as NodeJS.ErrnoException;
  return new InputError({
    file,
    message: `cannot be ${doing}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`,
  });
}

export const disk: Files = {
  async read(file) {
    try {
      const info = await stat(pathOnDisk(file));
      if (!info.isFile()) throw new InputError({ file, message: "this is not a file" });
      if (info.size > MAX_FILE_BYTES)
        throw new InputError({ file, message: `this file is over the limit of ${MAX_FILE_BYTES >> 20} MB` });
      const { buffer, byteOffset, length } = await readFile(pathOnDisk(file));
      return new Uint8Array(buffer, byteOffset, length);
    } catch (error) {
      throw diskError(file, "read", error);
    }
  },

  async list(folder, { shallow = false } = {}) {
    const root = pathOnDisk(folder);
    if (!(await stat(root).catch(() => undefined))?.isDirectory()) return undefined;
    const entries = await readdir(root, { recursive: !shallow, withFileTypes: true }).catch((error) => {
      throw diskError(folder, "listed", error);
    });
    return entries
      .filter((entry) => !entry.isDirectory())
      .map((entry) => relative(root, join(entry.parentPath, entry.name)))
      .sort();
  },
};

/** The disk, with a record of what was read from it, so that no input is overwritten. */
export function watchedDisk(): Files & { inputs: Set<string> } {
  const inputs = new Set<string>();
  return {
    inputs,
    list: disk.list,
    read(path) {
      inputs.add(pathOnDisk(path));
      return disk.read(path);
    },
  };
}
