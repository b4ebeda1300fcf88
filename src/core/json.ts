import { createScanner, type ParseError, parse, printParseErrorCode, stripComments } from "jsonc-parser";
import { neverClosed, unclosedBracket } from "./brackets.ts";
import { holdsMoreThan } from "./count.ts";
import { InputError, positionIn } from "./input-error.ts";

/** More would not fit in a heap of 2 GB. */
const MAX_CONTAINERS = 12_000_000;

/** Where in a text its syntax goes wrong. */
export interface SyntaxFault {
  offset: number;
  message: string;
}

/** Parses JSON, and on failure says where: engines' own messages differ, and some give no place. */
export function parseJson(text: string, file: string): unknown {
  if (holdsMoreThan(text, "{[", MAX_CONTAINERS))
    throw new InputError({ file, message: `this file is over the limit of ${MAX_CONTAINERS} lists and objects` });
  try {
    return JSON.parse(text);
  } catch {
    const fault = jsonFault(text);
    throw new InputError({
      file,
      ...(fault && positionIn(text, fault.offset)),
      message: fault?.message ?? "this is not valid JSON",
    });
  }
}

/** For files that people write by hand for a lenient reader. Comments become spaces, so places stay true. */
export const parseCommentedJson = (text: string, file: string): unknown => parseJson(stripComments(text, " "), file);

/** The first fault, at the place where it begins, which is often before the place where a parser gives up. */
export function jsonFault(text: string): SyntaxFault | undefined {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // Nesting too deep for the stack: the errors found so far are all there is to say.
  }
  if (!errors[0]) return undefined;
  const { offset, message } = causeOf(text, errors[0]);
  return { offset, message: `this is not valid JSON: ${message}` };
}

function causeOf(text: string, { error, offset }: ParseError): SyntaxFault {
  const code = printParseErrorCode(error);
  if (code === "UnexpectedEndOfString") return { offset, message: neverClosed("quote") };
  const bracket = /Expected/.test(code) ? unclosedBracket(text, bracketsOf(text)) : undefined;
  if (bracket !== undefined && bracket <= offset) return { offset: bracket, message: neverClosed(text[bracket]!) };
  const before = text.slice(0, offset).trimEnd().length;
  if (code === "CommaExpected") return { offset: before, message: "a comma is missing" };
  if (text[before - 1] === "," && /[}\]]/.test(text[offset] ?? ""))
    return { offset: before - 1, message: "nothing follows this comma" };
  return { offset, message: code.replace(/(?<=.)[A-Z]/g, " $&").toLowerCase() };
}

function* bracketsOf(text: string): Generator<number> {
  const scanner = createScanner(text, true);
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    if (/[{}[\]]/.test(text[scanner.getTokenOffset()] ?? "")) yield scanner.getTokenOffset();
  }
}
