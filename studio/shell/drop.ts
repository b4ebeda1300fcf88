import type * as Jobs from "../export/jobs.ts";
import { inWorker, recipeName, show } from "../store/index.ts";
import { addFiles } from "../store/saving.ts";
import { commitDrafts } from "../ui/drafts.ts";
import { notify, notifyError } from "../ui/messages.tsx";
import { findRecipes, kindOf } from "./recipes.ts";

const MAX_DROPPED_FILES = 5000;
const MAX_DROPPED_BYTES = 256 << 20;

type Dropped = { path: string; file: File };

export async function takeFiles(dropped: Dropped[]): Promise<void> {
  if (dropped.reduce((sum, { file }) => sum + file.size, 0) > MAX_DROPPED_BYTES)
    throw new Error(`Those files are over the limit of ${MAX_DROPPED_BYTES >> 20} MB.`);
  const read = async ({ path, file }: Dropped) => {
    const whole = { path, bytes: new Uint8Array(await file.arrayBuffer()) };
    return /^[^/]+\.zip$/i.test(path) ? inWorker<typeof Jobs>("export").unpack(whole) : whole;
  };
  const files = (await Promise.all(dropped.map(read))).flat();
  if (files.length > MAX_DROPPED_FILES) throw new Error(`Drop at most ${MAX_DROPPED_FILES} files.`);
  await commitDrafts();
  const added = await addFiles(files);
  if (added.length === 0) return;
  await findRecipes();
  const recipe = added.find((path) => kindOf(path) === "recipe");
  if (recipe && recipe !== recipeName.peek()) show({ recipe });
  notify(`Added ${added.length === 1 ? added[0] : `${added.length} files`}`);
}

async function collect(entry: FileSystemEntry, found: Dropped[]): Promise<void> {
  if (entry.name.startsWith(".") || entry.name === "node_modules") return;
  if (found.length >= MAX_DROPPED_FILES) throw new Error(`Drop at most ${MAX_DROPPED_FILES} files.`);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let page = await next(); page.length; page = await next()) for (const each of page) await collect(each, found);
}

export function acceptDrops(): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const onDrop = async (event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const items = [...event.dataTransfer!.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
    const found: Dropped[] = [];
    for (const [entry, file] of items) {
      if (entry) await collect(entry, found);
      else if (file) found.push({ path: file.name, file });
    }
    await takeFiles(found);
  };
  // Before the text editor, which would paste the file in.
  addEventListener("drop", (event) => onDrop(event).catch(notifyError), { capture: true });
}
