// What a field's text may mean.
import { parseRange } from "undercroft/editor";
import type { Reading } from "./drafts.ts";

export type Reader<Value> = (text: string) => Reading<Value>;

export const asText: Reader<string> = (text) =>
  text.trim() ? { value: text.trim().normalize() } : { problem: "Type something here." };

/** An emptied field clears the value, when it is left. */
export const optional =
  <Value>(read: Reader<Value>): Reader<Value | undefined> =>
  (text) =>
    text.trim() === "" ? { value: undefined } : read(text);

/** A comma may stand for the point, except where it could group thousands. */
export const asNumber =
  ({ min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY, whole = false } = {}): Reader<number> =>
  (text) => {
    const written = text.trim().replace(/,(?=\d\d?$)/, ".");
    if (!/^[-+]?(\d+|\d*\.\d+)(e[-+]?\d+)?$/i.test(written)) return { problem: "Type a number." };
    const value = Number(written);
    if (whole && !Number.isInteger(value)) return { problem: "Type a whole number." };
    if (value < min) return { problem: `The least is ${min}.` };
    return value > max ? { problem: `The most is ${max}.` } : { value };
  };

/** `3`, `2-5` or `2+`, as a recipe writes it: a number where it is one. */
export const asRange =
  ({ whole = true } = {}): Reader<number | string> =>
  (text) => {
    const written = text.trim();
    const range = parseRange(written, whole ? 1 : 0);
    if (typeof range === "string") return { problem: `${range}.` };
    return { value: Number.isFinite(Number(written)) ? Number(written) : written };
  };
