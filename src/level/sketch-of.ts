import type { Drawing } from "./drawing.ts";
import type { Sketch } from "./sketch.ts";
import type { SolidRules } from "./solid-options.ts";

/** Throws an `InputError` for a drawing that cannot be a room or a prefab. */
export function sketchOf(_drawing: Drawing, _file: string, _rules?: SolidRules): Sketch {
  throw new Error("Reading drawings is not built yet.");
}
