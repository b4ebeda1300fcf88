import { answer } from "./protocol.ts";

self.onmessage = ({ data }) => answer(data, (reply, transfer) => self.postMessage(reply, transfer));
