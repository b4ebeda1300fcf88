import type { Position } from "../../core/input-error.ts";
import type { RecipePath } from "../../core/report.ts";

export interface Design {
  /** A recipe, as it would be written in YAML. */
  settings: Record<string, unknown>;
  positionOf(setting: RecipePath): Position | undefined;
}

export function readDesign(_bytes: Uint8Array, _file: string): Design {
  throw new Error("The design reader is not built yet.");
}
