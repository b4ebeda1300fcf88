// Decodes the cells of a layer straight from the file's bytes: strings and `split` are several times slower.

/** Thrown with the cause alone; the reader knows the place. */
export class BadCells extends Error {}

const [AMPERSAND, COMMA, SLASH, SEMICOLON, EQUALS, GREATER] = [38, 44, 47, 59, 61, 62];
const MAX_CELL = 0xffffffff;

export function checkCount(found: number, count: number): void {
  if (found !== count) throw new BadCells(`it holds ${found} cells, but its size calls for ${count}`);
}

/** Passes over white space, which an XML library may have written as `&#10;`. Gives the last byte of it. */
function skipSpace(bytes: Uint8Array, at: number, what: string): number {
  if (bytes[at]! <= 32) return at;
  const end = bytes[at] === AMPERSAND ? bytes.indexOf(SEMICOLON, at) : -1;
  if (end < 0) throw new BadCells(`its ${what} holds ${JSON.stringify(String.fromCharCode(bytes[at]!))}`);
  return end;
}

export function cellsOfCsv(bytes: Uint8Array, count: number): Uint32Array {
  const cells = new Uint32Array(count);
  let found = 0;
  for (let at = 0, end = bytes.length; at < end; at++) {
    let digit = bytes[at]! - 48;
    if (digit >>> 0 > 9) {
      if (bytes[at] === COMMA && found > 0 && !followsComma(bytes, at)) continue;
      at = skipSpace(bytes, at, "CSV data");
      continue;
    }
    let cell = digit;
    while (++at < end) {
      digit = bytes[at]! - 48;
      if (digit >>> 0 > 9) break;
      cell = cell * 10 + digit;
    }
    if (cell > MAX_CELL) throw new BadCells(`${cell} is too large to be a tile`);
    cells[found++] = cell;
    if (at < end && digit !== COMMA - 48) at--;
  }
  checkCount(found, count);
  return cells;
}

function followsComma(bytes: Uint8Array, at: number): boolean {
  let before = at - 1;
  while (bytes[before]! <= 32) before--;
  return bytes[before] === COMMA;
}

export function cellsOfArray(values: unknown[], count: number): Uint32Array {
  checkCount(values.length, count);
  const cells = new Uint32Array(count);
  for (let cell = 0; cell < count; cell++) {
    const value = values[cell];
    // Some writers leave a flipped tile signed, and Tiled accepts that in JSON.
    if (typeof value !== "number" || (value >>> 0 !== value && (value | 0) !== value))
      throw new BadCells(`cell ${cell} is not a tile number`);
    cells[cell] = value;
  }
  return cells;
}

/** Reads `<tile gid="7"/>` elements for as long as they are written that plainly. `end` is where they stop. */
export function scanTileElements(bytes: Uint8Array, start: number): { cells: Uint32Array; end: number } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [OPEN, GID] = [0x3c74696c, 0x65206769]; // `<til`, `e gi`
  let cells = new Uint32Array(256);
  let found = 0;
  let end = start;
  for (let at = start, last = bytes.length - 12; ; end = ++at) {
    while (at < last && bytes[at]! <= 32) at++;
    if (at >= last || view.getUint32(at) !== OPEN) break;
    let cell = 0;
    if (view.getUint32(at + 4) === GID && bytes[at + 9] === EQUALS) {
      at += 11;
      for (let digit = bytes[at]! - 48; digit >= 0 && digit <= 9; digit = bytes[++at]! - 48) cell = cell * 10 + digit;
      at++;
    } else at += 5;
    if (bytes[at] === 32) at++;
    if (bytes[at] !== SLASH || bytes[++at] !== GREATER || cell > MAX_CELL) break;
    if (found === cells.length) {
      const larger = new Uint32Array(4 * found);
      larger.set(cells);
      cells = larger;
    }
    cells[found++] = cell;
  }
  return { cells: cells.subarray(0, found), end };
}

const SEXTET_BY_BYTE = new Int8Array(256).fill(-1);
for (const [value, letter] of [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"].entries())
  SEXTET_BY_BYTE[letter.charCodeAt(0)] = value;

export function bytesOfBase64(text: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil((text.length * 3) / 4) + 4);
  const [input, output] = [new DataView(text.buffer, text.byteOffset, text.length), new DataView(bytes.buffer)];
  let [length, bits, held] = [0, 0, 0];
  for (let at = 0, end = text.length; at < end; at++) {
    for (; held === 0 && at + 4 < end; at += 4, length += 3) {
      const four = input.getUint32(at);
      const high = (SEXTET_BY_BYTE[four >>> 24]! << 18) | (SEXTET_BY_BYTE[(four >> 16) & 255]! << 12);
      const group = high | (SEXTET_BY_BYTE[(four >> 8) & 255]! << 6) | SEXTET_BY_BYTE[four & 255]!;
      if (group < 0) break;
      output.setInt32(length, group << 8);
    }
    const sextet = SEXTET_BY_BYTE[text[at]!]!;
    if (sextet < 0) {
      if (text[at] !== EQUALS) at = skipSpace(text, at, "base64 data");
      continue;
    }
    bits = (bits << 6) | sextet;
    held += 6;
    if (held >= 8) {
      held -= 8;
      bytes[length++] = bits >> held;
    }
  }
  return bytes.subarray(0, length);
}

export async function cellsOfBase64(text: Uint8Array, compression: string, count: number): Promise<Uint32Array> {
  const packed = bytesOfBase64(text);
  const bytes = compression ? await unpack(packed, compression, 4 * count) : packed;
  checkCount(bytes.length / 4, count);
  return new Uint32Array(bytes.buffer, 0, count);
}

/** Stops soon after `size`, so that a small file cannot fill the memory. */
async function unpack(packed: Uint8Array, compression: string, size: number): Promise<Uint8Array> {
  const inflate = compression === "zstd" ? unpackZstd : (await import("../../core/inflate.ts")).inflateAtMost;
  let bytes: Uint8Array | undefined;
  try {
    bytes = await inflate(packed, size);
  } catch {
    throw new BadCells(`its ${compression} data is damaged`);
  }
  if (!bytes) throw new BadCells(`it inflates to more than the ${size / 4} cells that its size calls for`);
  return bytes;
}

async function unpackZstd(packed: Uint8Array, most: number): Promise<Uint8Array | undefined> {
  if (zstdWindow(packed) > Math.max(2 * most, 1 << 23)) return undefined;
  const { Decompress } = await import("fzstd");
  const bytes = new Uint8Array(most);
  let length = 0;
  try {
    new Decompress((piece) => {
      length += piece.length;
      // This throws at the first piece that does not fit, which is the only way to stop the decoder.
      bytes.set(piece, length - piece.length);
    }).push(packed, true);
  } catch (error) {
    if (length <= most) throw error;
    return undefined;
  }
  return bytes.subarray(0, length);
}

/** The memory that a zstd frame asks its decoder to set aside. */
function zstdWindow(frame: Uint8Array): number {
  const flags = frame[4] ?? 0;
  if (!(flags & 0x20)) return 2 ** (10 + ((frame[5] ?? 0) >> 3));
  const at = 5 + [0, 1, 2, 4][flags & 3]!;
  return frame.subarray(at, at + (1 << (flags >> 6))).reduceRight((size, byte) => size * 256 + byte, 0);
}
