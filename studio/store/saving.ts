// What Save does, and what becomes of files that are dropped on the page.
import { computed, effect } from "@preact/signals";
import type { OutputFile } from "undercroft/project";
import { download } from "../ui/download.ts";
import { commitDrafts } from "../ui/drafts.ts";
import { notify } from "../ui/messages.tsx";
import { serverAnswers } from "./connection.ts";
import { isShipped, listFiles } from "./doc.ts";
import { dirtyPaths, documents, keptCopies, load, projectPaths, workspace } from "./documents.ts";
import { undoHistory } from "./history.ts";
import { CUT_OFF, hasFolder } from "./host.ts";
import { copyPreset } from "./preset-copy.ts";
import { isHiddenDraft, isPreset, projectName, recipeName } from "./recipe.ts";
import { takeTurns } from "./turns.ts";

export const unsavedPaths = computed(() => dirtyPaths.value.filter((path) => !isHiddenDraft(path)));

/** The files as they were when the open recipe was picked. What was unsaved then is the work of another. */
let whenPicked = documents.peek();

export function followPicks(): void {
  effect(() => {
    void recipeName.value;
    whenPicked = documents.peek();
  });
}

/** Takes in files that were dropped on the page, and gives their paths. In a folder they are edits, to be saved. */
export async function addFiles(added: OutputFile[]): Promise<string[]> {
  const paths = await workspace.add(added);
  if (!hasFolder) await workspace.save(paths);
  return paths;
}

const inTurn = takeTurns();

/**
 * Saves every edit, those still in a field included. On a preset it saves a copy in the project, and leaves alone the
 * edits that were made before the preset was picked. False when something that it should have saved is not.
 */
export const save = (): Promise<boolean> =>
  inTurn(saveNow).catch((error) => {
    notify(`Not saved: ${error.message}`, "error");
    return false;
  });

async function saveNow(): Promise<boolean> {
  const leftOut = await commitDrafts();
  undoHistory.endStep();
  if (hasFolder && !(await serverAnswers())) throw new Error(`${CUT_OFF}. Your edits are still here.`);
  const { paths, copy } = await pathsToSave();
  const copiesBefore = keptCopies.length;
  const { left, errors } = await workspace.save(paths);
  if (!hasFolder) await downloadProject();
  if (left.length || leftOut.length) {
    const reasons = errors.slice(0, 3).map(({ message }) => message);
    notify([...(left.length ? [`Not saved: ${listFiles(left)}`] : []), ...reasons, ...leftOut].join("\n"), "error");
    return false;
  }
  const [kept, others] = [keptCopies.slice(copiesBefore), unsavedPaths.peek().filter((path) => !paths.includes(path))];
  const saved = copy ? `a copy as ${copy}` : paths.length > 1 ? `${paths.length} files` : paths[0];
  const lines = [
    !hasFolder ? `Downloaded ${projectName.peek()}` : saved ? `Saved ${saved}` : "Everything is saved",
    kept.length > 0 && `The other version is in ${listFiles(kept)}`,
    others.length > 0 && `Still unsaved: ${listFiles(others)}`,
  ];
  notify(lines.filter(Boolean).join("\n"));
  return true;
}

async function pathsToSave(): Promise<{ paths: string[]; copy?: string }> {
  const own = dirtyPaths.peek().filter((path) => !isShipped(path));
  if (!isPreset.peek()) return { paths: own };
  const paths = own.filter(
    (path) => !whenPicked.has(path) || documents.peek().get(path)!.bytes !== whenPicked.get(path)!.bytes,
  );
  if (paths.length > 0 && !unsavedPaths.peek().some(isShipped)) return { paths };
  const copies = await copyPreset(recipeName.peek());
  return { paths: [...copies, ...paths], copy: copies[0] };
}

/** The whole of it, so that the download works as it stands. */
async function downloadProject(): Promise<void> {
  const docs = await Promise.all(projectPaths.peek().map(async (path) => ({ path, doc: await load(path) })));
  const files = docs.flatMap(({ path, doc }) => (doc.saved.bytes ? { path, bytes: doc.saved.bytes } : []));
  if (files.length) await download(files, projectName.peek());
}
