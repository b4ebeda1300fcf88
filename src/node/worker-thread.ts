import { parentPort } from "node:worker_threads";
import { answer } from "../worker/protocol.ts";

parentPort!.on("message", (request) => answer(request, (reply, transfer) => parentPort!.postMessage(reply, transfer)));
