// What the window shows.
import { signal } from "@preact/signals";

export const MODES = ["Map", "Seeds", "Replay", "Rooms", "Walk"] as const;
export const PANELS = ["Settings", "YAML", "Files"] as const;

export const mode = signal<(typeof MODES)[number]>("Map");
export const panel = signal<(typeof PANELS)[number]>("Settings");
export const showsEditor = signal(true);
export const showsReport = signal(true);
export const showsKeys = signal(false);
export const showsExport = signal(false);
/** The map whose prefab dialog is open. */
export const prefabPath = signal<string>();
/** The file in the text editor, when it is not the recipe's own. */
export const otherFile = signal<string>();
