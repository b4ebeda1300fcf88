// Packs the shipped sheet in the way that src/render/png/shipped-sheet.ts takes it apart.

import { constants, deflateRawSync, deflateSync } from "node:zlib";
import { joined } from "../src/core/bytes.ts";
import type { Picture } from "../src/render/images.ts";
import { pngOfChunks, RGBA } from "../src/render/png/chunks.ts";
import { rowsOf } from "../src/render/png/encode.ts";
import { PAGE_END, PAGE_HEIGHT } from "../src/render/png/shipped-sheet.ts";

const ZLIB_START = Uint8Array.of(0x78, 0xda);
const EMPTY_LAST_BLOCK = Uint8Array.of(3, 0);

/** A zlib stream ends with the checksum of what it holds. */
const endOf = (rows: Uint8Array) => joined([EMPTY_LAST_BLOCK, deflateSync(rows, { level: 0 }).subarray(-4)]);

export function packSheet(sheet: Picture): Uint8Array {
  const rows = rowsOf(sheet);
  const pageLength = (rows.length / sheet.height) * PAGE_HEIGHT;
  const pages: Uint8Array[] = [];
  for (let at = 0; at < rows.length; at += pageLength) pages.push(rows.subarray(at, at + pageLength));
  const packed = pages.map((page) =>
    deflateRawSync(page, { level: 9, memLevel: 9, finishFlush: constants.Z_SYNC_FLUSH }),
  );
  return pngOfChunks(sheet, RGBA, [
    ...pages.map((page) => ({ type: PAGE_END, data: endOf(page) })),
    ...[ZLIB_START, ...packed, endOf(rows)].map((data) => ({ type: "IDAT", data })),
  ]);
}
