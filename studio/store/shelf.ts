// What one tab of the browser keeps across a reload.
import { effect } from "@preact/signals";
import { type Disk, type Doc, isDirty, type Stored } from "./doc.ts";
import type { Workspace } from "./workspace.ts";

/** Values by name. `held` is always up to date, and the lasting copy follows it. */
export interface Shelf<Value> {
  held: ReadonlyMap<string, Value>;
  /** `undefined` removes it. */
  put(name: string, value: Value | undefined): void;
}

/** Brings back the unsaved files that are on the shelf, and keeps it up to date from then on. */
export async function keepDrafts(workspace: Workspace, shelf: Shelf<Doc>): Promise<() => void> {
  await workspace.restore(new Map(shelf.held));
  return effect(() => {
    for (const [path, doc] of workspace.documents.value) {
      const draft = isDirty(doc) ? doc : undefined;
      if (shelf.held.get(path) !== draft) shelf.put(path, draft);
    }
  });
}

/** Stands in for the folder where there is none. */
export function diskOn(shelf: Shelf<Stored>): Disk {
  return {
    read: async (path) => shelf.held.get(path) ?? {},
    list: async () => [...shelf.held.keys()],
    async write(path, bytes, over) {
      if (shelf.held.get(path)?.version !== over) return undefined;
      const stored = bytes && { bytes, version: String(Math.random()) };
      shelf.put(path, stored);
      return stored ?? {};
    },
  };
}
