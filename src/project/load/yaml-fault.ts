// The parser reports the place where it gave up, in its own terms. A designer needs the place where the slip was made.
import { CST, Lexer, type YAMLError } from "yaml";
import { neverClosed, unclosedBracket } from "../../core/brackets.ts";
import { jsonFault, type SyntaxFault } from "../../core/json.ts";

const LINE_HINTS: [RegExp, string][] = [
  [/^\s*\/[/*]/, "a comment starts with #, and JSON has none"],
  [/^ *\t/, "YAML is indented with spaces, and this line has a tab"],
  [/\u00a0/, "this line has a no-break space, as text copied from a page may; type an ordinary one"],
  [/^\s*[\w-]+:\S/, "a space must follow the colon"],
];

const CLOSED_QUOTE = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')$/s;

/** Explains the first of a document's errors. */
export function yamlFault(text: string, errors: YAMLError[], isJson = false): SyntaxFault {
  const [offset] = errors[0]!.pos;
  if (errors[0]!.code === "RESOURCE_EXHAUSTION") return { offset, message: "settings are nested too deep here" };
  if (text.startsWith("```")) return { offset: 0, message: "take away the lines of ```, which belong to Markdown" };
  if (isJson) {
    const fault = jsonFault(text);
    if (fault) return text[fault.offset] === "/" ? { ...fault, message: LINE_HINTS[0]![1] } : fault;
  }
  const unclosed = unclosedBefore(text, offset);
  if (unclosed) return unclosed;
  const fault = reworded(text, errors);
  return { ...fault, message: hintFor(text, fault.offset) ?? fault.message };
}

/** A quote or a bracket that was left open by the time of the error. */
function unclosedBefore(text: string, error: number): SyntaxFault | undefined {
  const brackets: number[] = [];
  let offset = 0;
  let isText = false;
  for (const token of new Lexer().lex(text)) {
    const type: string | null = isText ? null : CST.tokenType(token);
    isText = type === "scalar";
    // These are the lexer's own marks, which the text does not hold.
    if (type === "scalar" || type === "doc-mode" || type === "flow-error-end") continue;
    if (type?.startsWith("flow-")) brackets.push(offset);
    const end = offset + token.length;
    if (type?.endsWith("quoted-scalar") && offset <= error) {
      // A quote that runs on is closed by one that was meant to open, and so has text straight after it.
      const runsOn = token.includes("\n") && /[^\s,}\]]/.test(text[end] ?? "");
      if (runsOn || !CLOSED_QUOTE.test(token)) return { offset, message: neverClosed("quote") };
    }
    offset = end;
  }
  const bracket = unclosedBracket(text, brackets);
  if (bracket === undefined || bracket > error) return undefined;
  return { offset: bracket, message: neverClosed(text[bracket]!) };
}

function reworded(text: string, errors: YAMLError[]): SyntaxFault {
  const [offset] = errors[0]!.pos;
  const here = (code: YAMLError["code"]) => errors.find((each) => each.code === code && each.pos[0] === offset);
  const longKey = here("MULTILINE_IMPLICIT_KEY");
  const at = (message: string) => ({ offset, message });
  if (here("BLOCK_IN_FLOW")) return at("a comma is missing after this");
  if (here("BLOCK_AS_IMPLICIT_KEY") && longKey) {
    const line = text.lastIndexOf("\n", longKey.pos[1] - 1) + 1;
    const message = "this line is indented under one that has a value already";
    return { offset: line + text.slice(line).search(/\S/), message };
  }
  if (here("BLOCK_AS_IMPLICIT_KEY")) return at('a value that holds ": " goes in quotes');
  if (longKey || errors[0]!.message.startsWith("Implicit map keys")) return at("a colon must follow the key");
  if (here("MULTIPLE_DOCS")) return at("a second document starts here, and a file holds one");
  return at(errors[0]!.message);
}

function hintFor(text: string, offset: number): string | undefined {
  const end = text.indexOf("\n", offset + 1);
  const line = text.slice(text.lastIndexOf("\n", offset) + 1, end < 0 ? undefined : end);
  const range = /:\s+(>=?\s*[\d.]+)/.exec(line)?.[1];
  if (range) return `a range that starts with > goes in quotes: "${range}"`;
  return LINE_HINTS.find(([pattern]) => pattern.test(line))?.[1];
}
