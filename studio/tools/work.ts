// What the tools share: their worker, and hooks that wait for it.
import { useEffect, useState } from "preact/hooks";
import type { FileChange } from "undercroft/editor";
import { edit, editFiles, inWorker, isPreset, projectPaths, save, show } from "../store/index.ts";
import type * as Jobs from "./jobs.ts";

export const jobs = inWorker<typeof Jobs>("tools");

export const messageOf = (error: unknown): string => (error as Error).message;

/** The last answer stays while the next is awaited. */
export function useJob<T>(job: () => Promise<T> | undefined, inputs: unknown[]) {
  const key = JSON.stringify(inputs);
  const [state, setState] = useState<{ key?: string; value?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    Promise.resolve(job()).then(
      (value) => wanted && setState({ key, value }),
      (error) => wanted && setState({ key, error: messageOf(error) }),
    );
    return () => (wanted = false);
  }, [key]);
  return { value: state.value, error: state.error, busy: state.key !== key };
}

export function applyChanges(changes: FileChange[], group?: string): Promise<void> {
  const gone = changes.find(({ bytes }) => !bytes);
  if (gone) throw new Error(`This room is named by its file. Rename or delete ${gone.path} in its folder.`);
  return editFiles(changes as Parameters<typeof editFiles>[0], group);
}

/** A preset cannot name the user's files, so it becomes a copy of their own first. */
export async function ownTheRecipe(): Promise<void> {
  // While other files are unsaved, a first save writes only those.
  if (isPreset.peek() && (await save()) && isPreset.peek()) await save();
}

/** Starts a recipe in a new file, and opens it. */
export async function startRecipe(stem: string, text: string): Promise<void> {
  let path = `${stem}.yaml`;
  for (let number = 2; projectPaths.peek().includes(path); number++) path = `${stem}-${number}.yaml`;
  await edit(path, text);
  show({ recipe: path });
}
