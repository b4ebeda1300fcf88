// Reads the recipe's JSON Schema, for the form and for completion.
import { computed, signal } from "@preact/signals";
import { mergeLayers, readLayers, recipePath, type Settings, STANDARD_CONTENT, valueAt } from "undercroft/editor";
import { derived } from "../store/derived.ts";
import { fetchSchema, files, loaded, ownSettings, recipeFile, type Setting } from "../store/index.ts";
import { fetchLayoutByKey } from "../store/run.ts";
import { notifyError } from "../ui/messages.tsx";

export interface Schema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema | Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

export const recipeSchema = signal<{ root: Schema; layoutByKey: Map<string, string> }>();

export function loadSchema(): void {
  Promise.all([fetchSchema(), fetchLayoutByKey()]).then(
    ([root, layoutByKey]) => (recipeSchema.value = { root, layoutByKey }),
    notifyError,
  );
}

export const isTable = (value: unknown): value is Settings => value instanceof Object && !Array.isArray(value);

/** Each form that a value may take. */
export const branchesOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];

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

const merged = (...all: (Settings | undefined)[]) =>
  mergeLayers(all.map((settings = {}) => ({ settings, positionOf: () => undefined })));

const base = computed(() => {
  const written = ownSettings.value?.extends;
  return typeof written === "string" ? recipePath(written, recipeFile.value) : undefined;
});

// Read again with each load, since the files that it extends may have changed. The load reports their errors.
const extended = derived(
  computed(() => base.value && { path: base.value, after: loaded.value }),
  (of) => (of ? readLayers(of.path, files).catch(() => []) : Promise.resolve([])),
);

/** What lies under the recipe's own file. */
export const inherited = computed(() =>
  merged(STANDARD_CONTENT, ...(extended.value?.value ?? []).map(({ settings }) => settings)),
);

export const effective = computed(() => {
  try {
    return ownSettings.value && merged(inherited.value, ownSettings.value);
  } catch {
    return undefined;
  }
});

/** Where the names come from that are keys or values of a setting. */
const TABLE_BY_KEY = new Map(
  Object.entries({
    kinds: ["mix", "kinds", "kind"],
    templates: ["allow", "deny", "template"],
    prefabs: ["near"],
    biomes: ["biomes"],
    props: ["prop", "props"],
    furniture: ["furniture", "plain", "corridors"],
  }).flatMap(([table, keys]) => keys.map((key) => [key, table])),
);

export function namesFor(setting: Setting): string[] {
  const key = String(setting.findLast((each) => typeof each === "string"));
  const table = setting[0] === "prefabs" && key === "kind" ? undefined : TABLE_BY_KEY.get(key);
  const known = [inherited.value, effective.value ?? loaded.value?.settings];
  return table ? [...new Set(known.flatMap((settings) => Object.keys(valueAt(settings, [table]) ?? {})))] : [];
}
