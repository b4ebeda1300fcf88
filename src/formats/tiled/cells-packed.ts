// Writes cells in the encoding that a map already has.
import { gzipSync, zlibSync } from "fflate";
import { base64Of } from "../../core/base64.ts";
import type { CellRows } from "./cells-out.ts";

export interface Packing {
  /** `xml` is an element for each cell. */
  encoding: string;
  compression?: string;
}

/** A larger layer is packed in haste. */
const HASTY_BYTES = 1 << 22;

/** The value of a layer's or a chunk's `data`. */
export function packed(rows: CellRows, { encoding, compression }: Packing): unknown {
  if (encoding === "csv") return rows;
  if (encoding === "xml") return Array.from(rows.cells, (gid) => (gid ? { gid } : {}));
  const bytes = new Uint8Array(rows.cells.buffer, rows.cells.byteOffset, rows.cells.byteLength);
  if (compression === "gzip") return base64Of(gzipSync(bytes, { mtime: 0 }));
  if (compression === "zlib") return base64Of(zlibSync(bytes, { level: bytes.length > HASTY_BYTES ? 1 : 6 }));
  return base64Of(compression === "zstd" ? zstdOfRuns(bytes) : bytes);
}

const ZSTD_MAGIC = 0xfd2fb528;
const ONE_SEGMENT_WITH_SIZE = 0xa0;
const [RAW_BLOCK, RUN_BLOCK] = [0, 1];
const LONGEST_BLOCK = 1 << 17;
/** A shorter run costs more in headers than it saves. */
const SHORTEST_RUN = 8;

/**
 * A zstd frame that shortens only runs of one byte, which is what empty cells are. A full encoder would be a large
 * WebAssembly dependency, and Tiled packs the layer fully when it next saves.
 */
function zstdOfRuns(bytes: Uint8Array): Uint8Array {
  const frame = new Uint8Array(bytes.length + 3 * Math.ceil(bytes.length / LONGEST_BLOCK) + 16);
  const view = new DataView(frame.buffer);
  view.setUint32(0, ZSTD_MAGIC, true);
  frame[4] = ONE_SEGMENT_WITH_SIZE;
  view.setUint32(5, bytes.length, true);
  let length = 9;
  function addBlock(type: number, start: number, end: number): void {
    for (let from = start; from < end; from += LONGEST_BLOCK) {
      const size = Math.min(LONGEST_BLOCK, end - from);
      const content = bytes.subarray(from, from + (type === RUN_BLOCK ? 1 : size));
      view.setUint32(length, (size << 3) | (type << 1) | Number(from + size === bytes.length), true);
      frame.set(content, length + 3);
      length += 3 + content.length;
    }
  }
  let written = 0;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    while (bytes[end] === bytes[start]) end++;
    if (end - start < SHORTEST_RUN) continue;
    addBlock(RAW_BLOCK, written, start);
    addBlock(RUN_BLOCK, start, end);
    written = end;
  }
  addBlock(RAW_BLOCK, written, bytes.length);
  return frame.subarray(0, length);
}
