// Every file that has been opened: what it holds, what was seen on disk, and what is unsaved. A version is replaced
// only by someone who has worked on it, or once a copy of it has been kept. Nothing here needs a browser.
import { batch, computed, signal } from "@preact/signals";
import type { OutputFile } from "undercroft/project";
import type { Question } from "../ui/messages.tsx";
import { type Disk, type Doc, type FileChange, isDirty, isShipped, listFiles, type Stored, sameBytes } from "./doc.ts";
import type { History } from "./history.ts";
import { takeTurns } from "./turns.ts";

export interface Surroundings {
  disk: Disk;
  history: History;
  ask(question: Question): Promise<string | undefined>;
  /** Hears of each copy that is kept. */
  onCopy(path: string): void;
}

/** Undo leaves a new file that has been saved since, unless it took the place of another: that is a file's move. */
type Content = FileChange & { staysIfSaved?: boolean };

export class Workspace {
  readonly documents = signal<ReadonlyMap<string, Doc>>(new Map());
  /** Rises whenever what a recipe would read has changed. */
  readonly revision = signal(0);
  readonly dirtyPaths = computed(() => [...this.documents.value].flatMap(([path, doc]) => (isDirty(doc) ? path : [])));
  private readonly storedPaths = signal<string[]>([]);
  /** The project's files, those not yet saved included. */
  readonly projectPaths = computed(() => {
    const paths = new Set(this.storedPaths.value);
    for (const path of this.dirtyPaths.value.filter((each) => !isShipped(each)))
      if (this.doc(path).bytes) paths.add(path);
      else paths.delete(path);
    return [...paths].sort();
  });
  private readonly loading = new Map<string, Promise<void>>();
  /** One exchange with the disk at a time, so that our own save is never taken for somebody else's. */
  private readonly inTurn = takeTurns();
  private readonly around: Surroundings;

  constructor(around: Surroundings) {
    this.around = around;
  }

  async load(path: string): Promise<Doc> {
    if (!this.has(path) && !this.loading.has(path)) {
      const read = this.around.disk.read(path).then((saved) => this.update(path, { bytes: saved.bytes, saved }));
      this.loading.set(
        path,
        read.finally(() => this.loading.delete(path)),
      );
    }
    await this.loading.get(path);
    return this.doc(path);
  }

  /** Changes several files as one step of the history. It happens at once if they have all been read before. */
  async edit(changes: FileChange[], group?: string): Promise<void> {
    const unread = changes.filter(({ path }) => !this.has(path));
    if (unread.length === 0) return this.step(changes, group);
    const { replaces, taken } = await this.askToReplace(unread);
    if (!replaces) throw new Error(`Nothing was changed, so that ${listFiles(taken)} stays as it is.`);
    await this.replace(unread, () => this.step(changes, group));
  }

  /** Takes in files from outside as unsaved edits, asking first about names that are taken. Gives those taken in. */
  add(added: OutputFile[]): Promise<string[]> {
    return this.inTurn(async () => {
      const { replaces, taken } = await this.askToReplace(added);
      const changes = replaces === undefined ? [] : added.filter(({ path }) => replaces || !taken.includes(path));
      await this.replace(changes, () => this.step(changes));
      return changes.map(({ path }) => path);
    });
  }

  /** For an edit that the person did not make with the file before them, such as a link's. */
  markUnseen(paths: string[]): void {
    batch(() => {
      for (const path of paths) this.update(path, { unseen: true });
    });
  }

  /** Goes back to what is on disk, as a step that can be undone. A file that was never saved goes. */
  discard(path: string): void {
    this.step([{ path, bytes: this.doc(path).saved.bytes }]);
  }

  /**
   * Makes new files of others, whose unsaved edits and undo steps go over to them. The new paths must have been
   * loaded and be free. `convert` gives what a copy holds for what its source does.
   */
  branch(copies: (OutputFile & { source?: string })[], convert: (source: string, bytes: Uint8Array) => Uint8Array) {
    const pathBySource = new Map(copies.map(({ source, path }) => [source, path]));
    const moved = (content: Content): Content => {
      const path = pathBySource.get(content.path);
      return path ? { ...content, path, bytes: content.bytes && convert(content.path, content.bytes) } : content;
    };
    batch(() => {
      for (const { path, bytes, source } of copies) {
        const from = source && this.doc(source);
        this.update(path, from ? { bytes: from.bytes && convert(source, from.bytes), edited: from.edited } : { bytes });
        if (from) this.update(source, { bytes: from.saved.bytes, edited: false });
      }
      this.around.history.endStep();
      this.around.history.rewrite(this.put, (contents) => contents.map(moved));
    });
  }

