// The window's one workspace.
import { InputError } from "undercroft";
import { ask, notify, notifyError } from "../ui/messages.tsx";
import { openShelf } from "./browser-shelf.ts";
import { folderId } from "./connection.ts";
import type { Doc, FileChange } from "./doc.ts";
import { undoHistory } from "./history.ts";
import { disk, hasFolder, watchFolder } from "./host.ts";
import { keepDrafts } from "./shelf.ts";
import { Workspace } from "./workspace.ts";

/** Every `.bak` file that has been written since the page was opened. */
export const keptCopies: string[] = [];

function onCopy(path: string): void {
  keptCopies.push(path);
  notify(`The other version is in ${path}`);
}

export const workspace = new Workspace({ disk, history: undoHistory, ask, onCopy });
export const { documents, dirtyPaths, projectPaths, revision } = workspace;

export const load = (path: string): Promise<Doc> => workspace.load(path);

/** Changes or removes files as one step of the history. It happens at once if they have all been read before. */
export const editFiles = (changes: FileChange[], group?: string): Promise<void> => workspace.edit(changes, group);

export const edit = (path: string, content: string | Uint8Array, group?: string): Promise<void> =>
  editFiles([{ path, bytes: typeof content === "string" ? new TextEncoder().encode(content) : content }], group);

/** A byte-order mark stays in the text, so that it is saved again. */
export function decode(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError({ file, message: "this is not UTF-8 text; save it with the encoding UTF-8" });
  }
}

/** Lists the project, brings back what this tab had unsaved, and follows the folder from then on. */
export async function openWorkspace(): Promise<void> {
  const [shelf] = await Promise.all([openShelf<Doc>(`drafts ${folderId ?? ""}`), workspace.refresh()]);
  await keepDrafts(workspace, shelf);
  if (!hasFolder) return;
  // An editor's save of many files is taken in with few looks at the folder.
  const changed = new Set<string>();
  let isLooking = false;
  watchFolder(async (path) => {
    for (const each of path ? [path] : documents.peek().keys()) changed.add(each);
    if (isLooking) return;
    isLooking = true;
    do {
      const paths = [...changed];
      changed.clear();
      await workspace.refresh(paths).catch(notifyError);
    } while (changed.size > 0);
    isLooking = false;
  });
}
