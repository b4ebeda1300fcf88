import { proxy, type Remote, wrap } from "comlink";
import type { Files } from "undercroft/project";
import "./errors.ts";
import type { Entry } from "./thread.ts";

export class Cancelled extends Error {}

type Promised<Jobs> = {
  [Name in keyof Jobs]: Jobs[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

/** A worker that starts with its first job, and reads the workspace through `files`. */
export class Thread {
  private readonly files: Files;
  private readonly waiting = new Set<(error: Error) => void>();
  private live: { worker: Worker; entry: Remote<Entry> } | undefined;

  constructor(files: Files) {
    this.files = files;
  }

  /** The exports of `studio/AREA/jobs.ts`, as calls that run in this thread. */
  jobs<Jobs>(area: string): Promised<Jobs> {
    const get =
      (_: object, name: string) =>
      (...args: unknown[]) =>
        this.run(area, name, args);
    return new Proxy({}, { get }) as Promised<Jobs>;
  }

  /** Ends whatever it is doing. Its jobs reject with `reason`. */
  stop(reason: Error = new Cancelled()): void {
    this.live?.worker.terminate();
    this.live = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }

  private run(area: string, name: string, args: unknown[]): Promise<unknown> {
    this.live ??= this.start();
    const { entry } = this.live;
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      entry
        .run(area, name, args)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  private start() {
    const worker = new Worker(new URL("./thread.ts", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => this.stop(new Error(message ?? "The worker's script could not be loaded."));
    const entry = wrap<Entry>(worker);
    entry.connect(proxy({ ...this.files }));
    return { worker, entry };
  }
}
