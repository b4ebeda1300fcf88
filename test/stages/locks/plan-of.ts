import { COUNTED } from "../../../src/stages/locks/plan.ts";

/** A plan for the stage, from settings whose counts are plain numbers. */
export function planOf(settings) {
  const counts = Object.fromEntries(
    COUNTED.map((word) => [word, { min: settings[word] ?? 0, max: settings[word] ?? 0 }]),
  );
  return { order: "open", bodyShare: 0.5, kinds: [], items: [], collect: [], named: [], ...settings, counts };
}
