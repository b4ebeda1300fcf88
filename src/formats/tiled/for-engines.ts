// What the importers of Godot (YATI) and Unity (SuperTiled2Unity) must be told, so that only `collision` is solid.
// Left alone, both make a solid body of every shape. docs/engines.md gives the result.
import {
  allLayers,
  type Drawing,
  type Layer,
  type MapObject,
  type Property,
  propertiesOf,
  TILE_NUMBER,
  type TileLayer,
} from "../../drawing/drawing.ts";
import { ENGINE_MARKS } from "../../drawing/exported-schema.ts";
import { CELLS, COLLISION } from "../../drawing/level-objects.ts";
import { type Dialect, TILED } from "../../drawing/own-properties.ts";
import type { Engine } from "../../render/export.ts";

const [AREA, TRIGGER] = propertiesOf(ENGINE_MARKS) as [Property, Property];
const IGNORE = "unity:ignore";
/** A drawn object of one of these classes was drawn for YATI, and is what its designer meant it to be. */
const GODOT_CLASSES = /^(area|(static|character|rigid)body|navigation|occluder|line|path|polygon|instance)$/i;

/** A game's property with the name of one of our marks is read back as the game's. */
export const MARKED: Dialect = { ...TILED, fieldsOf: () => ENGINE_MARKS };

type Holder = { properties: Property[] };

const has = ({ properties }: Holder, name: string) => properties.some((each) => each.name === name);

/** What a designer has set stays. */
function mark(holder: Holder, property: Property): void {
  if (!has(holder, property.name)) holder.properties = [...holder.properties, property];
}

const markLayer = (layer: Layer, values: object) => {
  for (const property of propertiesOf(values)) mark(layer, property);
};

/** The layers of art that hold a tile with a collision shape, which `collision` has already accounted for. */
function artWithShapes({ tilesets, layers }: Drawing): TileLayer[] {
  const shaped = new Set(
    tilesets.flatMap(({ firstNumber, tiles }) =>
      tiles.flatMap(({ id, collision }) => (collision?.objects.length ? firstNumber + id : [])),
    ),
  );
  const least = [...shaped].reduce((low, number) => Math.min(low, number), Infinity);
  return allLayers(layers).filter((layer): layer is TileLayer => {
    if (layer.kind !== "tiles" || layer.name === CELLS || layer.name === COLLISION) return false;
    const { tiles } = layer;
    for (let cell = 0; cell < tiles.length; cell++) {
      const number = tiles[cell]! & TILE_NUMBER;
      if (number >= least && shaped.has(number)) return true;
    }
    return false;
  });
}

/**
 * Marks an export in place. Unity reads only TMX, and Godot complains of a name with a colon in it, so Unity's marks
 * are written only where they can serve. `ours` are the layers of the level's own objects.
 */
export function markForEngines(drawing: Drawing, ours: Set<Layer>, engines: Engine[]): void {
  const [withGodot, withUnity] = [engines.includes("godot"), engines.includes("unity")];
  for (const layer of artWithShapes(drawing)) {
    if (withGodot) markLayer(layer, { collision_enabled: false });
    if (!withUnity) continue;
    // A room that was cut from an export brings a layer that was nothing but colliders.
    const isOnlyColliders = ({ name, value }: Property) => name === IGNORE && value === "Visual";
    const mode = layer.properties.some(isOnlyColliders) ? "True" : "Collision";
    layer.properties = layer.properties.filter((property) => !isOnlyColliders(property));
    markLayer(layer, { [IGNORE]: mode });
  }
  for (const layer of allLayers(drawing.layers)) {
    if (layer.kind === "objects") {
      // Unity makes a trigger only of an object that asks to be one. Things are too many, so they get no collider.
      const areMarkers = withUnity && layer.name === "things";
      if (areMarkers) markLayer(layer, { [IGNORE]: "Collision" });
      const markObject = (object: MapObject) => {
        if (withGodot && (ours.has(layer) || !GODOT_CLASSES.test(object.class))) mark(object, AREA);
        if (withUnity && !areMarkers) mark(object, TRIGGER);
      };
      layer.objects.forEach(markObject);
      // The shapes of a tile object heed its layer alone.
      if (withUnity && layer.objects.some(({ tile }) => tile)) mark(layer, TRIGGER);
    } else if (layer.name === CELLS && withGodot) markLayer(layer, { no_import: true });
    else if (layer.name === COLLISION && withUnity) {
      // Unity leaves out a hidden layer, colliders and all.
      Object.assign(layer, { visible: true, opacity: 0 });
      markLayer(layer, { [IGNORE]: "Visual" });
    }
  }
}