  /** Brings back the unsaved files of an earlier page, as one step. `refresh` then finds those that the disk has left. */
  async restore(drafts: Map<string, Doc>): Promise<void> {
    for (const [path, { saved }] of drafts)
      if (isShipped(path)) await this.load(path);
      else this.update(path, { bytes: saved.bytes, saved });
    this.step([...drafts].map(([path, { bytes }]) => ({ path, bytes })));
    this.markUnseen([...drafts].flatMap(([path, { unseen }]) => (unseen ? path : [])));
  }

  /** Looks at the disk again: at its list, and at these files or else all that are open. */
  refresh(paths?: string[]): Promise<void> {
    return this.inTurn(async () => {
      this.setStored(await this.around.disk.list());
      // One that is being read may be arriving as it was before the change.
      await Promise.allSettled(this.loading.values());
      const open = (paths ?? [...this.documents.peek().keys()]).filter((path) => this.has(path) && !isShipped(path));
      const [failure] = await failuresOf(open.map((path) => this.reload(path)));
      if (failure) throw failure;
    });
  }

  /** Gives the files that were not written, and the errors behind any of them. */
  save(paths: string[]): Promise<{ left: string[]; errors: Error[] }> {
    return this.inTurn(async () => {
      const left = new Set(paths);
      const errors = await failuresOf(paths.map(async (path) => (await this.saveFile(path)) && left.delete(path)));
      return { left: [...left], errors };
    });
  }

  private has = (path: string) => this.documents.peek().has(path);
  private doc = (path: string) => this.documents.peek().get(path)!;

  private update(path: string, change: Partial<Doc>): void {
    const old = this.documents.peek().get(path);
    batch(() => {
      this.documents.value = new Map(this.documents.peek()).set(path, { saved: {}, ...old, ...change });
      if ("bytes" in change && change.bytes !== old?.bytes && old) this.revision.value++;
    });
  }

  /** A recipe may name a folder, so a file that comes or goes is a change even if it was never read. */
  private setStored(paths: string[]): void {
    const before = this.projectPaths.peek().join("\n");
    batch(() => {
      this.storedPaths.value = paths;
      if (this.projectPaths.peek().join("\n") !== before) this.revision.value++;
    });
  }

  private readonly put = (contents: Content[]): void => {
    for (const { path, bytes, staysIfSaved } of contents)
      this.update(path, { bytes: bytes ?? (staysIfSaved ? this.doc(path).saved.bytes : undefined), edited: true });
    const settled = contents
      .map(({ path }) => path)
      .filter((path) => this.doc(path).clashes && !isDirty(this.doc(path)));
    // The next change on disk or the next save tries again, and reports what is wrong.
    if (settled.length) this.refresh(settled).catch(() => {});
  };

  private step(after: Content[], group?: string): void {
    const removes = after.some(({ bytes }) => !bytes);
    const before = after.map(({ path }) => {
      const { bytes, saved } = this.doc(path);
      return { path, bytes, staysIfSaved: !removes && !saved.bytes };
    });
    if (after.every(({ bytes }, index) => sameBytes(bytes, before[index]!.bytes))) return;
    batch(() => {
      for (const [index, { path, bytes }] of after.entries()) {
        const buildsOnSaved = !isDirty(this.doc(path)) && !sameBytes(bytes, before[index]!.bytes);
        if (this.doc(path).unseen && buildsOnSaved) this.update(path, { unseen: false });
      }
      this.around.history.perform(
        { put: this.put, before, after },
        group && `${group} ${after.map(({ path }) => path)}`,
      );
    });
  }

  private takenBy(files: FileChange[]): string[] {
    const differs = (held: Uint8Array | undefined, bytes?: Uint8Array) => held && !sameBytes(held, bytes);
    return files.flatMap(({ path, bytes }) => (differs(this.doc(path).bytes, bytes) ? path : []));
  }

