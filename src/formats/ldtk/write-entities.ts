// Objects as entities, with one definition for each class.
import {
  allLayers,
  type Drawing,
  type MapObject,
  type Property,
  propertiesOf,
  tileFinder,
} from "../../drawing/drawing.ts";
import { outlineOf } from "../../drawing/object-geometry.ts";
import { ENTITY } from "./defaults.ts";
import { type Ids, identifiers } from "./names.ts";
import { fieldsFor, type Links } from "./write-fields.ts";

/** `nameField` is the field that takes an object's name. */
export function entityWriter(drawings: Drawing[], grid: number, ids: Ids, nameField: string) {
  const identifierOf = identifiers("Object");
  const entityByObject = new Map<MapObject, { kind: string; properties: Property[]; box: number[] }>();
  const groupByKind = new Map<string, { color: string; instances: Property[][] }>();
  for (const drawing of drawings) {
    const findTile = tileFinder(drawing.tilesets);
    for (const layer of allLayers(drawing.layers)) {
      for (const object of layer.kind === "objects" ? layer.objects : []) {
        const found = findTile(object.tile ?? 0);
        const className = object.class || found?.tile?.class || "";
        const kind = identifierOf(className);
        const outline = outlineOf(object, found?.tileset);
        const [xs, ys] = [outline.map(({ x }) => Math.round(x)), outline.map(({ y }) => Math.round(y))].map((values) =>
          values.sort((a, b) => a - b),
        ) as [number[], number[]];
        const box = [xs[0]!, ys[0]!, Math.max(1, xs.at(-1)! - xs[0]!), Math.max(1, ys.at(-1)! - ys[0]!)];
        // An entity is only a box, so the rest of an object goes in fields.
        const rest = propertiesOf({
          [nameField]: object.name || undefined,
          class: className && className !== kind ? className : undefined,
          shape: object.shape === "rectangle" || object.shape === "tile" ? undefined : object.shape,
          rotation: object.rotation || undefined,
          points: object.points && outline.map(({ x, y }) => [x - box[0]!, y - box[1]!]),
          text: (object.extra?.text as { text?: string } | undefined)?.text,
        });
        const properties = [
          ...rest.filter(({ name }) => object.properties.every((own) => own.name !== name)),
          ...object.properties,
        ];
        entityByObject.set(object, { kind, properties, box });
        const color = /[0-9a-f]{6}$/i.exec(String(layer.extra?.color))?.[0] ?? "94d9b3";
        if (!groupByKind.has(kind)) groupByKind.set(kind, { color: `#${color}`, instances: [] });
        groupByKind.get(kind)!.instances.push(properties);
      }
    }
  }
  const definitionByKind = new Map(
    [...groupByKind].map(([kind, { color, instances }]) => [
      kind,
      { color, uid: ids.nextUid(), fields: fieldsFor(instances, ids) },
    ]),
  );
  return {
    definitions: [...definitionByKind].map(([identifier, { color, uid, fields }]) => ({
      identifier,
      uid,
      color,
      width: grid,
      height: grid,
      fieldDefs: fields.definitions,
      ...ENTITY,
    })),

    instanceOf(object: MapObject, links: Links, levelX: number) {
      const { kind, properties, box } = entityByObject.get(object)!;
      const { color, uid, fields } = definitionByKind.get(kind)!;
      const [x, y, width, height] = box as [number, number, number, number];
      return {
        __identifier: kind,
        __grid: [Math.floor(x / grid), Math.floor(y / grid)],
        __pivot: [0, 0],
        __tags: [],
        __tile: null,
        __smartColor: color,
        __worldX: levelX + x,
        __worldY: y,
        iid: links.referenceTo(object.id)!.entityIid,
        width,
        height,
        defUid: uid,
        px: [x, y],
        fieldInstances: fields.instancesOf(properties, links),
      };
    },
  };
}
