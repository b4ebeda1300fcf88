/** The parts, one after another. */
export function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The four bytes of a word, the highest first. */
export const bigEndian = (word: number) => Uint8Array.of(word >>> 24, word >>> 16, word >>> 8, word);
