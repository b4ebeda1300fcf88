// Between a setting's value and the text of its field.
import { foldName } from "undercroft/editor";
import { parseDocument, stringify } from "yaml";
import type { Reading } from "../ui/drafts.ts";
import { asNumber, asRange } from "../ui/readers.ts";
import { branchesOf, type Schema, wordsOf } from "./json-schema.ts";

/** A text that each pattern of the schema accepts, with what to say of one that it does not. */
const PATTERN_HINTS = [
  ["a-name", "A name holds only letters, digits, _ and -."],
  ["80x50", "Type a width and a height, such as 80x50."],
  ["50%+2", "Type a cell's number or a share, such as 50% or 50%+2."],
  ["5 per 1000", "Type a number or a rate, such as 5 per 1000."],
  ["~", "Type one character."],
] as const;

export function textOf(value: unknown): string {
  if (!(value instanceof Object)) return String(value ?? "");
  const text = stringify(value, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trim();
  return Array.isArray(value) && value.length > 0 && !value.some(Array.isArray) ? text.slice(1, -1) : text;
}

/** What was typed, as the type that the setting takes. One name stays in a list if it is `replacing` one. */
export function readTyped(text: string, schema: Schema, replacing?: unknown): Reading<unknown> {
  const written = text.trim();
  if (written === "") return { problem: "Type a value." };
  const forms = branchesOf(schema);
  const isOneName = forms.some(isFree) && !Array.isArray(replacing) && !/^\[|,/.test(written);
  return firstOf(
    forms.filter(({ type }) => !(isOneName && type === "array")),
    (form) => {
      if (form.type && form.type !== "array") return fit(written, form);
      // Every word is read as text, since only the schema knows whether 007 is a name or a number.
      const list = parseDocument(!form.type || written.startsWith("[") ? written : `[${written}]`, {
        schema: form.type ? "failsafe" : "core",
      });
      if (!form.type) return { value: list.errors.length || /^[>#|*&!]/.test(written) ? written : list.toJS() };
      if (list.errors.length || /(^|[[,]\s*)\*/.test(written))
        return { problem: "Type a list, with commas between.", isFinal: written.startsWith("[") };
      const [whole, asOnlyItem] = [fit(list.toJS(), form), fit([list.toJS()], form)];
      return "value" in whole || "problem" in asOnlyItem ? whole : asOnlyItem;
    },
  );
}

const isFree = ({ type, pattern, enum: words, const: word }: Schema) =>
  type === "string" && !(pattern || words || word);

type Attempt = Reading<unknown> & { isFinal?: boolean };

/** Lists come first and free text last. Of several refusals, that of the first form tried is told. */
function firstOf(forms: Schema[], read: (form: Schema) => Attempt): Reading<unknown> {
  const problems: string[] = [];
  for (const form of [...forms.filter((each) => !isFree(each)), ...forms.filter(isFree)]) {
    const reading = read(form);
    if ("value" in reading) return reading;
    problems.push(reading.problem);
    if (reading.isFinal) break;
  }
  return { problem: problems.find((problem) => problem !== "Type a number.") ?? problems[0]! };
}

function fit(raw: unknown, schema: Schema): Reading<unknown> {
  if (schema.anyOf ?? schema.oneOf) return firstOf(branchesOf(schema), (form) => fit(raw, form));
  if (schema.type === "array")
    return Array.isArray(raw) ? fitList(raw, schema) : { problem: "Put each group in brackets." };
  if (typeof raw !== "string") return { problem: "Type plain values, with commas between." };
  if (schema.format === "range") return asRange({ whole: !raw.includes(".") || raw.includes("..") })(raw);
  if (schema.type === "number" || schema.type === "integer") return fitNumber(raw, schema);
  const words = wordsOf(schema);
  if (words.length) {
    const word = words.find((each) => foldName(each) === foldName(raw));
    if (word === undefined) return { problem: `Type ${words.length > 1 ? "one of " : ""}${words.join(", ")}.` };
    return { value: schema.type === "boolean" ? word === "true" : word };
  }
  const pattern = new RegExp(schema.pattern ?? "", "u");
  if (pattern.test(raw)) return { value: raw.normalize() };
  return {
    problem: PATTERN_HINTS.find(([sample]) => pattern.test(sample))?.[1] ?? "This is not a form that it takes.",
  };
}

function fitNumber(text: string, schema: Schema): Reading<number> {
  const { exclusiveMinimum: above, exclusiveMaximum: below, minimum: min, maximum: max } = schema;
  const reading = asNumber({ min, max, whole: schema.type === "integer" })(text);
  if ("problem" in reading) return reading;
  // Such as a seed of 007, where text will do as well.
  if (/^0\d+$/.test(text) && min === Number.MIN_SAFE_INTEGER) return { problem: "Leave out the first 0." };
  if (above !== undefined && reading.value <= above) return { problem: `It must be above ${above}.` };
  return below !== undefined && reading.value >= below ? { problem: `It must be below ${below}.` } : reading;
}

function fitList(list: unknown[], { items = {}, minItems = 0, maxItems = list.length }: Schema): Reading<unknown> {
  const [least, most] = Array.isArray(items) ? [items.length, items.length] : [minItems, maxItems];
  if (list.length < least || list.length > most) {
    const count = least === most ? least : list.length < least ? `at least ${least}` : `at most ${most}`;
    return { problem: `Type ${count}, with commas between.` };
  }
  const readings = list.map((item, index) => fit(item, Array.isArray(items) ? items[index]! : items));
  return readings.find((each) => "problem" in each) ?? { value: readings.map((each) => "value" in each && each.value) };
}

export const readMap = (text: string): Reading<unknown> => (text.trim() ? { value: text } : { problem: "Draw a map." });

/** Whether a value is plainly whole. The first letters of a name or a path look like one, so those wait to be committed. */
export function followsTyping(value: unknown, schema: Schema, names: string[]): boolean {
  if (Array.isArray(value)) return value.every((item) => followsTyping(item, schema, names));
  if (typeof value !== "string") return true;
  return /^[\d<>≤≥.]/.test(value) ? schema.format !== "path" : [...names, ...wordsOf(schema)].includes(value);
}
