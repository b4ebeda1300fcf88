// Writes a recipe's data as JavaScript that is quick to load.
import { uneval } from "devalue";

/** Smaller parts compress better than a reference to them would, and are quicker as literals than as JSON. */
const SMALLEST_PART = 120;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isPlain = (value: object) => Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;

/** The plans of a stack's floors are much alike. Where two parts are equal this makes them one, which is written once. */
export function withShared<Value>(value: Value, known: Map<string, unknown>): Value {
  if (!isObject(value)) return value;
  const text = uneval(value);
  if (text.length < SMALLEST_PART) return value;
  if (!known.has(text)) {
    if (!ArrayBuffer.isView(value)) for (const key in value) value[key] = withShared(value[key], known);
    known.set(text, value);
  }
  return known.get(text) as Value;
}

/** The objects that are reached in more than one way. A short list of words may as well be copied. */
function sharedIn(root: object): Set<object> {
  const [seen, shared] = [new Set<object>(), new Set<object>()];
  const visit = (value: unknown) => {
    if (!isObject(value) || ArrayBuffer.isView(value)) return;
    const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
    if (Array.isArray(value) && !parts.some(isObject) && uneval(value).length < SMALLEST_PART) return;
    if (seen.has(value)) return void shared.add(value);
    seen.add(value);
    parts.forEach(visit);
  };
  visit(root);
  return shared;
}

/** An engine skims a string many times faster than code, so all that JSON can hold goes into strings. */
export function codeOf(root: object): string {
  const shared = sharedIn(root);
  const holdsJson = (value: object): boolean =>
    isPlain(value) && Object.values(value).every((part) => (isObject(part) ? fits(part) : isJsonWord(part)));
  const fits = (part: object) => !shared.has(part) && holdsJson(part);
  return uneval(root, (value, js) => {
    const text = holdsJson(value) ? JSON.stringify(value) : "";
    return text.length >= SMALLEST_PART ? js`JSON.parse(${text})` : undefined;
  });
}

const isJsonWord = (value: unknown) => value !== undefined && Object.is(JSON.parse(JSON.stringify(value)), value);
