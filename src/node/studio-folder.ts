// The one folder that the studio may read and write.
import { createHash } from "node:crypto";
import { lstat, readdir, realpath, stat, unlink } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { HTTPException } from "hono/http-exception";
import { InputError } from "../core/input-error.ts";
import { disk, diskError } from "./disk.ts";
import { READ_ONLY, saveFiles } from "./save.ts";
import { ChangedMeanwhile } from "./write/replace.ts";
import { isReadOnly, realPathOf, targetOf } from "./write/target.ts";

const MAX_ENTRIES = 20_000;
/** An editor's save is a burst of events; the file is read once they have stopped. */
const SETTLE_MS = 60;

export const versionOf = (bytes: Uint8Array): string => `"${createHash("sha256").update(bytes).digest("hex")}"`;

/** Hidden files hold keys and hooks, and no part of a project. `..` is one of them. */
const isPrivate = (path: string) =>
  isAbsolute(path) || path.split(/[\\/]/).some((part) => part.startsWith(".") || part.toLowerCase() === "node_modules");

const changedOnDisk = () => new HTTPException(412, { message: "it has changed on disk" });

const exists = (path: string) => lstat(path).then(Boolean, () => false);

export class Folder {
  readonly name: string;
  readonly listeners = new Set<(path: string) => void>();
  private readonly root: string;
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private watcher: FSWatcher | undefined;

  private constructor(root: string) {
    this.root = root;
    this.name = basename(root);
  }

  static async open(file: string): Promise<Folder> {
    const root = await realpath(file).catch((error) => Promise.reject(diskError(file, "opened", error)));
    if (!(await stat(root)).isDirectory()) throw new InputError({ file, message: "this is not a folder" });
    const folder = new Folder(root);
    await folder.watch().catch(async (error) => {
      await folder.close();
      throw diskError(file, "watched", error);
    });
    return folder;
  }

  /** Every file under `folder`. It asks the disk, since a watcher hears late and can miss a file. */
  async list(folder = ""): Promise<string[]> {
    const entries = await readdir(join(this.root, folder), { withFileTypes: true }).catch(() => []);
    const paths = entries
      .filter(({ name }) => !isPrivate(name))
      .map((entry) => (entry.isDirectory() ? this.list(`${folder}${entry.name}/`) : [folder + entry.name]));
    return (await Promise.all(paths)).flat().sort();
  }

  /** Undefined when there is no such file. */
  async read(path: string): Promise<Uint8Array | undefined> {
    const real = await this.resolve(path);
    return (await exists(real)) ? disk.read(real) : undefined;
  }

  /** Replaces the file only if it is still at `version`; without one, only if there is no file. */
  async write(path: string, bytes: Uint8Array, version: string | undefined): Promise<void> {
    const { real, old } = await this.stillAt(path, version);
    await saveFiles([{ path: real, bytes, was: old ?? null }]).catch((error) =>
      Promise.reject(error instanceof ChangedMeanwhile ? changedOnDisk() : error),
    );
  }

  /** Removes the file only if it is still at `version`. Of a link, it is the link that goes. */
  async remove(path: string, version: string | undefined): Promise<void> {
    const { old } = await this.stillAt(path, version);
    const folder = dirname(path) === "." ? this.root : await this.resolve(dirname(path));
    if (old)
      await unlink(join(folder, basename(path))).catch((error) => Promise.reject(diskError(path, "removed", error)));
  }

  private async stillAt(path: string, version: string | undefined) {
    const [real, old] = [await this.resolve(path), await this.read(path)];
    if ((old && versionOf(old)) !== version) throw changedOnDisk();
    if (isReadOnly(targetOf(real))) throw new InputError({ file: path, message: READ_ONLY });
    return { real, old };
  }

  async close(): Promise<void> {
    for (const timer of this.timers.values()) clearTimeout(timer);
    await this.watcher?.close();
  }

  /** Where a path leads once every link is followed. It need not exist yet. */
  private async resolve(path: string): Promise<string> {
    const message = "the studio opens only files inside its folder, and no hidden ones";
    const refusal = new HTTPException(403, { message });
    if (path === "" || path.includes("\0") || isPrivate(path)) throw refusal;
    let real: string;
    try {
      real = realPathOf(join(this.root, path));
    } catch {
      throw refusal;
    }
    if (isPrivate(relative(this.root, real))) throw refusal;
    return real;
  }

  private watch(): Promise<void> {
    const inside = (path: string) => relative(this.root, path).replaceAll(sep, "/");
    const watcher = watch(this.root, {
      followSymlinks: false,
      ignorePermissionErrors: true,
      ignored: (path) => isPrivate(inside(path)),
    });
    this.watcher = watcher;
    let entries = 0;
    let ready = false;
    return new Promise((resolve, reject) => {
      watcher.on("error", reject).on("ready", () => {
        ready = true;
        resolve();
      });
      watcher.on("all", (event, path) => {
        if (!ready && ++entries > MAX_ENTRIES)
          reject(new Error(`it holds over ${MAX_ENTRIES} files; name the folder of your levels`));
        if (!ready || event === "unlinkDir") return;
        if (event !== "addDir") return this.announce(inside(path));
        // The watcher reads a new folder and only then listens to it, so it misses what is written in between.
        this.onceSettled(inside(path), async () => {
          for (const file of await this.list(`${inside(path)}/`)) this.announce(file);
        });
      });
    });
  }

  private announce(path: string): void {
    this.onceSettled(path, () => {
      for (const listener of this.listeners) listener(path);
    });
  }

  private onceSettled(path: string, act: () => void): void {
    clearTimeout(this.timers.get(path));
    const settled = () => {
      this.timers.delete(path);
      act();
    };
    this.timers.set(path, setTimeout(settled, SETTLE_MS));
  }
}
