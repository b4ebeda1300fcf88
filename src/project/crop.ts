// Cuts part of a drawing out as a map of its own.
import { boxOf, holds } from "../core/boxes.ts";
import type { Box, Point } from "../core/geometry.ts";
import {
  allObjects,
  type Drawing,
  eachTileIn,
  footprintOf,
  type Layer,
  type MapObject,
  type Property,
  tileFinder,
} from "../level/drawing.ts";
import { cellsUnder, outlineOf } from "../level/object-geometry.ts";

/** The cells under each object, measured from the drawing's footprint as a sketch's are. */
function cellsByObject(drawing: Drawing): Map<MapObject, Box> {
  const footprint = footprintOf(drawing);
  const findTile = tileFinder(drawing.tilesets);
  const boxes = new Map<MapObject, Box>();
  const survey = (layers: Layer[], around: Point) => {
    for (const layer of layers) {
      const offset = { x: around.x + (layer.offset?.x ?? 0), y: around.y + (layer.offset?.y ?? 0) };
      const inCells = ({ x, y }: Point) => ({
        x: (x + offset.x) / drawing.tileWidth - footprint.x,
        y: (y + offset.y) / drawing.tileHeight - footprint.y,
      });
      if (layer.kind === "group") survey(layer.layers, offset);
      for (const object of layer.kind === "objects" ? layer.objects : [])
        boxes.set(object, cellsUnder(outlineOf(object, findTile(object.tile ?? 0)?.tileset).map(inCells)));
    }
  };
  survey(drawing.layers, { x: 0, y: 0 });
  return boxes;
}

/**
 * The cells of `box`, which is measured from the footprint, with every layer, tileset and property. An object comes
 * along whole when its middle lies there, and references to the others are emptied.
 */
export function cropDrawing(drawing: Drawing, box: Box): Drawing {
  const footprint = footprintOf(drawing);
  const cells = { ...box, x: box.x + footprint.x, y: box.y + footprint.y };
  const [left, top] = [cells.x * drawing.tileWidth, cells.y * drawing.tileHeight];
  const under = cellsByObject(drawing);
  const isInside = (object: MapObject) => {
    const { x, y, width, height } = under.get(object)!;
    return holds(box, x + (width >> 1), y + (height >> 1));
  };
  const keptIds = new Set(allObjects(drawing.layers).flatMap((object) => (isInside(object) ? object.id : [])));
  const unlinked = (properties: Property[]): Property[] =>
    properties.map((property) => {
      if (Array.isArray(property.value)) return { ...property, value: unlinked(property.value) };
      return property.type === "object" && !keptIds.has(property.value as number)
        ? { ...property, value: 0 }
        : property;
    });
  const move = (object: MapObject) => ({
    ...object,
    x: object.x - left,
    y: object.y - top,
    properties: unlinked(object.properties),
  });

  function crop(whole: Layer): Layer {
    const layer = { ...whole, properties: unlinked(whole.properties) };
    if (layer.kind === "group") return { ...layer, layers: layer.layers.map(crop) };
    if (layer.kind === "objects") return { ...layer, objects: layer.objects.filter(isInside).map(move) };
    if (layer.kind === "image")
      return { ...layer, offset: { x: (layer.offset?.x ?? 0) - left, y: (layer.offset?.y ?? 0) - top } };
    const tiles = new Uint32Array(box.width * box.height);
    eachTileIn(layer, cells, (number, x, y) => {
      tiles[y * box.width + x] = number;
    });
    return { ...layer, ...boxOf(box), tiles };
  }

  const { width, height } = box;
  const properties = unlinked(drawing.properties);
  return { ...drawing, width, height, infinite: false, layers: drawing.layers.map(crop), properties, path: undefined };
}
