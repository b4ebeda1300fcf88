import type { Drawing } from "../drawing/drawing.ts";

const sizeOf = ({ tileWidth, tileHeight }: Drawing) => `${tileWidth} × ${tileHeight}`;

/** Why a map cannot stand in one level with another. */
export function tileSizeFault(drawing: Drawing, other: Drawing | undefined): string | undefined {
  if (!other || sizeOf(drawing) === sizeOf(other)) return undefined;
  return `The tiles of ${drawing.path} are ${sizeOf(drawing)} pixels, but this recipe's maps, such as ${other.path}, have ${sizeOf(other)}. A level has one tile size.`;
}
