// Parses Tiled's XML. Layer data and plain objects are nearly all of a large map, so they are lifted out before the XML
// parser sees them.
import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { holdsMoreThan } from "../../core/count.ts";
import { textOf } from "../../core/files.ts";
import { InputError, positionIn } from "../../core/input-error.ts";
import { scanTileElements } from "./cells-in.ts";
import { MAX_MARKUP, MAX_OBJECTS, TOO_MANY_OBJECTS, TOO_MUCH_MARKUP } from "./limits.ts";
import { objectScanner } from "./plain-objects.ts";
import type { Tree } from "./tree-of-drawing.ts";

const [NEWLINE, BANG, SLASH, LESS, GREATER] = [10, 33, 47, 60, 62];

/** What a `data` or `chunk` element holds: its text as bytes, or the cells of its `tile` elements. */
export type Body = Uint8Array | Uint32Array;

export interface XmlFile {
  root: XmlElement;
  /** What the parser saw, and so what the offsets of elements count in: the file without `lifted`. */
  text: string;
  lifted: Lifted[];
  bodyOf(element: XmlElement): Body | undefined;
  /** The objects that an empty `object` element stands in for. */
  objectsOf(element: XmlElement): Tree[] | undefined;
  lineOf(element: XmlElement): number;
}

interface Lifted {
  /** Where it was cut from the text that the parser sees. */
  offset: number;
  raw: Uint8Array;
  body: Body;
}

/** Plain objects that followed one another, by the offset of the element that stands in for them. */
type Runs = Map<number, { raw: string; objects: Tree[] }>;

/** Without `liftsObjects`, every object is an element, as it must be for a change to the text. */
export function readXml(bytes: Uint8Array, file: string, { liftsObjects = false } = {}): XmlFile {
  const runs: Runs = new Map();
  const { text, lifted } = liftBodies(bytes, file, liftsObjects ? objectLifter(runs, file) : (piece) => piece);
  if (holdsMoreThan(text, "<=", MAX_MARKUP)) throw new InputError({ file, message: TOO_MUCH_MARKUP });
  const linesLifted = (offset: number) =>
    [...runs].reduce((sum, [at, { raw }]) => (at < offset ? sum + positionIn(raw, raw.length).line - 1 : sum), 0);
  const liftedByOffset = new Map(lifted.map((each) => [each.offset, each]));
  const lineAt = (offset: number) =>
    lifted
      .filter((each) => each.offset <= offset)
      .reduce(
        (line, { raw }) => raw.reduce((sum, byte) => sum + Number(byte === NEWLINE), line),
        positionIn(text, offset).line + linesLifted(offset),
      );
  try {
    return {
      root: parseXml(text, { includeOffsets: true }).root!,
      text,
      lifted,
      bodyOf: (element) => liftedByOffset.get(text.indexOf(">", element.start) + 1)?.body,
      objectsOf: (element) => runs.get(element.start)?.objects,
      lineOf: (element) => lineAt(element.start),
    };
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.replace(/ \(line \d+, column \d+\)[\s\S]*/, "");
    throw new InputError({ file, line: lineAt(error.pos), message: `this is not valid XML: ${cause}` });
  }
}

/** Gives what the parser is to see of a piece of the file, which it will find at `offset`. */
type Sieve = (piece: string, offset: number) => string;

function objectLifter(runs: Runs, file: string): Sieve {
  let room = MAX_OBJECTS;
  const scan = objectScanner();
  return (piece, offset) => {
    const next = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<object /gs;
    let kept = "";
    let copied = 0;
    for (let found = next.exec(piece); found; found = next.exec(piece)) {
      const { objects, end } = scan(piece, found.index, room + 1);
      room -= objects.length;
      if (room < 0) throw new InputError({ file, message: TOO_MANY_OBJECTS });
      if (objects.length === 0) continue;
      kept += piece.slice(copied, found.index);
      runs.set(offset + kept.length, { raw: piece.slice(found.index, end), objects });
      kept += "<object/>";
      next.lastIndex = copied = end;
    }
    return kept + piece.slice(copied);
  };
}

function liftBodies(bytes: Uint8Array, file: string, sieve: Sieve): { text: string; lifted: Lifted[] } {
  const startsWith = (at: number, word: string) =>
    [...word].every((letter, i) => bytes[at + i] === letter.charCodeAt(0));
  const lifted: Lifted[] = [];
  let text = "";
  let copied = 0;
  for (let at = bytes.indexOf(LESS); at >= 0; at = bytes.indexOf(LESS, at + 1)) {
    if (bytes[at + 1] === BANG) {
      const closer = startsWith(at, "<!--") ? "-->" : startsWith(at, "<![") ? "]]>" : ">";
      while (at < bytes.length && (bytes[at] !== closer.charCodeAt(0) || !startsWith(at, closer))) at++;
    }
    if (!(bytes[at + 1] === 100 && startsWith(at, "<data")) && !(bytes[at + 1] === 99 && startsWith(at, "<chunk")))
      continue;
    const start = bytes.indexOf(GREATER, at) + 1;
    if (start === 0) break;
    at = start - 1;
    if (bytes[start - 2] === SLASH) continue;
    const { cells, end: after } = scanTileElements(bytes, start);
    const end = bytes.indexOf(LESS, after);
    // Anything unusual inside, such as a comment, is left to the parser.
    if (end < 0 || bytes[end + 1] !== SLASH) continue;
    text += sieve(textOf(bytes.subarray(copied, start), file), text.length);
    const raw = bytes.subarray(start, end);
    lifted.push({ offset: text.length, raw, body: cells.length ? cells : raw });
    at = copied = end;
  }
  return { text: text + sieve(textOf(bytes.subarray(copied), file), text.length), lifted };
}
