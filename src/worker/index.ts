import { type LevelWorker, workerOn } from "./client.ts";

export type { LevelWorker, WorkerOptions } from "./client.ts";

/** A thread that generates levels. It starts with the first call and stays warm for the next. */
export function createWorker(): LevelWorker {
  return workerOn((onReply, onError) => {
    // Bundlers find the thread's code by this exact form.
    const worker = new Worker(new URL("./thread.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = ({ message }) => onError(new Error(message ?? "The worker's script could not be loaded."));
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  });
}
