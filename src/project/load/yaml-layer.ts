import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Pair, parseDocument, visit } from "yaml";
import { InputError, positionIn } from "../../core/input-error.ts";
import type { RecipePath } from "../../core/report.ts";
import { isTable, type SettingsLayer } from "../../recipe/settings.ts";

const MAX_YAML_LENGTH = 1_000_000;
const MAX_ALIAS_EXPANSION = 10_000;
const MAP_HEADER = /^( *(?:- +)?)map: *\|[+-]? *(?:#.*)?\r?\n((?:(?:\1 .*| *)\r?\n|\1 .*$)*)/gm;

const LINE_HINTS: [RegExp, string][] = [
  [/^\s*\/[/*]/, "a comment starts with #, and JSON has none"],
  [/^ *\t/, "YAML is indented with spaces, and this line has a tab"],
  [/\u00a0/, "this line has a no-break space, as text copied from a page may; type an ordinary one"],
  [/^\s*[\w-]+:\S/, "a space must follow the colon"],
];

type Refuse = (offset: number, message: string) => never;

/** Reads YAML or JSON, keeping the place of every setting. */
export function yamlLayer(written: string, file: string): SettingsLayer {
  if (written.length > MAX_YAML_LENGTH)
    throw new InputError({ file, message: `this file is over the limit of ${MAX_YAML_LENGTH} characters` });
  const text = written.replace(/\r(?!\n)/g, "\n");
  const refuse: Refuse = (offset, message) => {
    throw new InputError({ file, ...positionIn(text, offset), message });
  };
  checkMapIndents(text, refuse);
  // The library's own check for repeated keys is quadratic.
  const document = parseDocument(text, { merge: true, uniqueKeys: false, prettyErrors: false, logLevel: "error" });
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") refuse(error.pos[0], "settings are nested too deep here");
  if (error) refuse(error.pos[0], hintFor(text, error.pos[0]) ?? error.message);

  let settings: unknown;
  try {
    readAsMeant(document, refuse);
    settings = document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSION });
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    refuse(0, `its aliases or nesting cannot be expanded: ${(cause as Error).message}`);
  }
  if (!isTable(settings)) return refuse(0, settings === null ? "this file is empty" : "expected keys and values");
  return {
    settings,
    positionOf(setting) {
      const offset = offsetOf(document, setting);
      return offset === undefined ? undefined : { file, ...positionIn(text, offset) };
    },
  };
}

/** YAML takes a block's indent from its first row, and would read a row further left as a comment. */
function checkMapIndents(text: string, refuse: Refuse): void {
  for (const { index, 1: indent, 2: block } of text.matchAll(MAP_HEADER)) {
    const indents = [...block!.matchAll(/^( +)[#.+@=O<>][#.+@=O<> ]*\r?$/gm)].map((row) => row[1]!.length);
    const least = indents.reduce((a, b) => Math.min(a, b), indents[0] ?? 0);
    if (least < (indents[0] ?? 0))
      refuse(index + indent!.length, `the first row starts with a space: write "map: |${least - indent!.length}"`);
  }
}

function hintFor(text: string, offset: number): string | undefined {
  const end = text.indexOf("\n", offset + 1);
  const line = text.slice(text.lastIndexOf("\n", offset) + 1, end < 0 ? undefined : end);
  const range = /:\s+(>=?\s*[\d.]+)/.exec(line)?.[1];
  if (range) return `a range that starts with > goes in quotes: "${range}"`;
  return LINE_HINTS.find(([pattern]) => pattern.test(line))?.[1];
}

/** Mends or refuses the places where YAML's reading is not what a person means. */
function readAsMeant(document: Document, refuse: Refuse): void {
  visit(document, {
    Map(_, map) {
      const seen = new Set<string>();
      for (const pair of map.items) {
        if (!isScalar(pair.key)) refuse(map.range![0], "a key must be plain text");
        const key = pair.key.source ?? String(pair.key.value);
        const offset = pair.key.range![0];
        if (key === "<<") continue;
        if (seen.has(key)) refuse(offset, `"${key}" is set twice`);
        seen.add(key);
        // A name such as 007 or 1e3 stays as it was typed.
        pair.key.value = key;
        readValueAsMeant(document, pair, key, (message) => refuse(offset, message));
      }
    },
  });
}

function readValueAsMeant(document: Document, pair: Pair, key: string, refuse: (message: string) => never): void {
  const { value } = pair;
  const quoted = isScalar(value) && value.type?.startsWith("QUOTE");
  const lostRows = isSeq(value) || (isScalar(value) && value.type !== "BLOCK_LITERAL" && value.source !== "null");
  if (key === "map" && lostRows && !quoted)
    refuse('write "map: |" with the rows below it; otherwise YAML takes a row that starts with # for a comment');
  // `furnish:` with nothing after it asks for the defaults. Only a written `null` removes a setting.
  if (value === null || (isScalar(value) && value.value === null && !value.source))
    pair.value = document.createNode({});
  else if (key === "seed" && isScalar(value) && value.value !== null) value.value = value.source;
}

function offsetOf(document: Document, setting: RecipePath): number | undefined {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of setting) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) && node.items.find((item) => isScalar(item.key) && item.key.value === String(key));
    const named = pair ? pair.key : isSeq(node) ? node.items[Number(key)] : undefined;
    if (!isNode(named)) return undefined;
    offset = named.range?.[0] ?? offset;
    node = pair ? pair.value : named;
  }
  return offset;
}
