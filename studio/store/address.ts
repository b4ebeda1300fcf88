// The address holds the recipe, the seed and the unsaved settings.
import { batch, effect } from "@preact/signals";
import { changesBetween, type Settings, valueAt, withSetting } from "undercroft/editor";
import { notifyError } from "../ui/messages.tsx";
import { load } from "./documents.ts";
import {
  isPreset,
  overrides,
  ownSettings,
  recipeFile,
  type Setting,
  savedSettings,
  setSettings,
  view,
} from "./recipe.ts";

/** Browsers refuse a page that rewrites its address many times a second. */
const WRITE_DELAY_MS = 120;

export function address(): string {
  const { recipe, seed } = view.value;
  const query = new URLSearchParams({ recipe, ...(seed !== undefined && { seed }) });
  for (const override of overrides.value) query.append("set", override);
  return new URL(`#${String(query).replace(/%3D|%2F/g, decodeURIComponent)}`, location.href).href;
}

/** `fallback` finds the recipe to open when the address names none. */
export async function followAddress(fallback: () => Promise<string>): Promise<void> {
  const read = async () => {
    const query = new URLSearchParams(location.hash.slice(1));
    view.value = { recipe: query.get("recipe") ?? (await fallback()), seed: query.get("seed") ?? undefined };
    await load(recipeFile.peek());
    batch(() => applyOverrides(query.getAll("set")));
  };
  await read().catch(notifyError);
  addEventListener("hashchange", () => read().catch(notifyError));
  effect(() => {
    const url = address();
    const timer = setTimeout(() => history.replaceState(null, "", url), WRITE_DELAY_MS);
    return () => clearTimeout(timer);
  });
}

function applyOverrides(written: string[]): void {
  const [saved, own] = [savedSettings.peek(), ownSettings.peek()];
  if (!saved || !own) return;
  // A link adds to a project's unsaved edits, but shows a preset exactly as its sender saw it.
  let wanted = isPreset.peek() ? saved : own;
  for (const override of written) {
    const [setting, value] = parseOverride(override);
    const removes = value === null && valueAt(saved, setting) !== undefined;
    wanted = withSetting(wanted, setting, removes ? undefined : value) as Settings;
  }
  setSettings(changesBetween(own, wanted));
}

function parseOverride(override: string): [Setting, unknown] {
  const [path, ...rest] = override.split("=");
  const text = rest.join("=");
  try {
    return [path!.split("."), JSON.parse(text)];
  } catch {
    return [path!.split("."), text];
  }
}
