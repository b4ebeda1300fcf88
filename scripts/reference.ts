// npm run reference: writes docs/reference.md from the recipe's schemas.
import { writeFileSync } from "node:fs";
import { themeSchema } from "../src/content/theme-options.ts";
import { jsonSchemaOf, recipeJsonSchema } from "../src/recipe/schema.ts";

interface Schema {
  type?: string;
  format?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  const?: unknown;
  minimum?: number;
  maximum?: number;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema | Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

const TYPE_NAMES: Record<string, string> = { integer: "whole number", string: "text", boolean: "true or false" };
const formsOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema];
const isSchema = (value: unknown): value is Schema =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const cell = (text: string) => text.replace(/[|<>*]/g, "\\$&").replaceAll("\n", " ");

function describeForm(schema: Schema): string {
  const { type = "anything", format, minimum, maximum, items, additionalProperties } = schema;
  if (format === "range" || format === "path") return format;
  if (schema.anyOf ?? schema.oneOf)
    return [...new Set((schema.anyOf ?? schema.oneOf)!.map(describeForm))].join(", or ");
  if (schema.enum ?? schema.const !== undefined)
    return (schema.enum ?? [schema.const]).map((word) => `\`${word}\``).join(", ");
  if (type === "array") return isSchema(items) ? `list of ${describeForm(items)}` : "list";
  if (type === "object")
    return isSchema(additionalProperties) ? `by name: ${describeForm(additionalProperties)}` : "section";
  const bounded = maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER && minimum !== undefined;
  return (TYPE_NAMES[type] ?? type) + (bounded ? ` ${minimum} to ${maximum}` : "");
}

/** A section that stands in several places is spelled out in the first. */
function rowsBelow(schema: Schema, path: string, seen: Map<string, string>): string[] {
  return formsOf(schema).flatMap(({ properties, additionalProperties, items }) => {
    if (isSchema(items)) return rowsBelow(items, `${path}[]`, seen);
    if (isSchema(additionalProperties)) return rowsBelow(additionalProperties, `${path}.NAME`, seen);
    if (!properties) return [];
    const first = seen.get(JSON.stringify(properties));
    if (first) return [`| \`${path}.…\` | | | As under \`${first}\`. |`];
    seen.set(JSON.stringify(properties), path);
    return Object.entries(properties).flatMap(([key, inner]) => rowsOf(inner, `${path}.${key}`, seen));
  });
}

function rowsOf(schema: Schema, path: string, seen: Map<string, string>): string[] {
  const written = JSON.stringify(schema.default);
  const shown = written && !["{}", "[]", '""'].includes(written) ? `\`${written.replaceAll('"', "")}\`` : "";
  const row = `| \`${path}\` | ${describeForm(schema)} | ${shown} | ${cell(schema.description ?? "")} |`;
  return [row, ...rowsBelow(schema, path, seen)];
}

export function referenceText(): string {
  const seen = new Map<string, string>();
  const keys = Object.entries((recipeJsonSchema() as Schema).properties!);
  const themeKeys = Object.entries((jsonSchemaOf(themeSchema, "") as Schema).properties!);
  const tables = keys.map(([key, schema]) => ({ key, rows: rowsOf(schema, key, seen) }));
  const table = (title: string, rows: string[]) =>
    [`## ${title}`, "", "| Setting | Takes | Default | Meaning |", "| --- | --- | --- | --- |", ...rows, ""].join("\n");
  return [
    "# Recipe reference\n",
    "Every setting, as `npm run reference` writes it from the schemas. [Recipes](recipes.md) explains ranges and paths.\n",
    table(
      "Single settings",
      tables.flatMap(({ rows }) => (rows.length === 1 ? rows : [])),
    ),
    ...tables.filter(({ rows }) => rows.length > 1).map(({ key, rows }) => table(`\`${key}\``, rows)),
    table(
      "A theme file",
      themeKeys.flatMap(([key, schema]) => rowsOf(schema, key, seen)),
    ),
  ].join("\n");
}

if (process.argv[1] === import.meta.filename) writeFileSync("docs/reference.md", referenceText());
