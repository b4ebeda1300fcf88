// Entities as objects, and fields as properties.
import { createObject, type MapObject, type Property, propertiesOf } from "../../drawing/drawing.ts";
import type { Source } from "../../drawing/source.ts";
import {
  type FieldJson,
  type LayerJson,
  type LevelJson,
  pointSchema,
  referenceSchema,
  tileRectSchema,
} from "./schema.ts";

const TYPE_BY_FIELD = new Map([
  ["Int", "int"],
  ["Float", "float"],
  ["Bool", "bool"],
  ["Color", "color"],
]);

/** `project` is where file paths start from. */
export function entityReader(level: LevelJson, project: Source, nextId: () => number) {
  const entities = level.layerInstances.flatMap((layer) => layer.entityInstances);
  const idByEntity = new Map(entities.map((entity) => [entity, nextId()]));
  const idByIid = new Map(entities.map((entity) => [entity.iid, idByEntity.get(entity)!]));

  /** With `addPoint`, a point becomes an object of its own, so that it turns and moves with the rest. */
  function readFields(fields: FieldJson[], source: Source, addPoint?: (cx: number, cy: number) => number): Property[] {
    function read(name: string, type: string, value: unknown, at: Source): Property[] {
      if (value === null || value === undefined) return [];
      const item = /^Array<(.*)>$/.exec(type)?.[1];
      if (item && Array.isArray(value))
        return [{ name, type: "list", value: value.flatMap((each) => read("", item, each, at)) }];
      if (type === "Tile")
        return [{ name, type: "class", customType: type, value: propertiesOf(at.parse(tileRectSchema, value)) }];
      if (type === "Point") {
        const { cx, cy } = at.parse(pointSchema, value);
        return [
          addPoint
            ? { name, type: "object", value: addPoint(cx, cy) }
            : { name, type: "class", customType: type, value: propertiesOf({ cx, cy }) },
        ];
      }
      if (type === "EntityRef") {
        const { entityIid } = at.parse(referenceSchema, value);
        const id = idByIid.get(entityIid);
        return [id ? { name, type: "object", value: id } : { name, type: "string", value: entityIid }];
      }
      if (typeof value === "object") at.refuse(`field "${name}" is not a ${type}`);
      if (type === "FilePath") return [{ name, type: "file", value: project.resolve(String(value)) }];
      const customType = /^(?:Local|Extern)Enum\.(.+)/.exec(type)?.[1];
      return [
        { name, type: TYPE_BY_FIELD.get(type) ?? "string", ...(customType && { customType }), value: value as string },
      ];
    }
    return fields.flatMap((field, index) =>
      read(field.__identifier, field.__type, field.__value, source.at("fieldInstances", index, "__value")),
    );
  }

  function objectsOf({ entityInstances, __gridSize: grid }: LayerJson, source: Source): MapObject[] {
    const points: MapObject[] = [];
    const addPoint = (cx: number, cy: number) => {
      points.push(createObject(nextId(), "point", { x: (cx + 0.5) * grid, y: (cy + 0.5) * grid, width: 0, height: 0 }));
      return points.at(-1)!.id;
    };
    const objects = entityInstances.map((entity, index) => {
      const { px, __pivot: pivot, __tags: tags, width = grid, height = grid } = entity;
      const box = { x: px[0] - pivot[0] * width, y: px[1] - pivot[1] * height, width, height };
      const properties = readFields(entity.fieldInstances, source.at("entityInstances", index), addPoint);
      if (tags.length && properties.every(({ name }) => name !== "tags"))
        properties.push({ name: "tags", type: "string", value: tags.join() });
      const name =
        properties.find((property) => property.name.toLowerCase() === "name" && property.type === "string")?.value ??
        "";
      return {
        ...createObject(idByEntity.get(entity)!, "rectangle", box),
        name: String(name),
        class: entity.__identifier,
        properties,
      };
    });
    return [...objects, ...points];
  }

  return { readFields, objectsOf };
}
