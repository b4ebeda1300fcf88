import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { isMap, isPair, isScalar, isSeq, parseDocument, visit } from "yaml";
import type { Setting } from "../store/index.ts";
import { branchesOf, type Schema, schemasAt, wordsOf } from "./json-schema.ts";
import { namesFor, recipeSchema } from "./schema.ts";

const MARK = "cursor0mark";

/** Where in the recipe a word stands, found by parsing the text with a mark in its place. */
function placeOf(before: string, after: string): { setting: Setting; isKey: boolean; taken: unknown[] } | undefined {
  const startsLine = /(^|\n) *(- +)*$/.test(before);
  const colon = startsLine && !/^ *:/.test(after) ? ": " : "";
  let place: ReturnType<typeof placeOf>;
  visit(parseDocument(before + MARK + colon + after, { logLevel: "silent", uniqueKeys: false }), {
    Scalar(role, node, ancestors) {
      if (node.value !== MARK) return undefined;
      const chain = [...ancestors, node];
      const keys = chain.flatMap((each, index): Setting => {
        if (isSeq(each)) return [each.items.indexOf(chain[index + 1])];
        return isPair(each) && each.key !== node ? [String(each.key)] : [];
      });
      const siblings = ancestors.findLast(isMap)?.items ?? [];
      place = { setting: keys, isKey: role === "key", taken: siblings.map(({ key }) => isScalar(key) && key.value) };
      return visit.BREAK;
    },
  });
  return place;
}

function keysOf(schemas: Schema[], setting: Setting, colon: string): Completion[] {
  const branches = schemas.flatMap(branchesOf);
  const fixed = branches.flatMap(({ properties = {} }) => Object.entries(properties));
  const named = branches.some((each) => typeof each.additionalProperties === "object") ? namesFor(setting) : [];
  return [
    ...fixed.map(([label, { description }]) => ({ label, info: description, apply: label + colon })),
    ...named.map((label) => ({ label, apply: label + colon })),
  ];
}

function valuesOf(schemas: Schema[], setting: Setting): Completion[] {
  const takesText = schemas.flatMap(branchesOf).some(({ type, enum: words }) => type === "string" && !words);
  const names = takesText ? namesFor(setting) : [];
  return [...schemas.flatMap(wordsOf), ...names].map((label) => ({ label }));
}

export function completeRecipe(context: CompletionContext): CompletionResult | null {
  const root = recipeSchema.peek()?.root;
  const word = context.matchBefore(/[\p{L}\p{N}_-]*/u)!;
  if (!root || (word.text === "" && !context.explicit && !context.matchBefore(/: /))) return null;
  const after = context.state.sliceDoc(context.pos).replace(/^[\p{L}\p{N}_-]*/u, "");
  const place = placeOf(context.state.sliceDoc(0, word.from), after);
  if (!place) return null;
  const { setting, isKey, taken } = place;
  const schemas = schemasAt(root, setting);
  const keys = isKey ? keysOf(schemas, setting, /^ *:/.test(after) ? "" : ": ") : [];
  // After a dash, either may follow.
  const values = !isKey || typeof setting.at(-1) === "number" ? valuesOf(schemas, setting) : [];
  const options = [...keys.filter(({ label }) => !taken.includes(label)), ...values];
  const unique = new Map(options.map((option) => [option.label, option]));
  return { from: word.from, options: [...unique.values()], validFor: /^[\p{L}\p{N}_-]*$/u };
}
