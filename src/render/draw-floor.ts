import type { Art } from "../content/art.ts";
import type { Drawing } from "../level/drawing.ts";
import type { Level } from "../level/level.ts";

/** A floor as tiles: its theme, its stamps and its things. Every picture and map export starts from this. */
export function drawFloor(_level: Level, _floor: number, _art: Art = {}): Drawing {
  throw new Error("Drawing a floor is not built yet.");
}
