// An exported object has one list of properties for our values and the game's, whatever the game calls its own.
import { z } from "zod";
import type { Properties } from "../level/level.ts";
import { type Property, propertiesOf, typeOfValue } from "./drawing.ts";

/** JSON text with what the list cannot hold. Most objects have no need of it. */
const ASIDE = "undercroft";

const table = z.custom<Properties>((value) => typeof value === "object" && value !== null && !Array.isArray(value));
const asideSchema = z.strictObject({
  /** Our values whose names the game has taken; null where we have none. */
  ours: table.optional(),
  /** Exact copies of the game's values that the format would change or lose. */
  own: table.optional(),
});

/** How a format treats the names and values that it is given. */
export interface Dialect {
  /** The name that a layer or a property ends up with. */
  nameOf(name: string): string;
  /** Whether a property's value comes back as it was written. */
  keeps(value: unknown): boolean;
  /** The properties that the format's writer makes of an object's name and class. */
  fieldsOf(name: string, type: string): Properties;
}

/** Tiled has no null, its older releases have no lists, and XML has no way to write most control characters. */
function suitsTiled(value: unknown): boolean {
  if (typeof value === "string") return !/[^\t\n\r -\ufffd\u{10000}-\u{10ffff}]/u.test(value);
  if (typeof value !== "object") return true;
  if (value === null || Array.isArray(value)) return false;
  return Object.entries(value).every(([name, member]) => name !== "" && suitsTiled(name) && suitsTiled(member));
}

export const TILED: Dialect = { nameOf: (name) => name, keeps: suitsTiled, fieldsOf: () => ({}) };

/** Lists are written as JSON text, which every release of Tiled and every engine keeps. */
export const flattened = (values: object) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, Array.isArray(value) ? JSON.stringify(value) : value]),
  );

/** `propertiesOf(flattened(values))`, which is too slow for every thing of a large floor. */
function flatProperties(values: Properties): Property[] {
  const properties: Property[] = [];
  for (const name in values) {
    const written = values[name];
    const value = (Array.isArray(written) ? JSON.stringify(written) : written) as Property["value"] | undefined;
    if (typeof value === "object") properties.push(...propertiesOf({ [name]: value }));
    else if (value !== undefined) properties.push({ name, type: typeOfValue(value), value });
  }
  return properties;
}

/** The game's properties keep their names. `reserved` lists those that are read back as ours, and `fields` are the dialect's. */
export function joinProperties(
  values: Properties,
  own: Properties,
  reserved: string[],
  dialect: Dialect,
  fields: Properties = {},
): Property[] {
  const entries = Object.entries(own).filter(([, value]) => value !== undefined);
  if (entries.length === 0) return flatProperties(values);
  const listed = entries.filter(([name]) => dialect.nameOf(name) !== ASIDE);
  const taken = new Set(listed.map(([name]) => dialect.nameOf(name)));
  const ours = { ...Object.fromEntries(reserved.map((name) => [name, null])), ...fields, ...values };
  const displaced = Object.entries(ours).filter(([name]) => taken.has(name));
  const copied = entries.filter(
    ([name, value]) => name === ASIDE || dialect.nameOf(name) !== name || !dialect.keeps({ [name]: value }),
  );
  const tableOf = (pairs: [string, unknown][]) =>
    pairs.length ? Object.fromEntries(pairs.map(([name, value]) => [name, value ?? null])) : undefined;
  const aside = JSON.stringify({ ours: tableOf(displaced), own: tableOf(copied) });
  return [
    ...flatProperties(values).filter(({ name }) => !taken.has(name)),
    ...propertiesOf(Object.fromEntries(listed)),
    ...propertiesOf({ [ASIDE]: aside === "{}" ? undefined : aside }),
  ];
}

/**
 * Undoes `joinProperties`. `ours` may hold the game's properties too, under names that are not reserved; `own` has
 * those that are known to be the game's, and `copied` those of them that came whole.
 */
export function splitProperties(values: Properties): { ours: Properties; own: Properties; copied: Properties } {
  const aside = asideOf(values[ASIDE]);
  if (!aside) return { ours: values, own: {}, copied: {} };
  const { ours: displaced = {}, own: copied = {} } = aside;
  const listed = Object.entries(values).filter(([name]) => name !== ASIDE);
  const ours = [...listed.filter(([name]) => !Object.hasOwn(displaced, name)), ...Object.entries(displaced)];
  return {
    ours: Object.fromEntries(ours.filter(([, value]) => value !== null)),
    own: { ...Object.fromEntries(listed.filter(([name]) => Object.hasOwn(displaced, name))), ...copied },
    copied,
  };
}

function asideOf(text: unknown) {
  if (typeof text !== "string") return undefined;
  try {
    return asideSchema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
