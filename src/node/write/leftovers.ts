// The drafts and locks of a write are removed however the process ends.
import { readdirSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { digest } from "../../core/hash.ts";

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const HOST = digest(hostname()).slice(0, 8);
const TEMPORARY = /^\.undercroft-(\w{8})-(\d+)-\w+\.tmp$/;

/** A hidden name that says which process made the file. */
export const temporaryName = (): string =>
  `.undercroft-${HOST}-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;

/** True for a temporary file of a process on this computer that has ended. */
export function isAbandoned(name: string): boolean {
  const [, host, pid] = TEMPORARY.exec(name) ?? [];
  if (host !== HOST) return false;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Tidying must never hide the outcome of the write. */
export function ifPossible(step: () => unknown): void {
  try {
    step();
  } catch {}
}

const sweptFolders = new Set<string>();

/** A killed process cannot tidy, so the next one to write in its folder does. */
export function removeAbandoned(folder: string): void {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  ifPossible(() => {
    for (const name of readdirSync(folder).filter(isAbandoned)) rmSync(join(folder, name));
  });
}

/** Has a step run when the work ends. The steps run last first. */
export type Defer = (step: () => unknown) => void;

const stepsOfEachWrite = new Set<(() => unknown)[]>();

function tidy(steps: (() => unknown)[]): void {
  for (const step of steps.splice(0).reverse()) ifPossible(step);
}

function tidyAll(): void {
  for (const steps of stepsOfEachWrite) tidy(steps);
}

function onSignal(signal: NodeJS.Signals): void {
  // A program with a handler of its own decides for itself whether to end.
  if (process.listenerCount(signal) > 1) return;
  tidyAll();
  stopListening();
  process.kill(process.pid, signal);
}

function stopListening(): void {
  process.off("exit", tidyAll);
  for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
}

/** Runs `work`, and then the steps that it deferred, even on Ctrl-C. A signal is heard only while `work` awaits. */
export async function tidily(work: (defer: Defer) => Promise<void>): Promise<void> {
  if (stepsOfEachWrite.size === 0) {
    process.on("exit", tidyAll);
    for (const signal of STOP_SIGNALS) process.prependListener(signal, onSignal);
  }
  const steps: (() => unknown)[] = [];
  stepsOfEachWrite.add(steps);
  try {
    await work((step) => steps.push(step));
  } finally {
    tidy(steps);
    // A whole turn of the event loop, or a signal that has just come would be dropped with its handler.
    await setImmediate();
    await setImmediate();
    stepsOfEachWrite.delete(steps);
    if (stepsOfEachWrite.size === 0) stopListening();
  }
}
