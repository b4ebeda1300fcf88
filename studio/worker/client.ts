import { proxy, type Remote, wrap } from "comlink";
import { InputError } from "undercroft";
import type { Files } from "undercroft/project";
import { needsReload, waitForServer } from "../store/connection.ts";
import "./errors.ts";
import type { Entry } from "./thread.ts";

export class Cancelled extends Error {}
class Restarted extends Error {}

type Promised<Jobs> = {
  [Name in keyof Jobs]: Jobs[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

/** A worker that starts with its first job, and reads the workspace through `files`. */
export class Thread {
  private readonly files: Files;
  private readonly stateless: boolean;
  private readonly waiting = new Set<(error: Error) => void>();
  private live: { worker: Worker; entry: Remote<Entry> } | undefined;

  /** The jobs of a `stateless` one keep nothing between them that a new worker would miss. */
  constructor(files: Files, { stateless = false } = {}) {
    this.files = files;
    this.stateless = stateless;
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

  /** A job fetches its code as it goes, so one that fails while the server is away is run again when that is back. */
  private async run(area: string, name: string, args: unknown[]): Promise<unknown> {
    const attempt = this.attempt(area, name, args);
    const ranIn = this.live;
    try {
      return await attempt;
    } catch (error) {
      if (error instanceof InputError || error instanceof Cancelled) throw error;
      if (!(error instanceof Restarted || (await waitForServer()))) throw error;
    }
    // A worker remembers an import that failed.
    if (this.stateless && this.live === ranIn) this.stop(new Restarted());
    if (this.stateless) return this.run(area, name, args);
    return this.attempt(area, name, args).catch((error) => {
      needsReload.value = true;
      throw error;
    });
  }

  private attempt(area: string, name: string, args: unknown[]): Promise<unknown> {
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
