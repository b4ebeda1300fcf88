// Unsaved settings as `--set` takes them, which is how a link holds them.
import { standard } from "../content/generated/standard.ts";
import { overrideLayer } from "../project/load/overrides.ts";
import { isTable, mergeLayers, type Settings, type SettingsLayer, valueAt } from "../recipe/settings.ts";
import { changesBetween } from "./yaml-edit.ts";

const layerOf = (settings: Settings): SettingsLayer => ({ settings, positionOf: () => undefined });

/** The overrides that turn one file's settings into another's, as far as overrides can: see `overridesGive`. */
export function overridesBetween(saved: Settings, own: Settings): string[] {
  const overrides = changesBetween(saved, own).map(([setting, value]) => {
    // A goal is replaced whole, and a seed is taken as it is written, quotes and all.
    if (setting[0] === "goal") return `goal=${JSON.stringify(own.goal ?? null)}`;
    const isSeed = setting.at(-1) === "seed" && value !== undefined;
    return `${setting.join(".")}=${isSeed ? value : JSON.stringify(value ?? null)}`;
  });
  return [...new Set(overrides)];
}

/** What a file must hold to say what `own` does with these overrides. `under` are the files that it extends. */
export function withOverrides(under: SettingsLayer[], own: Settings, overrides: string[]): Settings {
  const inherited = mergeLayers([layerOf(standard as Settings), ...under]);
  let settings = own;
  for (const override of overrides) {
    const over = overrideLayer(override, [...under, layerOf(settings)]).settings;
    // As when layers merge, a new goal takes nothing from the old.
    settings = layOver(inherited, "goal" in over ? { ...settings, goal: undefined } : settings, over) as Settings;
  }
  return settings;
}

/** A removal stays in the file as `null` only where there is something under it to remove. */
function layOver(inherited: unknown, own: unknown, over: unknown): unknown {
  if (over === null) return inherited === undefined ? undefined : null;
  if (!isTable(over)) return over;
  const laid = Object.keys(over).map((key) => [
    key,
    layOver(valueAt(inherited, [key]), valueAt(own, [key]), valueAt(over, [key])),
  ]);
  const entries = [...Object.entries(isTable(own) ? own : {}), ...laid];
  return Object.fromEntries(Object.entries(Object.fromEntries(entries)).filter(([, value]) => value !== undefined));
}

/** Overrides cannot say everything: not a name with a dot in it, nor that a file goes back to what it inherits. */
export function overridesGive(under: SettingsLayer[], saved: Settings, own: Settings): boolean {
  const meaning = (settings: Settings) =>
    JSON.stringify(mergeLayers([layerOf(standard as Settings), ...under, layerOf(settings)]));
  return meaning(withOverrides(under, saved, overridesBetween(saved, own))) === meaning(own);
}
