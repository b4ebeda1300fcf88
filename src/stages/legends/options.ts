import type { Pass } from "../../content/pass.ts";
import run from "./stage.ts";

/** It has no settings: it runs when a text map of the layout has a legend. */
export const legendsStage = {
  name: "legends",
  shape: {},
  plan: ({ vaults: _, ...options }: Record<string, unknown>) => (holdsLegend(options) ? null : undefined),
  reach: 0,
  run,
} as const satisfies Pass<null>;

function holdsLegend(value: unknown): boolean {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return ("legend" in value && ("map" in value || "file" in value)) || Object.values(value).some(holdsLegend);
}
