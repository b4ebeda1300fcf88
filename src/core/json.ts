import { type ParseError, parse, printParseErrorCode, stripComments } from "jsonc-parser";
import { InputError, positionIn } from "./input-error.ts";

/** Parses JSON, and on failure says where: engines' own messages differ, and some give no place. */
export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError({ file, ...firstFault(text) });
  }
}

/** For files that people write by hand for a lenient reader. Comments become spaces, so places stay true. */
export const parseCommentedJson = (text: string, file: string): unknown => parseJson(stripComments(text, " "), file);

function firstFault(text: string) {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // Nesting too deep for the stack: the errors found so far are all there is to say.
  }
  const [first] = errors;
  if (!first) return { message: "this is not valid JSON" };
  const cause = printParseErrorCode(first.error).replace(/(?<=.)[A-Z]/g, " $&");
  return { ...positionIn(text, first.offset), message: `this is not valid JSON: ${cause.toLowerCase()}` };
}
