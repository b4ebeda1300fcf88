// `undercroft/worker` as Node resolves it.
import { Worker } from "node:worker_threads";
import { type LevelWorker, workerOn } from "../worker/client.ts";
import type { Reply } from "../worker/protocol.ts";

export function createWorker(): LevelWorker {
  return workerOn((onReply, onError) => {
    // The parent's flags, such as --input-type, are about its own entry point.
    const worker = new Worker(new URL("./worker-thread.js", import.meta.url), { execArgv: [] });
    worker.on("error", onError).on("message", (reply: Reply) => {
      // An idle thread must not keep the program alive.
      if ("result" in reply) worker.unref();
      onReply(reply);
    });
    return {
      post(request) {
        worker.ref();
        worker.postMessage(request);
      },
      stop: () => void worker.terminate(),
    };
  });
}
