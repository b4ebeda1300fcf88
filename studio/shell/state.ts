// What the window shows.
import { effect, signal } from "@preact/signals";
import { recipeFile } from "../store/index.ts";

/** The open tabs, by their names in the tables of views.tsx. */
export const mode = signal("Map");
export const panel = signal("Settings");
export const rightPanel = signal("Report");
export const showsEditor = signal(true);
export const showsReport = signal(true);
export const showsKeys = signal(false);
export const showsNew = signal(false);
export const showsExport = signal(false);
/** The map whose prefab dialog is open. */
export const prefabPath = signal<string>();
/** The file in the text editor, when it is not the recipe's own. */
export const otherFile = signal<string>();

/** What the form or the text editor has been asked to scroll to. It clears the request when it has. */
export const wantedSetting = signal<(string | number)[]>();
export const wantedLine = signal<{ line: number; column?: number }>();

export function revealSetting(setting: (string | number)[]): void {
  showsEditor.value = true;
  panel.value = "Settings";
  wantedSetting.value = setting;
}

export function revealLine({ file, ...place }: { file: string; line: number; column?: number }): void {
  showsEditor.value = true;
  panel.value = "YAML";
  otherFile.value = file;
  wantedLine.value = place;
}

effect(() => {
  void recipeFile.value;
  otherFile.value = undefined;
});
