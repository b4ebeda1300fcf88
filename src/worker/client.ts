import { dataOf } from "../recipe/data-of.ts";
import type { GenerateOptions, Result } from "../recipe/generate.ts";
import { checkFloor, type Recipe } from "../recipe/recipe.ts";
import type { Reply, Request } from "./protocol.ts";

export interface WorkerOptions extends Omit<GenerateOptions, "trace"> {
  /** Aborting stops the thread at once, and the promise rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface LevelWorker {
  /** `generate`, off the main thread. Calls take their turn in order. */
  generate(recipe: Recipe, options?: WorkerOptions): Promise<Result>;
  /** Stops the thread and rejects the calls that have not finished. A later call starts it again. */
  close(): void;
}

/** What a browser's worker and Node's have in common. */
export interface Thread {
  post(request: Request): void;
  stop(): void;
}

export type Spawn = (onReply: (reply: Reply) => void, onError: (error: unknown) => void) => Thread;

interface Call {
  request: Request;
  options: WorkerOptions;
  resolve(result: Result): void;
  reject(reason: unknown): void;
}

export function workerOn(spawn: Spawn): LevelWorker {
  const calls: Call[] = [];
  let thread: Thread | undefined;

  function runFirst(): void {
    const [call] = calls;
    if (!call) return;
    try {
      thread ??= start();
      thread.post(call.request);
    } catch (error) {
      cancel(call, error);
    }
  }

  function start(): Thread {
    // A stopped thread's last messages may still arrive, and must not be taken for the next call's.
    const started: Thread = spawn(
      (reply) => thread === started && receive(reply),
      (error) => thread === started && cancel(calls[0], error),
    );
    return started;
  }

  function receive(reply: Reply): void {
    if ("progress" in reply) calls[0]!.options.onProgress?.(reply.progress);
    else {
      calls.shift()!.resolve(reply.result);
      runFirst();
    }
  }

  function stopThread(): void {
    thread?.stop();
    thread = undefined;
  }

  function cancel(call: Call | undefined, reason: unknown): void {
    const waiting = call ? calls.indexOf(call) : -1;
    if (waiting >= 0) calls.splice(waiting, 1)[0]!.reject(reason);
    if (waiting > 0) return;
    stopThread();
    runFirst();
  }

  return {
    async generate(recipe, options = {}) {
      const { signal, seed, onlyFloor } = options;
      signal?.throwIfAborted();
      if (onlyFloor !== undefined) checkFloor(recipe, onlyFloor);
      let abort = () => {};
      return new Promise<Result>((resolve, reject) => {
        const call = { request: { recipe: dataOf(recipe), seed, onlyFloor }, options, resolve, reject };
        abort = () => calls.includes(call) && cancel(call, signal?.reason);
        signal?.addEventListener("abort", abort);
        if (calls.push(call) === 1) runFirst();
      }).finally(() => signal?.removeEventListener("abort", abort));
    },
    close() {
      stopThread();
      for (const call of calls.splice(0)) call.reject(new Error("The worker was closed."));
    },
  };
}
