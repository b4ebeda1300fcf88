// What the tools share: their worker, and hooks that wait for it.
import { useEffect, useState } from "preact/hooks";
import { inWorker, isPreset, recipeName } from "../store/index.ts";
import { copyPreset } from "../store/preset-copy.ts";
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

/** A preset cannot name the user's files, so it becomes a copy of their own first. */
export async function ownTheRecipe(): Promise<void> {
  if (isPreset.peek()) await copyPreset(recipeName.peek());
}
