// Puts files in place, all or none: every draft is on the disk before the first takes its file's name. The usual
// library for this, write-file-atomic, knows one file at a time and takes a short write on a full disk for a whole one.
import fs from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { InputError } from "../../core/input-error.ts";
import { diskError } from "../disk.ts";
import { type Defer, ifPossible, removeAbandoned, temporaryName, tidily } from "./leftovers.ts";
import { lock } from "./lock.ts";
import { hasChanged, type Target } from "./target.ts";

/** Windows refuses a rename with one of these while a virus scanner, an indexer or an editor has the file open. */
const BUSY = ["EPERM", "EACCES", "EBUSY"];
const RETRY_PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

export interface Replacement extends Target {
  bytes: Uint8Array;
  /** For a file that was read and changed: what it held then, or null if there was none. */
  was?: Uint8Array | null;
  /** Replaces it even if it has changed since it was looked at. */
  force?: boolean;
}

/** Somebody else wrote the file first, and theirs was kept. */
export class ChangedMeanwhile extends InputError {
  constructor(file: string) {
    super({ file, message: "this file was changed while undercroft worked on it, so nothing was written; try again" });
  }
}

/** The files take their places in the order given. */
export function replaceAll(files: Replacement[]): Promise<void> {
  return tidily(async (defer) => {
    const drafts: string[] = [];
    for (const file of files) drafts.push(await writeDraft(file, defer).catch(failureOf(file)));
    for (const file of files) if (file.was !== undefined) await lock(file.real, defer).catch(failureOf(file));
    // Nothing below awaits, so Ctrl-C cannot come between two of the files.
    const undoSteps: (() => void)[] = [];
    for (const [index, file] of files.entries()) {
      try {
        const undo = index < files.length - 1 ? undoOf(file, defer) : undefined;
        whenFree(() => {
          if (!isAsExpected(file)) throw new ChangedMeanwhile(file.path);
          fs.renameSync(drafts[index]!, file.real);
        });
        if (undo) undoSteps.push(undo);
      } catch (error) {
        undoSteps.forEach(ifPossible);
        failureOf(file)(error);
      }
    }
  });
}

const failureOf =
  ({ path }: Target) =>
  (error: unknown): never => {
    throw diskError(path, "written", error);
  };

async function writeDraft({ real, old, bytes }: Replacement, defer: Defer): Promise<string> {
  const folder = dirname(real);
  const topMade = fs.mkdirSync(folder, { recursive: true });
  // Only an empty folder can be removed, so this does nothing after a write that succeeds.
  defer(() => {
    for (let made = folder; topMade && made.length >= topMade.length; made = dirname(made)) fs.rmdirSync(made);
  });
  if (!topMade) removeAbandoned(folder);
  const draft = temporaryIn(folder, defer);
  const handle = fs.openSync(draft, "wx");
  try {
    if (old) {
      ifPossible(() => fs.fchownSync(handle, Number(old.uid), Number(old.gid)));
      fs.fchmodSync(handle, Number(old.mode));
    }
    await promisify(fs.writeFile)(handle, bytes);
    await promisify(fs.fsync)(handle);
  } finally {
    fs.closeSync(handle);
  }
  return draft;
}

function temporaryIn(folder: string, defer: Defer): string {
  const path = join(folder, temporaryName());
  defer(() => fs.rmSync(path, { force: true }));
  return path;
}

function isAsExpected(file: Replacement): boolean {
  const { real, was, force } = file;
  if (was === undefined) return force === true || !hasChanged(file) || holds(real, file.bytes);
  return was === null ? !fs.existsSync(real) : holds(real, was);
}

const holds = (path: string, bytes: Uint8Array) => fs.existsSync(path) && fs.readFileSync(path).equals(bytes);

/** Gives a way to put back what is there now, should a later file fail. */
function undoOf({ real }: Target, defer: Defer): () => void {
  if (!fs.existsSync(real)) return () => fs.rmSync(real);
  const kept = temporaryIn(dirname(real), defer);
  try {
    fs.linkSync(real, kept);
  } catch {
    // FAT and some network drives have no hard links.
    fs.copyFileSync(real, kept);
  }
  return () => whenFree(() => fs.renameSync(kept, real));
}

function whenFree(step: () => void): void {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      step();
      return;
    } catch (error) {
      if (!BUSY.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  step();
}
