// Cuts part of a drawing out as a map of its own.
import { boxOf, gapBetween, shared, spanning } from "../../core/boxes.ts";
import type { Box, Point } from "../../core/geometry.ts";
import {
  allLayers,
  allObjects,
  type Drawing,
  eachTileIn,
  footprintOf,
  type Layer,
  type MapObject,
  type Property,
  tileFinder,
} from "../../drawing/drawing.ts";
import { cellsUnder, outlineOf } from "../../drawing/object-geometry.ts";

/**
 * The cells of `box`, which is measured from the footprint, with every layer, tileset and property, and every object
 * that reaches into them. A plain rectangle is clipped; references to objects that stay behind are emptied.
 */
export function cropDrawing(drawing: Drawing, box: Box): Drawing {
  const { tileWidth, tileHeight } = drawing;
  const footprint = footprintOf(drawing);
  const cells = { ...box, x: box.x + footprint.x, y: box.y + footprint.y };
  const [left, top] = [cells.x * tileWidth, cells.y * tileHeight];
  const findTile = tileFinder(drawing.tilesets);

  function cropObject(whole: MapObject, offset: Point): MapObject[] {
    const object = { ...whole, x: whole.x - left, y: whole.y - top };
    const outline = outlineOf(object, findTile(object.tile ?? 0)?.tileset).map(({ x, y }) => ({
      x: (x + offset.x) / tileWidth,
      y: (y + offset.y) / tileHeight,
    }));
    // Art counts as far as its last pixel; a shape only by the cells that it stands for.
    const reach = object.tile
      ? outline.map((point) => ({ ...point, width: 0, height: 0 })).reduce(spanning)
      : cellsUnder(outline);
    if (gapBetween(reach, boxOf(box)) >= 0) return [];
    if (object.shape !== "rectangle" || object.rotation !== 0) return [object];
    const frame = { x: 0 - offset.x, y: 0 - offset.y, width: box.width * tileWidth, height: box.height * tileHeight };
    return [{ ...object, ...shared(object, frame) }];
  }

  function cropLayer(layer: Layer, around: Point): Layer {
    const own = layer.offset ?? { x: 0, y: 0 };
    const offset = { x: around.x + own.x, y: around.y + own.y };
    if (layer.kind === "group") return { ...layer, layers: layer.layers.map((each) => cropLayer(each, offset)) };
    if (layer.kind === "objects")
      return { ...layer, objects: layer.objects.flatMap((each) => cropObject(each, offset)) };
    if (layer.kind === "image") return { ...layer, offset: { x: own.x - left, y: own.y - top } };
    const tiles = new Uint32Array(box.width * box.height);
    eachTileIn(layer, cells, (number, x, y) => {
      tiles[y * box.width + x] = number;
    });
    return { ...layer, ...boxOf(box), tiles };
  }

  const layers = drawing.layers.map((layer) => cropLayer(layer, { x: 0, y: 0 }));
  const part = { ...drawing, width: box.width, height: box.height, infinite: false, layers, path: undefined };
  const objects = allObjects(layers);
  const ids = new Set(objects.map(({ id }) => id));
  for (const holder of [part, ...allLayers(layers), ...objects])
    holder.properties = linkedWithin(holder.properties, ids);
  return part;
}

function linkedWithin(properties: Property[], ids: Set<number>): Property[] {
  return properties.map((property) => {
    if (Array.isArray(property.value)) return { ...property, value: linkedWithin(property.value, ids) };
    return property.type === "object" && !ids.has(property.value as number) ? { ...property, value: 0 } : property;
  });
}
