import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Pair,
  parseDocument,
  type Scalar,
  visit,
} from "yaml";
import { InputError, positionIn } from "../../core/input-error.ts";
import type { RecipePath } from "../../core/report.ts";
import { unknownName } from "../../core/suggest.ts";
import { isTable, type SettingsLayer } from "../../recipe/settings.ts";
import { extensionOf } from "../paths.ts";
import { yamlFault } from "./yaml-fault.ts";

const MAX_YAML_LENGTH = 1_000_000;
const MAX_ALIAS_EXPANSION = 10_000;
const MAP_HEADER = /^( *(?:- +)?)map: *\|[+-]? *(?:#.*)?\r?\n((?:(?:\1 .*| *)\r?\n|\1 .*$)*)/gm;

/** An editor reads the same few texts again and again. Oldest first; each reading makes settings of its own from them. */
const recentByText = new Map<string, Document>();
const MOST_RECENT = 8;
const LONGEST_RECENT = 50_000;

type Refuse = (offset: number, message: string) => never;

/** Reads YAML or JSON, keeping the place of every setting. */
export function yamlLayer(written: string, file: string): SettingsLayer {
  if (written.length > MAX_YAML_LENGTH)
    throw new InputError({ file, message: `this file is over the limit of ${MAX_YAML_LENGTH} characters` });
  const text = written.replace(/\r(?!\n)/g, "\n");
  const refuse: Refuse = (offset, message) => {
    throw new InputError({ file, ...positionIn(text, offset), message });
  };
  const known = recentByText.get(text);
  const document = known ?? parse(text, file, refuse);

  let settings: unknown;
  try {
    if (!known) readAsMeant(document, refuse);
    settings = document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSION });
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    refuse(0, `its aliases or nesting cannot be expanded: ${(cause as Error).message}`);
  }
  if (!isTable(settings)) return refuse(0, settings === null ? "this file is empty" : "expected keys and values");
  remember(text, document);
  return {
    settings,
    positionOf(setting) {
      const offset = offsetOf(document, setting, text);
      return offset === undefined ? undefined : { file, ...positionIn(text, offset) };
    },
  };
}

function parse(text: string, file: string, refuse: Refuse): Document {
  checkMapIndents(text, refuse);
  // The library's own check for repeated keys is quadratic.
  const document = parseDocument(text, { merge: true, uniqueKeys: false, prettyErrors: false, logLevel: "error" });
  if (document.errors.length) {
    const { offset, message } = yamlFault(text, document.errors, extensionOf(file) === ".json");
    refuse(offset, message);
  }
  return document;
}

function remember(text: string, document: Document): void {
  if (text.length > LONGEST_RECENT) return;
  recentByText.delete(text);
  recentByText.set(text, document);
  if (recentByText.size > MOST_RECENT) recentByText.delete(recentByText.keys().next().value!);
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

/** Mends or refuses the places where YAML's reading is not what a person means. */
function readAsMeant(document: Document, refuse: Refuse): void {
  const anchors = new Set<string>();
  const noteAnchor = ({ anchor }: { anchor?: string }) => void (anchor && anchors.add(anchor));
  visit(document, {
    Value: (_, node) => noteAnchor(node),
    Alias(_, { source, range }) {
      if (!anchors.has(source))
        refuse(range![0], `no &${source} stands above this: ${unknownName("alias", source, anchors)}`);
    },
    Map(_, map) {
      noteAnchor(map);
      const seen = new Set<string>();
      for (const pair of map.items) {
        if (!isScalar(pair.key)) refuse(map.range![0], "a key must be plain text");
        const key = pair.key.source ?? String(pair.key.value);
        const offset = pair.key.range![0];
        if (key === "<<" && isScalar(pair.value)) refuse(offset, "<< merges in a section, such as *name");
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

function offsetOf(document: Document, setting: RecipePath, text: string): number | undefined {
  let node: unknown = document.contents;
  let offset = 0;
  for (const [depth, key] of setting.entries()) {
    if (isAlias(node)) node = node.resolve(document);
    if (isScalar(node)) return offsetInBlock(node, setting.slice(depth), text);
    const pair = isMap(node) && node.items.find((item) => isScalar(item.key) && item.key.value === String(key));
    const named = pair ? pair.key : isSeq(node) ? node.items[Number(key)] : undefined;
    if (!isNode(named)) return undefined;
    offset = named.range?.[0] ?? offset;
    node = pair ? pair.value : named;
  }
  return offset;
}

/** A setting that is a block of text may be followed by a line and a column within it, from 1. */
function offsetInBlock({ type, range, value }: Scalar, [line, column]: RecipePath, text: string): number | undefined {
  if (type !== "BLOCK_LITERAL" || typeof line !== "number" || typeof column !== "number") return undefined;
  const lines = text.slice(range![0], range![1]).split("\n");
  const [written, row] = [lines[line], String(value).split("\n")[line - 1]];
  if (written === undefined || row === undefined) return undefined;
  const indent = written.replace(/\r$/, "").length - row.length;
  return range![0] + lines.slice(0, line).join("\n").length + indent + column;
}
