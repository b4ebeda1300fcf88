// A lock between processes: a hidden folder beside the file, held by whoever has the only claim in it. Each claim has
// a name of its own, so removing a dead process's claim can never remove a live one, as it could with one lock file.
import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { digest } from "../../core/hash.ts";
import { type Defer, isAbandoned, temporaryName } from "./leftovers.ts";

/** A lock is held only to compare and rename, so a claim this old was left by a crash on another computer. */
const STALE_MS = 30_000;
const LONGEST_PAUSE_MS = 20;

export const lockFolderOf = (target: string): string =>
  join(dirname(target), `.undercroft-${digest(basename(target).toLowerCase())}.lock`);

/** Waits for the lock on a file, and holds it until the deferred steps run. */
export async function lock(target: string, defer: Defer): Promise<void> {
  const folder = lockFolderOf(target);
  const name = temporaryName();
  defer(() => rmdirSync(folder));
  defer(() => rmSync(join(folder, name)));
  while (!claim(folder, name)) await setTimeout(Math.random() * LONGEST_PAUSE_MS);
}

function claim(folder: string, own: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, own), "");
  } catch (error) {
    // The last holder has just removed the folder.
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
    throw error;
  }
  const rivals = readdirSync(folder).filter((name) => name !== own);
  if (rivals.length === 0) return true;
  rmSync(join(folder, own));
  for (const name of rivals) {
    const made = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
    if (made !== undefined && (isAbandoned(name) || Math.abs(Date.now() - made) > STALE_MS))
      rmSync(join(folder, name), { force: true, recursive: true });
  }
  return false;
}
