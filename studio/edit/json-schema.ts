// Questions about the recipe's JSON Schema, for the form and for completion.
import { isTable, OF_WHOLE_LEVEL, STOREY_KEYS, valueAt } from "undercroft/editor";

export type Setting = (string | number)[];

export interface Schema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  format?: string;
  pattern?: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  exclusiveMaximum?: number;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
  items?: Schema | Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

/** Each form that a value may take. */
export const branchesOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];

export const typesOf = (schema: Schema): string[] => branchesOf(schema).flatMap(({ type }) => type ?? []);

export const isNumeric = (schema: Schema): boolean =>
  typesOf(schema).length > 0 && typesOf(schema).every((type) => type === "number" || type === "integer");

export function childOf({ properties, additionalProperties, items }: Schema, key: string | number): Schema | undefined {
  if (items) return Array.isArray(items) ? items[Number(key)] : items;
  if (properties && Object.hasOwn(properties, key)) return properties[key];
  return typeof additionalProperties === "object" ? additionalProperties : undefined;
}

export const schemasAt = (root: Schema, setting: Setting): Schema[] =>
  setting.reduce((all, key) => all.flatMap(branchesOf).flatMap((each) => childOf(each, key) ?? []), [root]);

/** The words that a value may be. */
export const wordsOf = (schema: Schema): string[] =>
  branchesOf(schema)
    .flatMap((each) => each.enum ?? (each.type === "boolean" ? [true, false] : (each.const ?? [])))
    .map(String);

/** The schema describes few of a floor's settings, but a floor takes any of the recipe's. */
export function withWholeFloors(root: Schema): Schema {
  const floors = root.properties!.floors!;
  const [count, list] = floors.anyOf as [Schema, Schema];
  const own = Object.entries(root.properties!).filter(([key]) => !OF_WHOLE_LEVEL.includes(key));
  const ofStorey = STOREY_KEYS.map((key) => [key, childOf(list.items as Schema, key)!]);
  const items = { ...root, properties: Object.fromEntries([...own, ...ofStorey]) };
  return { ...root, properties: { ...root.properties, floors: { ...floors, anyOf: [count, { ...list, items }] } } };
}

const isListOfSections = ({ items }: Schema) =>
  !!items && !Array.isArray(items) && branchesOf(items).some(({ type }) => type === "object");

/** The form shows it as a group of rows, and not as one. */
export const isSection = (schema: Schema): boolean => schema.type === "object" || isListOfSections(schema);

/** It picks a room by exactly one of its keys, as a goal does. */
export const isPick = ({ properties }: Schema): boolean => Boolean(properties?.template && properties.room);

/** The key and the word that tell this form from the others, such as a builder's type. */
export function tagOf({ properties = {} }: Schema): [key: string, word: string] | undefined {
  const [key, schema] = Object.entries(properties).find(([, each]) => typeof each.const === "string") ?? [];
  return key === undefined ? undefined : [key, String(schema!.const)];
}

/** Of the forms that a setting takes, the one that its value has. */
export function branchFor(schema: Schema, value: unknown): Schema {
  const branches = branchesOf(schema);
  const type = Array.isArray(value) ? "array" : isTable(value) ? "object" : undefined;
  // Some sections may be written as a line of text, which the schema does not say.
  const asText: Schema[] = typeof value === "string" && branches.every(isSection) ? [{ type: "string" }] : [];
  const plain = [...branches.filter((each) => !isSection(each)), ...asText];
  const fitting = branches.filter((each) => isSection(each) && (each.type === type || !plain.length));
  const tagged = fitting.find((each) => tagOf(each) && valueAt(value, [tagOf(each)![0]]) === tagOf(each)![1]);
  const chosen = tagged ?? fitting[0] ?? (plain.length > 1 ? { anyOf: plain } : plain[0]);
  return { ...chosen, description: schema.description ?? chosen?.description, default: schema.default };
}

/** What a new entry starts as. */
export function blankOf(schema: Schema): unknown {
  const tag = tagOf(schema);
  if (tag) return { [tag[0]]: tag[1] };
  if (schema.type === "object") return {};
  const isCount = isNumeric(schema) || schema.format === "range";
  return schema.default ?? schema.enum?.[0] ?? (isCount ? 1 : schema.type === "array" ? [] : "");
}

/** The section that says the same as a short form, such as a bare weight. Undefined where there is none. */
export function spelledOut(section: Schema, value: unknown): unknown {
  if (typeof value === "number" && section.properties?.weight) return { weight: value };
  if (typeof value === "number" && section.items) return Array.from({ length: value }, () => ({}));
  if (Array.isArray(value) && section.properties?.between) return { between: value };
  const isWeights = typeof section.additionalProperties === "object" && isNumeric(section.additionalProperties);
  const names = [value ?? []].flat();
  return isWeights && names.length ? Object.fromEntries(names.map((name) => [name, 1])) : undefined;
}
