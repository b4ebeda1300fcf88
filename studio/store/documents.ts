// Every file that has been opened: what it holds now, and what was last saved.
import { batch, computed, effect, signal } from "@preact/signals";
import { InputError } from "undercroft";
import { perform } from "./history.ts";
import { fetchStored, isShipped, type Stored } from "./host.ts";

export interface Doc {
  bytes?: Uint8Array;
  saved: Stored;
  /** It has a step in the undo history. */
  edited?: boolean;
}

export const documents = signal<ReadonlyMap<string, Doc>>(new Map());
export const storedPaths = signal<string[]>([]);
/** Rises whenever what a recipe would read has changed. */
export const revision = signal(0);

const loading = new Map<string, Promise<void>>();

export const sameBytes = (a?: Uint8Array, b?: Uint8Array): boolean =>
  a === b || (!!a && !!b && a.length === b.length && a.every((byte, index) => byte === b[index]));

export const isDirty = ({ bytes, saved }: Doc): boolean => bytes !== undefined && !sameBytes(bytes, saved.bytes);

export const dirtyPaths = computed(() => [...documents.value].flatMap(([path, doc]) => (isDirty(doc) ? [path] : [])));

/** The project's files, those not yet saved included. */
export const projectPaths = computed(() =>
  [...new Set([...storedPaths.value, ...dirtyPaths.value.filter((path) => !isShipped(path))])].sort(),
);

const listing = computed(() => projectPaths.value.join("\n"));
// A recipe may name a folder, so a file that comes or goes is a change even if it was never read.
effect(() => {
  void listing.value;
  revision.value = revision.peek() + 1;
});

export function update(path: string, change: Partial<Doc>): void {
  const old = documents.peek().get(path);
  batch(() => {
    documents.value = new Map(documents.peek()).set(path, { saved: {}, ...old, ...change });
    if (old && "bytes" in change && change.bytes !== old.bytes) revision.value++;
  });
}

export async function load(path: string): Promise<Doc> {
  if (!documents.peek().has(path) && !loading.has(path)) {
    const fetched = fetchStored(path).then((saved) => update(path, { bytes: saved.bytes, saved }));
    loading.set(
      path,
      fetched.finally(() => loading.delete(path)),
    );
  }
  await loading.get(path);
  return documents.peek().get(path)!;
}

/** A byte-order mark stays in the text, so that it is saved again. */
export function decode(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError({ file, message: "this is not UTF-8 text; save it with the encoding UTF-8" });
  }
}

/** Changes several files as one step of the history. It happens at once if they have all been read before. */
export async function editFiles(changes: { path: string; bytes: Uint8Array }[], group?: string): Promise<void> {
  const unread = changes.filter(({ path }) => !documents.peek().has(path));
  if (unread.length) await Promise.all(unread.map(({ path }) => load(path)));
  const before = changes.map(({ path }) => ({ path, bytes: documents.peek().get(path)!.bytes }));
  if (changes.every(({ bytes }, index) => sameBytes(bytes, before[index]!.bytes))) return;
  const putting = (states: typeof before) => () => {
    // Undo never deletes: a new file that has been saved since stays.
    for (const { path, bytes } of states)
      update(path, { bytes: bytes ?? documents.peek().get(path)!.saved.bytes, edited: true });
  };
  perform({ undo: putting(before), redo: putting(changes) }, group && `${group} ${changes.map(({ path }) => path)}`);
}

export const edit = (path: string, content: string | Uint8Array, group?: string): Promise<void> =>
  editFiles([{ path, bytes: typeof content === "string" ? new TextEncoder().encode(content) : content }], group);
