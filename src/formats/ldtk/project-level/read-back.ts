// A level that we added to a project, as it stands now, in the form of a map that we exported.
import { own } from "../../../content/stand-ins.ts";
import { boxOf, fillBox } from "../../../core/boxes.ts";
import type { Box } from "../../../core/geometry.ts";
import { MAX_SIDE } from "../../../core/limits.ts";
import { addSwatches } from "../../../drawing/add-tileset.ts";
import {
  createObject,
  createObjectLayer,
  createTileLayer,
  type Drawing,
  INT_GRID,
  propertiesOf,
} from "../../../drawing/drawing.ts";
import { itemList, SCHEMA_BY_LAYER } from "../../../drawing/exported-schema.ts";
import { CELLS, COLLISION, SOLID_THING } from "../../../drawing/level-objects.ts";
import { flattened } from "../../../drawing/own-properties.ts";
import type { Source } from "../../../drawing/source.ts";
import { gridLayerOf } from "../cell-grids.ts";
import type { LevelJson } from "../schema.ts";
import type { FloorRecord, LevelRecord, ObjectRecord } from "./record.ts";

const WALL = "wall";
/** These do not change what a thing is. */
const DERIVED = ["id", "type", "opens"];

interface Entity {
  iid: string;
  identifier: string;
  box: Box;
  fields: Record<string, unknown>;
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

function entitiesIn({ layerInstances }: LevelJson): Entity[] {
  return layerInstances.flatMap(
    ({ entityInstances, __gridSize: grid, __pxTotalOffsetX: left, __pxTotalOffsetY: top }) =>
      entityInstances.map(
        ({ iid = "", __identifier, __pivot: pivot, px, width = grid, height = grid, fieldInstances }) => ({
          iid,
          identifier: __identifier,
          box: { x: left + px[0] - pivot[0] * width, y: top + px[1] - pivot[1] * height, width, height },
          fields: Object.fromEntries(fieldInstances.map((field) => [field.__identifier, field.__value])),
        }),
      ),
  );
}

/** The object, moved as its entity has been, and with the properties of the fields that have been changed. */
function asEdited(object: ObjectRecord, entity: Entity, { cell, names }: LevelRecord): ObjectRecord {
  const { box, fields } = object.instances[0]!;
  const change = (part: keyof Box) => object[part] + Math.round((entity.box[part] - box[part]) / cell);
  const ours = (value: unknown) => Object.keys(names).find((name) => names[name] === value) ?? value;
  const itemsIn = (value: unknown) => [value ?? []].flat().map(ours);
  const properties = { ...object.properties };
  for (const [identifier, { property, value }] of Object.entries(fields)) {
    const now = entity.fields[identifier];
    if (!property || DERIVED.includes(property) || now === undefined || isSame(now, value)) continue;
    if (property === "key" && object.layer !== "doors") {
      const others = itemList.parse(properties.contents ?? []).filter((item) => !itemsIn(value).includes(item));
      properties.contents = [...others, ...itemsIn(now)];
    } else properties[property] = property === "contents" ? itemsIn(now) : ours(now);
  }
  const [width, height] = [Math.max(1, change("width")), Math.max(1, change("height"))];
  return { ...object, x: change("x"), y: change("y"), width, height, properties: flattened(properties) };
}

function objectsOf(level: LevelJson, floor: FloorRecord, record: LevelRecord): ObjectRecord[] {
  const entityByIid = new Map(entitiesIn(level).map((entity) => [entity.iid, entity]));
  const kept = floor.objects.flatMap((object) => {
    const entities = object.instances.map(({ iid }) => entityByIid.get(iid));
    for (const { iid } of object.instances) entityByIid.delete(iid);
    // A wide door with one leaf gone stops nobody.
    if (entities.includes(undefined)) return [];
    return entities[0] ? asEdited(object, entities[0], record) : object;
  });
  // An entity that a person has added is taken for a copy of the generated one whose fields are most like its own.
  const models = record.floors.flatMap(({ objects }) => objects);
  const added = [...entityByIid.values()].flatMap((entity) => {
    const unlikeness = ({ instances, properties }: ObjectRecord) =>
      Object.entries(instances[0]!.fields).filter(([name, { value }]) => !isSame(own(entity.fields, name), value))
        .length + (properties.key ? 0.5 : 0);
    const [model] = models
      .filter((each) => each.entity === entity.identifier)
      .sort((a, b) => unlikeness(a) - unlikeness(b));
    return model ? { ...asEdited(model, entity, record), id: "" } : [];
  });
  return [...kept, ...added];
}

/** For each cell, the name of what blocks it, or "". Values that were never written are taken for wall. */
function blockersOf(
  level: LevelJson,
  floor: FloorRecord,
  record: LevelRecord,
  drawing: Drawing,
  source: Source,
): string[] {
  const grids = record.layers.map((uid) => {
    const layer = level.layerInstances.find(({ layerDefUid }) => layerDefUid === uid);
    if (layer?.intGridCsv)
      return { values: layer.intGridCsv, width: layer.__cWid, split: record.cell / layer.__gridSize };
    return source.refuse("an IntGrid that this level was written to has been removed; it is needed to read the level");
  });
  const exceptions = new Map(floor.blockerByCell.map(({ x, y, values, blocker }) => [`${x} ${y} ${values}`, blocker]));
  const blockers: string[] = [];
  for (let y = 0; y < drawing.height; y++) {
    for (let x = 0; x < drawing.width; x++) {
      const values = grids
        .map(({ values, width, split }) => values[Math.floor(y * split) * width + Math.floor(x * split)] ?? 0)
        .join(" ");
      blockers.push(
        (exceptions.size ? exceptions.get(`${x} ${y} ${values}`) : undefined) ?? floor.blockerByValues[values] ?? WALL,
      );
    }
  }
  return blockers;
}

export function asExportedFloor(level: LevelJson, source: Source, record: LevelRecord, index: number): Drawing {
  const floor = record.floors[index]!;
  const [width, height] = [Math.ceil(level.pxWid / record.cell), Math.ceil(level.pxHei / record.cell)];
  if (width > MAX_SIDE || height > MAX_SIDE)
    source.refuse(`this level is ${width}x${height} cells; the limit is ${MAX_SIDE} each way`);
  const drawing: Drawing = {
    ...{ orientation: "orthogonal", width, height, tileWidth: 1, tileHeight: 1, infinite: false },
    ...{ tilesets: [], layers: [], properties: propertiesOf(floor.about), path: source.file },
  };
  const objects = objectsOf(level, floor, record);
  const blockers = blockersOf(level, floor, record, drawing, source);
  const classes = [...new Set(["", SOLID_THING, ...blockers])];
  const swatches = classes.map((name) => ({ class: name || undefined, color: 0, properties: [] }));
  const first = addSwatches(drawing, COLLISION, { width: 1, height: 1 }, swatches);
  const covered = new Uint8Array(blockers.length);
  for (const object of objects) if (object.properties.solid === true) fillBox(covered, boxOf(drawing), object, 1);
  const layerOf = (name: string, tileAt: (blocker: string, cell: number) => number) => ({
    ...createTileLayer(name, drawing),
    tiles: Uint32Array.from(blockers, tileAt),
  });
  const grounds = new Uint8Array(blockers.length);
  for (const [index, spans] of Object.values(floor.ground).entries())
    for (const [y, x, last] of spans)
      fillBox(grounds, boxOf(drawing), { x, y, width: last - x + 1, height: 1 }, index + 1);
  let lastId = 0;
  drawing.layers = [
    // The rules paint from the values, so the art always agrees with them.
    layerOf("ground", () => first),
    layerOf("walls", (blocker) => (blocker === WALL ? first : 0)),
    {
      ...layerOf(COLLISION, (blocker, cell) =>
        blocker || covered[cell] ? first + classes.indexOf(blocker || SOLID_THING) : 0,
      ),
      class: INT_GRID,
    },
    gridLayerOf(drawing, CELLS, Object.keys(floor.ground), (cell) => grounds[cell]!),
    ...[...SCHEMA_BY_LAYER.keys()].map((name) =>
      createObjectLayer(
        name,
        objects
          .filter(({ layer }) => layer === name)
          .map((object) => ({
            ...createObject(++lastId, "rectangle", object),
            name: object.id,
            class: object.class,
            properties: propertiesOf(object.properties),
          })),
      ),
    ),
  ];
  return drawing;
}
