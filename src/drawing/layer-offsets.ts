import type { Point } from "../core/geometry.ts";
import type { Layer } from "./drawing.ts";

/** How many pixels each layer is moved by, with the groups around it. Each group comes before its own layers. */
export function offsetsOf(layers: Layer[]): Map<Layer, Point> {
  const offsetByLayer = new Map<Layer, Point>();
  function visit(layer: Layer, around: Point): void {
    const offset = { x: around.x + (layer.offset?.x ?? 0), y: around.y + (layer.offset?.y ?? 0) };
    offsetByLayer.set(layer, offset);
    if (layer.kind === "group") for (const inner of layer.layers) visit(inner, offset);
  }
  for (const layer of layers) visit(layer, { x: 0, y: 0 });
  return offsetByLayer;
}
