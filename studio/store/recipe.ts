// Which recipe and seed are open, and edits to the recipe's settings.
import { computed, signal } from "@preact/signals";
import { InputError } from "undercroft";
import {
  editSetting,
  overridesBetween,
  PRESET_NAMES,
  readSettings,
  recipePath,
  type Settings,
} from "undercroft/editor";
import type { Files } from "undercroft/project";
import { notifyError } from "../ui/messages.tsx";
import { decode, documents, edit, load, projectPaths } from "./documents.ts";
import { undoHistory } from "./history.ts";
import { folderName, isShipped, SHIPPED_PATHS } from "./host.ts";

export type Setting = (string | number)[];

export interface View {
  /** A preset's name or a path. */
  recipe: string;
  /** Without one: the recipe's own, or else 1. */
  seed?: string;
  /** The items that the entrance which led here says it holds. */
  holds?: string[];
  /** The world whose entrance led here. */
  from?: View;
}

export const FIRST_VIEW: View = { recipe: "lab-wing" };

export const view = signal(FIRST_VIEW);
export const recipeName = computed(() => view.value.recipe);
export const recipeFile = computed(() => recipePath(recipeName.value));
export const isPreset = computed(() => isShipped(recipeFile.value));

/** What downloads are named for: the recipe's file, or its folder where the file has the name that all have. */
export const projectName = computed(() => {
  const [file, folder = folderName.value] = recipeName.value.split("/").reverse();
  const stem = file!.replace(/(?<=.)\.\w+$/, "");
  return (stem === "recipe" && folder !== "." && folder) || stem;
});

const PRESET_FILES = PRESET_NAMES.map((name) => recipePath(name));

const putView = (next: View) => (view.value = next);

export function show(next: View, group?: string): void {
  undoHistory.perform({ put: putView, before: view.peek(), after: next }, group);
}

/** For a recipe that has moved: it stays open, and undo stays with it. */
export function renameInViews(from: string, to: string): void {
  const renamed = (each: View): View => (each.recipe === from ? { ...each, recipe: to } : each);
  undoHistory.rewrite(putView, renamed);
  putView(renamed(view.peek()));
}

export const setSeed = (seed: string, group?: string): void => show({ ...view.peek(), seed }, group);
export const randomSeed = (): string => String(1 + Math.floor(Math.random() * 999_999));

/** Trying things on one preset must not change another recipe that builds on it. */
export const isHiddenDraft = (path: string): boolean =>
  isShipped(path) && path !== recipeFile.value && (!isPreset.value || PRESET_FILES.includes(path));

export const files: Files = {
  async read(file) {
    const doc = await load(file);
    const bytes = isHiddenDraft(file) ? doc.saved.bytes : doc.bytes;
    if (!bytes) throw new InputError({ file, message: "there is no such file" });
    return bytes;
  },
  async list(folder, { shallow = false } = {}) {
    const prefix = /^\.?\/?$/.test(folder) ? "" : folder.replace(/\/?$/, "/");
    const all = isShipped(folder) ? SHIPPED_PATHS : projectPaths.peek();
    const inside = all.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
    return inside.length ? inside.filter((path) => !shallow || !path.includes("/")) : undefined;
  },
};

function settingsIn(bytes: Uint8Array | undefined, file: string): Settings | undefined {
  try {
    return bytes && /\.(ya?ml|json)$/i.test(file) ? readSettings(decode(bytes, file), file) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const recipeBytes = computed(() => documents.value.get(recipeFile.value)?.bytes);
const savedBytes = computed(() => documents.value.get(recipeFile.value)?.saved.bytes);
/** What the recipe's own file says. Undefined while it cannot be parsed, and for a DungeonMaker design. */
export const ownSettings = computed(() => settingsIn(recipeBytes.value, recipeFile.value));
export const savedSettings = computed(() => settingsIn(savedBytes.value, recipeFile.value));

/** The unsaved settings, as `--set` takes them. */
export const overrides = computed(() => {
  const [saved, own] = [savedSettings.value, ownSettings.value];
  return saved && own ? overridesBetween(saved, own) : [];
});

export type Rewrite = (text: string, file: string) => string;

/** Changes the text of the recipe's file as one step, or not at all if one of the changes is refused. */
export function rewrite(steps: Rewrite[], group?: string): void {
  const file = recipeFile.peek();
  try {
    let text = decode(recipeBytes.peek() ?? new Uint8Array(), file);
    for (const step of steps) text = step(text, file);
    edit(file, text, group);
  } catch (error) {
    notifyError(error);
  }
}

/** Sets values in the recipe's file as one step, keeping its comments and layout. `undefined` removes one. */
export function setSettings(changes: [Setting, unknown][], group?: string): void {
  const steps = changes.map(
    (change): Rewrite =>
      (text, file) =>
        editSetting(text, file, ...change),
  );
  rewrite(steps, group);
}

export const setSetting = (setting: Setting, value: unknown, group?: string): void =>
  setSettings([[setting, value]], group);
