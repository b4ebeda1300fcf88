import { chmod, mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/**
 * Replaces a file in one step, keeping its permissions and any link that leads to it. The usual library for this,
 * write-file-atomic, takes a short write on a full disk for a whole one.
 */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  if (old && !old.isFile()) throw new Error("it is not an ordinary file");
  const draft = join(dirname(target), `.undercroft-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    await writeFile(draft, bytes, { flag: "wx", flush: true });
    if (old) await chmod(draft, old.mode);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
