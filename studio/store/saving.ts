// Keeps the workspace and the folder in step, and never drops either side of a clash.
import { batch, computed, signal } from "@preact/signals";
import { STARTER_RECIPE } from "undercroft/editor";
import { download } from "../ui/download.ts";
import { ask, notify, notifyError } from "../ui/messages.tsx";
import {
  dirtyPaths,
  documents,
  edit,
  editFiles,
  isDirty,
  projectPaths,
  sameBytes,
  storedPaths,
  update,
} from "./documents.ts";
import { fetchFolder, fetchStored, hasFolder, isShipped, type Stored, store, watchFolder } from "./host.ts";
import type * as Jobs from "./jobs.ts";
import { isHiddenDraft, isPreset, recipeName, view } from "./recipe.ts";
import { inWorker } from "./run.ts";

export const folderName = signal<string>();
export const unsavedPaths = computed(() => dirtyPaths.value.filter((path) => !isHiddenDraft(path)));

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that a reload never takes our own save for somebody else's. */
function inTurn(task: () => Promise<boolean>): Promise<boolean> {
  const done = queue.then(task).catch((error) => {
    notifyError(error);
    return false;
  });
  queue = done;
  return done;
}

export async function followFolder(): Promise<void> {
  await refreshList();
  const changed = new Set<string>();
  let waiting = false;
  watchFolder((path) => {
    for (const each of path ? [path] : documents.peek().keys()) if (!isShipped(each)) changed.add(each);
    if (waiting) return;
    waiting = true;
    void inTurn(async () => {
      const paths = [...changed];
      changed.clear();
      waiting = false;
      await refreshList();
      await Promise.all(paths.map((each) => documents.peek().has(each) && reload(each).catch(notifyError)));
      return true;
    });
  });
}

async function refreshList(): Promise<void> {
  const { name, paths } = await fetchFolder();
  folderName.value = name;
  storedPaths.value = paths;
}

const reload = async (path: string) => {
  const stored = await fetchStored(path);
  return stored.version === documents.peek().get(path)!.saved.version || takeIn(path, stored);
};

/** Takes in a newer state of a file. False if it clashes with edits here and the question goes unanswered. */
async function takeIn(path: string, stored: Stored): Promise<boolean> {
  const now = () => documents.peek().get(path) ?? { saved: {} };
  let keepMine = isDirty(now());
  if (keepMine && stored.bytes && !sameBytes(now().bytes, stored.bytes)) {
    const answer = await ask({
      title: `${path} has changed ${hasFolder ? "on disk" : "outside the studio"}`,
      message: "It also has unsaved edits here. Whichever you go on with, the other is kept as a .bak file.",
      answers: ["Use the changed file", "Keep my edits"],
    });
    if (!answer) return false;
    keepMine = answer === "Keep my edits";
    await keepCopy(path, keepMine ? stored.bytes : now().bytes!);
  }
  batch(() => {
    // As a step of its own, or undoing an older edit would take the outside change with it unseen.
    if (!keepMine && now().edited && stored.bytes) void edit(path, stored.bytes);
    update(path, keepMine ? { saved: stored } : { saved: stored, bytes: stored.bytes });
  });
  return true;
}

async function keepCopy(path: string, bytes: Uint8Array): Promise<void> {
  if (!hasFolder) return download([{ path: `${path}.bak`, bytes }]);
  let number = 1;
  while (!(await store(`${path}.${number}.bak`, bytes))) number++;
  notify(`The other version is in ${path}.${number}.bak`);
}

/** Takes in files that were dropped on the page. In a folder they are new edits, to be saved like any other. */
export function addFiles(added: { path: string; bytes: Uint8Array }[]): Promise<boolean> {
  return inTurn(async () => {
    if (hasFolder) await editFiles(added);
    else for (const { path, bytes } of added) await takeIn(path, { bytes });
    if (!hasFolder) markStored(added.map(({ path }) => path));
    return true;
  });
}

function markStored(paths: string[]): void {
  storedPaths.value = [...new Set([...storedPaths.peek(), ...paths])];
}

/** Saves every edit. A preset is saved as a copy in the project. False when something is left unsaved. */
export function save(): Promise<boolean> {
  return inTurn(async () => {
    if (isPreset.peek() && (unsavedPaths.peek().some(isShipped) || !unsavedPaths.peek().length)) await copyPreset();
    const paths = dirtyPaths.peek().filter((path) => !isShipped(path));
    if (!paths.length) return true;
    const reasons: string[] = [];
    const refuse = ({ message }: Error) => reasons.push(message);
    if (hasFolder) await Promise.all(paths.map((path) => saveFile(path).catch(refuse)));
    else await downloadFiles(paths);
    const left = paths.filter((path) => dirtyPaths.peek().includes(path));
    if (left.length) notify([`Not saved: ${left.join(", ")}`, ...reasons.slice(0, 3)].join("\n"), "error");
    else notify(`${hasFolder ? "Saved" : "Downloaded"} ${paths.length > 1 ? `${paths.length} files` : paths[0]}`);
    return left.length === 0;
  });
}

async function saveFile(path: string): Promise<void> {
  const doc = documents.peek().get(path)!;
  if (!isDirty(doc)) return;
  const version = await store(path, doc.bytes!, doc.saved.version);
  if (!version) return (await reload(path)) ? saveFile(path) : undefined;
  batch(() => {
    update(path, { saved: { bytes: doc.bytes, version } });
    markStored([path]);
  });
}

async function downloadFiles(paths: string[]): Promise<void> {
  const edited = paths.map((path) => ({ path, bytes: documents.peek().get(path)!.bytes! }));
  await download(edited, "project");
  batch(() => {
    for (const { path, bytes } of edited) update(path, { saved: { bytes } });
    markStored(paths);
  });
}

async function copyPreset(): Promise<void> {
  const name = recipeName.peek();
  const drafts = unsavedPaths.peek().filter(isShipped);
  const copies = await inWorker<typeof Jobs>("store").copyOfPreset(name);
  const isTaken = (folder: string) => projectPaths.peek().some((path) => path.startsWith(folder));
  let folder = "";
  for (let number = 1; isTaken(folder); number++) folder = number > 1 ? `${name}-${number}/` : `${name}/`;
  await editFiles(copies.map(({ path, bytes }) => ({ path: folder + path, bytes })));
  batch(() => {
    view.value = { ...view.peek(), recipe: folder + STARTER_RECIPE };
    for (const path of drafts) update(path, { bytes: documents.peek().get(path)!.saved.bytes });
  });
}
