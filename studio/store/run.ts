// Keeps the level in step with the recipe and the seed.
import { batch, computed, effect, signal } from "@preact/signals";
import { InputError, type Problem, type Result, type Size } from "undercroft";
import type { RecipeData, Settings } from "undercroft/editor";
import type { Art } from "undercroft/render";
import { Cancelled, Thread } from "../worker/client.ts";
import type { RecipeSource } from "../worker/recipe.ts";
import { documents, revision } from "./documents.ts";
import type * as Jobs from "./jobs.ts";
import { othersRevision } from "./others-revision.ts";
import { files, isPreset, overrides, recipeFile, recipeName, view } from "./recipe.ts";

export interface Loaded {
  source: RecipeSource;
  recipe: RecipeData;
  /** Its files merged into one, without the standard content. */
  settings: Settings;
  art: Art;
}

export interface Scene extends Loaded {
  seed: string;
  result: Result;
  colorByKey: Map<string, [number, number, number]>;
  /** The size of a world too large to make whole. `result` is then a region round its start. */
  streamed?: Size;
}

/** A run that has been overtaken gets this long to finish, since a new thread takes about as long to start. */
const PATIENCE_MS = 150;

/** The last recipe that loaded, and the last level made. Both outlast an error, which is in `problems`. */
export const loaded = signal<Loaded>();
export const scene = signal<Scene>();
export const problems = signal<Problem[]>([]);
export const busy = signal(false);
export const level = computed(() => scene.value?.result.level ?? scene.value?.result.partial);

const generator = new Thread(files, { stateless: true });
const generating = generator.jobs<typeof Jobs>("store");
const helper = new Thread(files, { stateless: true });

/** The exports of `studio/AREA/jobs.ts`, run in a worker that no edit cancels. */
export const inWorker = <Exports>(area: string) => helper.jobs<Exports>(area);

/** Another level of the recipe that is open. */
export const generateLevel = async (seed: string): Promise<Result> =>
  (await inWorker<typeof Jobs>("store").make(scene.peek()!.recipe, seed)).result;

const held = computed(() => view.value.holds);
const source = computed(() => ({
  name: recipeName.value,
  revision: revision.value,
  othersRevision: othersRevision(),
  own: { path: recipeFile.peek(), bytes: documents.peek().get(recipeFile.peek())?.bytes },
  set: [...(isPreset.value ? overrides.value : []), ...(held.value ?? []).map((item) => `holds.${item}=1`)],
}));

const seedFor = (recipe: RecipeData, chosen: string | undefined) => chosen ?? recipe.seed ?? "1";

/**
 * Why `scene` is not the level of the present recipe and seed: that one is being made, or the recipe has an error.
 * Undefined when it is.
 */
export const outOfDate = computed((): "making" | "error" | undefined => {
  const shown = scene.value;
  if (shown?.source === source.value && shown.seed === seedFor(shown.recipe, view.value.seed)) return undefined;
  return problems.value.length > 0 ? "error" : "making";
});

let overtaken = false;
let making = false;
let cancelTimer: number | undefined;

export function keepGenerating(): void {
  // One recipe is not to be blamed for another's error while it loads.
  effect(() => {
    void recipeName.value;
    problems.value = [];
  });
  effect(() => {
    void [source.value, view.value];
    overtaken = true;
    if (making) cancelTimer ??= setTimeout(() => generator.stop(), PATIENCE_MS);
    if (!busy.peek()) void catchUp();
  });
}

async function catchUp(): Promise<void> {
  busy.value = true;
  while (overtaken) {
    overtaken = false;
    try {
      await run(source.peek(), view.peek().seed);
    } catch (error) {
      if (error instanceof Cancelled || overtaken) continue;
      problems.value = error instanceof InputError ? error.problems : [{ message: String(error) }];
      if (loaded.peek()?.source.name !== recipeName.peek()) loaded.value = scene.value = undefined;
    }
  }
  busy.value = false;
}

async function run(source: RecipeSource, chosen: string | undefined): Promise<void> {
  const now = await loadRecipe(source);
  const seed = seedFor(now.recipe, chosen);
  making = true;
  if (overtaken) cancelTimer = setTimeout(() => generator.stop(), PATIENCE_MS);
  try {
    const made = await generating.makeShown(now.recipe, seed);
    batch(() => {
      scene.value = { ...now, ...made, seed };
      loaded.value = now;
      // Every field of the form is drawn again when this changes.
      if (problems.peek().length > 0) problems.value = [];
    });
  } finally {
    clearTimeout(cancelTimer);
    making = false;
    cancelTimer = undefined;
  }
}

async function loadRecipe(source: RecipeSource): Promise<Loaded> {
  const last = loaded.peek();
  if (last?.source === source) return last;
  const { recipe, settings } = await generating.open(source);
  const sameArt = last && JSON.stringify(last.recipe.assets) === JSON.stringify(recipe.assets);
  return { source, recipe, settings, art: sameArt ? last.art : await generating.artOf(source) };
}