  /** `replaces` is undefined when the question goes unanswered. */
  private async askToReplace(files: FileChange[]): Promise<{ taken: string[]; replaces?: boolean }> {
    await Promise.all(files.map(({ path }) => this.load(path)));
    const taken = this.takenBy(files);
    if (taken.length === 0) return { taken, replaces: true };
    const answer = await this.around.ask({
      title: `The project already has ${listFiles(taken)}`,
      message: "A file that you replace is kept beside the new one as a .bak file.",
      answers: ["Keep the project's", "Replace"],
    });
    return { taken, replaces: answer === undefined ? undefined : answer === "Replace" };
  }

  /** Lets `change` put these files in the place of others, whose unsaved and saved versions are both kept. */
  private replace(files: FileChange[], change: () => void): Promise<void> {
    return this.keepUnsaved(
      () => this.takenBy(files),
      () => {
        const taken = this.takenBy(files);
        change();
        this.markUnseen(taken);
      },
    );
  }

  /** False if the file clashes with edits here and the question goes unanswered. */
  private async reload(path: string): Promise<boolean> {
    const stored = await this.around.disk.read(path);
    if (stored.version === this.doc(path).saved.version) {
      if (this.doc(path).clashes) this.update(path, { clashes: false });
      return true;
    }
    if (!isDirty(this.doc(path)) || sameBytes(this.doc(path).bytes, stored.bytes)) this.takeIn(path, stored);
    else if (!stored.bytes) this.update(path, { saved: stored, clashes: false });
    else return this.settleClash(path, stored);
    return true;
  }

  private async settleClash(path: string, stored: Stored): Promise<boolean> {
    this.update(path, { clashes: true });
    const answer = await this.around.ask({
      title: `${path} has changed on disk`,
      message: "It also has unsaved edits here. Whichever you go on with, the other is kept as a .bak file.",
      answers: ["Use the changed file", "Keep my edits"],
    });
    if (answer === undefined) return false;
    if (answer === "Keep my edits") {
      await this.keepCopy(path, stored.bytes!);
      this.update(path, { saved: stored, clashes: false, unseen: false });
    } else
      await this.keepUnsaved(
        () => [path],
        () => this.takeIn(path, stored),
      );
    return true;
  }

  private takeIn(path: string, stored: Stored): void {
    const { bytes, edited } = this.doc(path);
    const isSame = sameBytes(bytes, stored.bytes);
    batch(() => {
      this.update(path, { saved: stored, clashes: false });
      // As a step of its own, or undoing an older edit would take the outside change with it.
      if (edited && stored.bytes) this.step([{ path, bytes: stored.bytes }]);
      else if (!isSame) this.update(path, { bytes: stored.bytes });
      this.update(path, { unseen: true });
    });
  }

  /** The person may type on while a copy is written, so it goes round until all is kept, and then goes on. */
  private async keepUnsaved(paths: () => string[], then: () => void): Promise<void> {
    const kept = new Set<Uint8Array | undefined>([undefined]);
    const next = () => paths().find((path) => isDirty(this.doc(path)) && !kept.has(this.doc(path).bytes));
    for (let path = next(); path; path = next()) {
      const { bytes } = this.doc(path);
      await this.keepCopy(path, bytes!);
      kept.add(bytes);
    }
    then();
  }

  private async keepCopy(path: string, bytes: Uint8Array): Promise<void> {
    let number = 1;
    while (!(await this.write(`${path}.${number}.bak`, bytes, undefined))) number++;
    this.around.onCopy(`${path}.${number}.bak`);
  }

  private async write(path: string, bytes: Uint8Array | undefined, over: string | undefined) {
    const stored = await this.around.disk.write(path, bytes, over);
    const others = this.storedPaths.peek().filter((each) => each !== path);
    if (stored) this.setStored(bytes ? [...others, path] : others);
    return stored;
  }

  private async saveFile(path: string): Promise<boolean> {
    const doc = this.doc(path);
    if (!isDirty(doc)) return true;
    if (doc.unseen && doc.saved.bytes) await this.keepCopy(path, doc.saved.bytes);
    // Not if a link has changed it again meanwhile.
    if (doc.unseen && this.doc(path) === doc) this.update(path, { unseen: false });
    const saved = await this.write(path, doc.bytes, doc.saved.version);
    if (!saved) return (await this.reload(path)) && this.saveFile(path);
    this.update(path, { saved, clashes: false });
    return true;
  }
}

const failuresOf = async (tasks: Promise<unknown>[]): Promise<Error[]> =>
  (await Promise.allSettled(tasks)).flatMap((each) => (each.status === "rejected" ? each.reason : []));
