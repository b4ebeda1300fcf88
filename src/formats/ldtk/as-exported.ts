// The objects of a level as LDtk's entities, and back.
import { allLayers, type Drawing, valuesOf } from "../../drawing/drawing.ts";
import { SCHEMA_BY_LAYER } from "../../drawing/exported-schema.ts";
import { fold } from "../../drawing/layer-roles.ts";
import { type Dialect, joinProperties, splitProperties, TILED } from "../../drawing/own-properties.ts";
import { identifierFor } from "./names.ts";

export const ID_FIELD = "id";

/** A field is shared by every entity of a kind, and changes its type and name to suit them all, so none is trusted. */
export const LDTK: Dialect = {
  nameOf: (name) => identifierFor(name, "field"),
  keeps: () => false,
  fieldsOf: (id, type) => ({ [ID_FIELD]: id, class: type }),
};

/** Gives the entities of our layers, in place, the names, classes and properties that they would have in Tiled. */
export function asExported(drawing: Drawing): Drawing {
  for (const layer of allLayers(drawing.layers)) {
    const shape = SCHEMA_BY_LAYER.get(fold(layer.name))?.shape;
    if (layer.kind !== "objects" || !shape) continue;
    // A point field is read as an object of its own.
    layer.objects = layer.objects.filter((object) => object.shape !== "point");
    for (const object of layer.objects) {
      const { ours, copied } = splitProperties(valuesOf(object.properties));
      object.name = String(ours[ID_FIELD] ?? "");
      object.class = String(ours.class || object.class);
      // LDtk writes false for a flag that an entity does not have. Every key says whether it is on a body.
      const isStated = (name: string) => ours[name] !== false || (name === "body" && object.class === "key");
      const values = Object.entries(ours).filter(([name]) => Object.hasOwn(shape, name) && isStated(name));
      object.properties = joinProperties(Object.fromEntries(values), copied, Object.keys(shape), TILED);
    }
  }
  return drawing;
}
