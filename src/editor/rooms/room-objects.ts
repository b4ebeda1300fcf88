// Adds, changes and removes the objects of a room's drawing. Each step gives the room as it then is.
import type { Box } from "../../core/geometry.ts";
import { foldName } from "../../core/suggest.ts";
import {
  allObjects,
  createObject,
  createObjectLayer,
  type Drawing,
  footprintOf,
  highestObjectId,
  type Layer,
  type MapObject,
  type Property,
  propertiesOf,
} from "../../drawing/drawing.ts";
import type { Marker } from "../../level/sketch.ts";
import type { Room } from "./room.ts";
import { surveyRoom } from "./room-survey.ts";

const OWN_LAYER = "markers";

function withDrawing(room: Room, drawing: Drawing): Room {
  const map = room.map!;
  return surveyRoom({ ...room, map: { ...map, drawing, sketch: room.draft.sketchOf(drawing, map.path) } });
}

/** `change` gives the object itself to leave it, another to replace it, or nothing to remove it. */
export function withObjects(room: Room, change: (object: MapObject, marker: Marker) => MapObject | undefined): Room {
  if (!room.map) return room;
  const { drawing, sketch } = room.map;
  // A sketch has a marker for each object, in the same order.
  const changed = new Map(
    allObjects(drawing.layers).map((each, index) => [each, change(each, sketch.markers[index]!)]),
  );
  if ([...changed].every(([before, after]) => before === after)) return room;
  return withDrawing(room, { ...drawing, layers: withObjectsAs(drawing.layers, (object) => changed.get(object)) });
}

export function withObjectsAs(layers: Layer[], change: (object: MapObject) => MapObject | undefined): Layer[] {
  return layers.map((layer) => {
    if (layer.kind === "group") return { ...layer, layers: withObjectsAs(layer.layers, change) };
    return layer.kind === "objects"
      ? { ...layer, objects: layer.objects.flatMap((each) => change(each) ?? []) }
      : layer;
  });
}

/** Properties are matched in any letter case, and `undefined` takes one away. */
export function propertiesAfter(properties: Property[], changes: object): Property[] {
  const names = Object.keys(changes).map(foldName);
  return [...properties.filter(({ name }) => !names.includes(foldName(name))), ...propertiesOf(changes)];
}

/** A rectangle over these cells of a drawing, with an id that the map has never used. */
export function objectOver(drawing: Drawing, cells: Box, type: string): MapObject {
  const { tileWidth, tileHeight } = drawing;
  const corner = footprintOf(drawing);
  const [x, y] = [(corner.x + cells.x) * tileWidth, (corner.y + cells.y) * tileHeight];
  const id = Math.max(highestObjectId(drawing.layers) + 1, Number(drawing.extra?.nextobjectid) || 1);
  const box = { x, y, width: cells.width * tileWidth, height: cells.height * tileHeight };
  return { ...createObject(id, "rectangle", box), class: type };
}

/** It goes in a layer of our own, since another's name or offset could change what it means. */
export function withObject(room: Room, object: MapObject): Room {
  const { drawing } = room.map!;
  const own = drawing.layers.find(({ kind, name, offset }) => kind === "objects" && name === OWN_LAYER && !offset);
  const layers = own
    ? drawing.layers.map((layer) =>
        layer === own && layer.kind === "objects" ? { ...layer, objects: [...layer.objects, object] } : layer,
      )
    : [...drawing.layers, createObjectLayer(OWN_LAYER, [object])];
  return withDrawing(room, { ...drawing, layers });
}
