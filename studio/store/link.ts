// The unsaved settings that a link holds, and what it cannot hold.
import { InputError } from "undercroft";
import { changesBetween, overridesGive, readLayers, withOverrides } from "undercroft/editor";
import { notify } from "../ui/messages.tsx";
import { isDirty, isShipped, listFiles } from "./doc.ts";
import { load, workspace } from "./documents.ts";
import { hasFolder } from "./host.ts";
import { files, isPreset, ownSettings, recipeFile, savedSettings, setSettings } from "./recipe.ts";
import { unsavedPaths } from "./saving.ts";

/** The files that the open recipe extends. */
async function layersUnder(file: string, { extends: base }: { extends?: unknown }) {
  return typeof base === "string" ? readLayers(base, files, [], { file }) : [];
}

/** A link adds to a project's unsaved edits, but shows a preset exactly as its sender saw it. */
export async function applyLink(overrides: string[]): Promise<void> {
  const file = recipeFile.peek();
  await load(file);
  if (isPreset.peek() && !ownSettings.peek()) workspace.discard(file);
  const from = (isPreset.peek() ? savedSettings : ownSettings).peek();
  if (!from && overrides.length) throw new Error(`The link's settings were left out, since ${file} cannot be read.`);
  if (!from) return;
  const wanted = withOverrides(overrides.length ? await layersUnder(file, from) : [], from, overrides);
  const changes = changesBetween(ownSettings.peek(), wanted);
  if (file !== recipeFile.peek() || changes.length === 0) return;
  const before = ownSettings.peek();
  setSettings(changes);
  if (isPreset.peek() || ownSettings.peek() === before) return;
  // The file may have changed since the link was made.
  workspace.markUnseen([file]);
  notify(`The link has changed ${listFiles(changes.map(([setting]) => setting.join(".")))}. Nothing is saved yet.`);
}

/** Why a link would not show the level that is on show here. */
export async function beyondLink(): Promise<string | undefined> {
  const file = recipeFile.peek();
  if (!hasFolder && !isPreset.peek())
    return "This project is only in this tab of your browser. Save downloads it, and you can send that instead.";
  const others = unsavedPaths.peek().filter((path) => path !== file && (isShipped(path) || !isPreset.peek()));
  if (others.length) return `A link holds settings only, and there are unsaved edits in ${listFiles(others)}.`;
  const doc = await load(file);
  if (!isDirty(doc)) return undefined;
  if (!doc.saved.bytes) return `${file} has not been saved yet.`;
  const [saved, own] = [savedSettings.peek(), ownSettings.peek()];
  if (!saved || !own) return "A link holds settings only, and the recipe's text cannot be read as settings.";
  try {
    if (overridesGive(await layersUnder(file, saved), saved, own)) return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return "Some of the unsaved edits cannot be written in a link. Save them first.";
}
