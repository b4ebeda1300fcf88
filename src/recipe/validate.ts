import { z } from "zod";
import type { Problem } from "../core/input-error.ts";
import type { RecipePath } from "../core/report.ts";
import { unknownName } from "../core/suggest.ts";
import { spelledBy, unquoted } from "./quoted-values.ts";
import { isTable, valueAt } from "./settings.ts";

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a section of keys and values",
  record: "a section of names and values",
};

/** The issues that mean a value of the wrong sort, and not a bad one of the right sort. */
const WRONG_SORT = ["invalid_type", "invalid_value", "invalid_union"];

type Fault = Problem & { setting: RecipePath; wrongSort: boolean };

/**
 * Parses a value, and words what is wrong with it for a designer. Text that spells a number or a truth value is read
 * as one wherever the schema refuses it as text, so a name such as "12" stays a name.
 */
export function validate<T>(schema: z.ZodType<T>, written: unknown): { value: T } | { problems: Problem[] } {
  const asWritten = new Map<string, Fault>();
  for (let value = written; ; ) {
    const parsed = schema.safeParse(value, { jitless: true, error: wordIssue });
    if (parsed.success) return { value: parsed.data };
    const faults = faultsOf(parsed.error.issues, schema, value);
    const quoted = faults.filter(({ setting }) => spelledBy(valueAt(value, setting)) !== undefined);
    if (quoted.length === 0) {
      const worded = faults.map((fault) => (fault.wrongSort && asWritten.get(fault.setting.join("."))) || fault);
      return { problems: worded.map(({ setting, message }) => ({ setting, message })) };
    }
    for (const fault of quoted) asWritten.set(fault.setting.join("."), fault);
    value = unquoted(
      value,
      quoted.map(({ setting }) => setting),
    );
  }
}

function faultsOf(issues: Issue[], schema: z.ZodType, value: unknown): Fault[] {
  const describe = (issue: Issue, base: RecipePath): Fault[] => {
    const setting = [...base, ...(issue.path as RecipePath)];
    const fault = { setting, wrongSort: WRONG_SORT.includes(issue.code) };
    if (issue.code === "unrecognized_keys") {
      const known = keysAt(schema, setting);
      return issue.keys.map((key) => ({
        ...fault,
        setting: [...setting, key],
        message: unknownName("key", key, known),
      }));
    }
    if (issue.code === "invalid_key") return [{ ...fault, message: issue.issues[0]!.message }];
    if (issue.code === "invalid_union") {
      const meant = likeliestBranch(issue.errors);
      if (meant) return meant.flatMap((inner) => describe(inner, setting));
    }
    const missing = valueAt(value, setting) === undefined && issue.code === "invalid_union";
    return [{ ...fault, message: missing ? "this is required" : issue.message }];
  };
  return issues.flatMap((issue) => describe(issue, []));
}

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (issue.code === "invalid_type") {
    const expected = TYPE_NAMES[issue.expected] ?? issue.expected;
    return input === undefined
      ? `this is required: write ${expected}`
      : `expected ${expected}, found ${describeValue(input)}`;
  }
  if (issue.code === "invalid_value") {
    const choices = issue.values.map(String);
    const expected = `${choices.length > 1 ? "one of " : ""}${choices.join(", ")}`;
    if (input === undefined) return `this is required: write ${expected}`;
    if (typeof input === "string") return unknownName("choice", input, choices);
    return `expected ${expected}, found ${describeValue(input)}`;
  }
  if (issue.code === "too_big" && typeof input === "number" && issue.inclusive)
    return `${input} is too large: the most is ${issue.maximum}`;
  if (issue.code === "too_small" && typeof input === "number" && issue.inclusive)
    return `${input} is too small: the least is ${issue.minimum}`;
  return issue.code === "invalid_union" ? `${describeValue(input)} is not a form that this setting takes` : undefined;
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isTable(value)) return Object.keys(value).length ? "a section" : "nothing";
  if (value === undefined || value === null) return "nothing";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value);
}

/** The issues of the form that the value came closest to, among those of its own type. */
function likeliestBranch(branches: Issue[][]): Issue[] | undefined {
  const ofAnotherType = (issue: Issue) =>
    issue.path.length === 0 &&
    (issue.code === "invalid_type" ||
      (issue.code === "invalid_value" && !issue.message.startsWith("unknown")) ||
      (issue.code === "invalid_union" && !likeliestBranch(issue.errors)));
  return branches.filter((issues) => !issues.some(ofAnotherType)).sort((a, b) => a.length - b.length)[0];
}

/** The keys that a schema allows in the section at `setting`. */
function keysAt(schema: z.core.$ZodType, setting: RecipePath): string[] {
  const [key, ...rest] = setting;
  if (schema instanceof z.ZodObject) {
    if (key === undefined) return Object.keys(schema.shape);
    return Object.hasOwn(schema.shape, key) ? keysAt(schema.shape[key], rest) : [];
  }
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest);
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (schema instanceof z.ZodUnion) return [...new Set(schema.options.flatMap((option) => keysAt(option, setting)))];
  if (schema instanceof z.ZodPipe) return [...keysAt(schema.in, setting), ...keysAt(schema.out, setting)];
  const wrapper = schema as { unwrap?: () => z.core.$ZodType };
  return wrapper.unwrap ? keysAt(wrapper.unwrap(), setting) : [];
}
