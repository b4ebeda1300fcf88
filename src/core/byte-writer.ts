// Builds a file piece by piece. A string of the whole would fill the heap, and engines stop at about 500 MB of text.
import { joined } from "./bytes.ts";
import { bytesOf } from "./files.ts";
import { InputError } from "./input-error.ts";
import { MAX_FILE_BYTES } from "./limits.ts";

const LONGEST_TEXT = 1 << 15;
const ITEMS_AT_ONCE = 256;

/** The most that a file may hold, and what to try in place of it. */
export interface FileLimit {
  file: string;
  advice: string;
  bytes?: number;
}

/** We write no file that we would refuse to read. */
export function checkFileSize(size: number, { file, advice, bytes = MAX_FILE_BYTES }: FileLimit): void {
  if (size > bytes)
    throw new InputError({ file, message: `this file would be over the limit of ${bytes >> 20} MB; ${advice}` });
}

export class ByteWriter {
  private readonly limit?: FileLimit;
  private readonly chunks: Uint8Array[] = [];
  private length = 0;
  private waiting = "";

  constructor(limit?: FileLimit) {
    this.limit = limit;
  }

  text(text: string): void {
    this.waiting += text;
    if (this.waiting.length > LONGEST_TEXT) this.flush();
  }

  /** The writer keeps `bytes` until it finishes. */
  bytes(bytes: Uint8Array): void {
    this.flush();
    this.add(bytes);
  }

  /** What `JSON.stringify` gives. Plain objects and lists are taken apart down to `depth`, and a long list goes in slices. */
  json(value: unknown, depth: number): void {
    if (depth === 0 || typeof value !== "object" || value === null) this.text(JSON.stringify(value) ?? "null");
    else if (Array.isArray(value)) {
      const step = depth > 1 ? 1 : ITEMS_AT_ONCE;
      this.text("[");
      for (let at = 0; at < value.length; at += step) {
        if (at > 0) this.text(",");
        if (depth > 1) this.json(value[at], depth - 1);
        else this.text(JSON.stringify(value.slice(at, at + step)).slice(1, -1));
      }
      this.text("]");
    } else {
      const entries = Object.entries(value).filter(([, member]) => member !== undefined);
      this.text("{");
      for (const [index, [key, member]] of entries.entries()) {
        this.text(`${index ? "," : ""}${JSON.stringify(key)}:`);
        this.json(member, depth - 1);
      }
      this.text("}");
    }
  }

  finish(): Uint8Array {
    this.flush();
    return joined(this.chunks.splice(0));
  }

  private flush(): void {
    if (this.waiting) this.add(bytesOf(this.waiting));
    this.waiting = "";
  }

  private add(chunk: Uint8Array): void {
    this.length += chunk.length;
    if (this.limit) checkFileSize(this.length, this.limit);
    this.chunks.push(chunk);
  }
}
