// Git and editors change the line ends of text as they please, so a change of line ends is never an edit.
const [LF, CR] = [10, 13];
const SEARCHED_FOR_ZERO = 8000;

/** By Git's rule: a zero byte near the start means that a file is not text. */
export const isText = (bytes: Uint8Array): boolean => !bytes.subarray(0, SEARCHED_FOR_ZERO).includes(0);

/** Text with every CRLF as LF. Anything else is given back as it is, and not copied. */
export function withLf(bytes: Uint8Array): Uint8Array {
  if (!isText(bytes) || !bytes.includes(CR)) return bytes;
  const plain = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] !== CR || bytes[at + 1] !== LF) plain[length++] = bytes[at]!;
  return plain.subarray(0, length);
}

/** Text with every line ended by CRLF. */
export function withCrlf(text: Uint8Array): Uint8Array {
  let lines = 0;
  for (let at = text.indexOf(LF); at >= 0; at = text.indexOf(LF, at + 1)) lines++;
  const wide = new Uint8Array(text.length + lines);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === LF && text[at - 1] !== CR) wide[length++] = CR;
    wide[length++] = text[at]!;
  }
  return wide.subarray(0, length);
}

/** New text for a file, with the line ends that its first line has. */
export const withLineEndsOf = (file: Uint8Array, text: Uint8Array): Uint8Array =>
  file[file.indexOf(LF) - 1] === CR ? withCrlf(text) : text;
