/** Spreads every input bit over the whole word. */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

/** A signed 32-bit hash of a text. Chain calls through `salt` to hash several. */
export function hashText(text: string, salt = 0): number {
  let hash = salt ^ 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193) ^ (hash >>> 17);
  return scramble(hash ^ text.length);
}

/** A signed 32-bit hash of a place: randomness that does not depend on the order in which places are visited. */
export function hashPlace(salt: number, x: number, y: number): number {
  return scramble(scramble(salt ^ Math.imul(x, 0x9e3779b1)) + Math.imul(y, 0x85ebca6b));
}

const hex = (word: number) => (word >>> 0).toString(16).padStart(8, "0");

/** Sixteen hex digits that tell whether content has changed. Not proof against forgery. */
export function digest(content: Uint8Array | string): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let low = bytes.length;
  let high = 0x6a09e667;
  for (let at = 0; at < bytes.length; ) {
    const whole = at + 4 <= bytes.length;
    const word = whole ? view.getInt32(at, true) : bytes[at]!;
    at += whole ? 4 : 1;
    low = Math.imul(low ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul((high + word) | 0, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return hex(scramble(low ^ scramble(high))) + hex(scramble(high));
}
