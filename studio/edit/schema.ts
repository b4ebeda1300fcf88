// The recipe's schema, and the open recipe's settings with all that they inherit.
import { computed, signal } from "@preact/signals";
import { InputError } from "undercroft";
import { mergeLayers, PRESET_NAMES, readLayers, type Settings, valueAt } from "undercroft/editor";
import { derived } from "../store/derived.ts";
import { files, inWorker, loaded, ownSettings, recipeFile } from "../store/index.ts";
import { notifyError } from "../ui/messages.tsx";
import type * as Jobs from "./jobs.ts";
import { type Schema, type Setting, withWholeFloors } from "./json-schema.ts";
import { contentOf, floorsIn, Stack } from "./stack.ts";

export const recipeSchema = signal<Omit<ReturnType<typeof Jobs.formFacts>, "root"> & { root: Schema }>();

export function loadSchema(): void {
  inWorker<typeof Jobs>("edit")
    .formFacts()
    .then((facts) => (recipeSchema.value = { ...facts, root: withWholeFloors(facts.root as Schema) }), notifyError);
}

const basesOf = (floors: unknown): string[] =>
  [floors]
    .flat()
    .flatMap((floor) => valueAt(floor, ["extends"]) ?? [])
    .map(String);

/** As text, so that it changes only when a name does. */
const bases = computed(() => JSON.stringify([ownSettings.value?.extends, ...basesOf(ownSettings.value?.floors)]));

// Read again with each load, since the files that it extends may have changed. The load reports their errors.
const inherited = derived(
  computed(() => ({ file: recipeFile.value, bases: bases.value, after: loaded.value })),
  async ({ file, bases }) => {
    // Merging refuses settings that contain themselves.
    const read = (name: string) =>
      readLayers(name, files, [], { file })
        .then((layers) => mergeLayers(layers) && layers)
        .catch(() => []);
    const [base, ...ofFloors] = JSON.parse(bases) as unknown[];
    const layers = typeof base === "string" ? await read(base) : [];
    const extended = layers.map(({ settings }) => settings);
    const extendedByName = new Map<string, Settings[]>();
    for (const name of new Set([...ofFloors.map(String), ...basesOf(floorsIn(extended))]))
      extendedByName.set(
        name,
        (await read(name)).map(({ settings }) => settings),
      );
    return JSON.stringify({ file, extended, byName: [...extendedByName] });
  },
);

/** It is held as text, so that reading the same again draws nothing again. */
const inheritedText = computed(() => inherited.value?.value);
const underOwn = computed(() => {
  const { file, extended, byName } = JSON.parse(inheritedText.value ?? "{}");
  return file === recipeFile.value ? { extended, extendedByName: new Map<string, Settings[]>(byName) } : undefined;
});

/** What lies under the recipe is still being read. */
export const isReading = computed(() => {
  const of = inherited.value?.of;
  return !recipeSchema.value || of?.file !== recipeFile.value || of.bases !== bases.value;
});

/** Undefined while the file cannot be read. */
export const stack = computed(() => {
  const [own, facts, under] = [ownSettings.value, recipeSchema.value, underOwn.value];
  if (!own || !facts || !under) return undefined;
  try {
    return new Stack({ own, ...under, contentByName: facts.contentByName });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
});

/** Where the names come from that are keys or values of a setting. */
const TABLE_BY_KEY = new Map(
  Object.entries({
    kinds: ["mix", "kinds", "kind", "likes", "notBeside", "looksLike"],
    templates: ["allow", "deny", "template", "templates"],
    prefabs: ["near", "away", "centre"],
    biomes: ["biomes"],
    props: ["prop", "props"],
    furniture: ["furniture", "plain", "corridors"],
  }).flatMap(([table, keys]) => keys.map((key) => [key, table])),
);

export function namesFor(setting: Setting): string[] {
  const key = String(setting.findLast((each) => typeof each === "string"));
  if (key === "extends") return PRESET_NAMES;
  const [section] = setting[0] === "floors" ? setting.slice(2) : setting;
  if (section === "prefabs" && key === "kind") return [];
  const table = section === "assemble" && key === "corridors" ? "templates" : TABLE_BY_KEY.get(key);
  if (!table) return [];
  // While the text cannot be read, which is when completion is asked for, the last recipe that loaded stands in.
  const last = (!stack.value && loaded.value?.settings) || {};
  const known = stack.value
    ? [stack.value.under([table]), stack.value.shown([table])]
    : [...contentOf(last.content, recipeSchema.value?.contentByName ?? {}), last].map((settings) => settings[table]);
  return [...new Set(known.flatMap((names) => Object.keys(names ?? {})))];
}
