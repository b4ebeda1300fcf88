// The doors, things and marks of a floor as a project's own entities.
import type { EntityChoice, LdtkTheme } from "../../../content/ldtk-theme.ts";
import { own } from "../../../content/stand-ins.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { InputError } from "../../../core/input-error.ts";
import { foldName } from "../../../core/suggest.ts";
import { type Drawing, valuesOf } from "../../../drawing/drawing.ts";
import { addLevelObjects } from "../../../drawing/level-objects.ts";
import { isPlainDoor } from "../../../level/gate-kinds.ts";
import type { Level } from "../../../level/level.ts";
import type { Definitions, EntityDef, FieldDef } from "../definitions.ts";
import { fieldInstance, fitField, itemTypeOf } from "../field-values.ts";
import type { EntityInstance } from "./contents.ts";
import { choiceFor, entityLayerOf, PROPERTY_NAMES, type Subject, subjectsOf } from "./entity-choice.ts";
import type { ObjectRecord } from "./record.ts";

export interface EntityContext {
  theme: LdtkTheme;
  definitions: Definitions;
  /** Pixels to a cell. */
  cell: number;
  /** Where the level lies in its world, unless the world has no places. */
  corner?: Point;
  iidOf(label: string): string;
  levelIid: string;
  worldIid: string;
}

interface Entry {
  record: ObjectRecord;
  subject: Subject;
  choice?: EntityChoice;
  entity?: EntityDef;
}

const OPTIONAL_LAYERS = ["rooms", "structures", "links"];

function entriesOf(level: Level, index: number, { theme, definitions }: EntityContext): Entry[] {
  const size = { width: 0, height: 0, tileWidth: 1, tileHeight: 1 };
  const drawing: Drawing = {
    ...size,
    orientation: "orthogonal",
    infinite: false,
    tilesets: [],
    layers: [],
    properties: [],
  };
  addLevelObjects(drawing, level, index, []);
  const subjects = subjectsOf(level, index);
  return drawing.layers.flatMap((layer) =>
    (layer.kind === "objects" ? layer.objects : []).map(({ name: id, class: type, x, y, width, height, ...object }) => {
      const properties = valuesOf(object.properties);
      const record = { layer: layer.name, id, class: type, x, y, width, height, properties, instances: [] };
      const subject = subjects.get(id) ?? { names: [type], values: { id, type, ...properties } };
      const choice = choiceFor(subject, theme, definitions);
      return { record, subject, choice, entity: definitions.entities.find(({ uid }) => uid === choice?.entity) };
    }),
  );
}

/** An entity that cannot be resized keeps its size, so a wide door is one of them in each of its cells. */
function boxesOf({ record, subject, entity }: Entry, cell: number): Box[] {
  const { resizableX, resizableY, pivotX, pivotY } = entity!;
  const stretches = (record.width === 1 || resizableX) && (record.height === 1 || resizableY);
  const parts =
    subject.door && !stretches ? subject.door.cells.map(([x, y]) => ({ x, y, width: 1, height: 1 })) : [record];
  return parts.map((part) => {
    const width = resizableX ? part.width * cell : entity!.width;
    const height = resizableY ? part.height * cell : entity!.height;
    const x = Math.round((part.x + pivotX * part.width) * cell) - pivotX * width;
    return { x, y: Math.round((part.y + pivotY * part.height) * cell) - pivotY * height, width, height };
  });
}

/** The entities by the uid of their layer, the record of every object, and what has no entity. */
export function entitiesOf(level: Level, index: number, context: EntityContext) {
  const { theme, definitions, cell, corner, iidOf, levelIid, worldIid } = context;
  const entries = entriesOf(level, index, context);
  const placed = entries.filter(({ entity }) => entity);
  const entryById = new Map(placed.map((entry) => [entry.record.id, entry]));
  const iidAt = ({ record }: Entry, part: number) =>
    iidOf(`entity ${record.layer} ${record.id} ${record.x} ${record.y} ${part}`);

  function referencesTo(id: unknown) {
    const entry = entryById.get(String(id));
    if (!entry) return [];
    const layerIid = iidOf(`layer ${entityLayerOf(definitions, entry.entity!)!.uid}`);
    return boxesOf(entry, cell).map((_, part) => ({ entityIid: iidAt(entry, part), layerIid, levelIid, worldIid }));
  }

  /** A field takes what the theme gives it, or else the property of its own name if that fits. */
  function fill(
    field: FieldDef,
    { record, subject: { values, thing }, choice }: Entry,
  ): { property?: string; value?: unknown } {
    const written = own(choice!.fields, field.identifier);
    const isAsked = typeof written === "string" && written.startsWith("$");
    if (written !== undefined && !isAsked) return { value: written };
    const known = [...Object.keys(thing?.properties ?? {}), ...PROPERTY_NAMES];
    const property = isAsked ? written.slice(1) : known.find((name) => foldName(name) === foldName(field.identifier));
    if (property === undefined) return {};
    if (values[property] === undefined) return { property };
    const items = [values[property]].flat();
    const translated =
      itemTypeOf(field) === "EntityRef"
        ? items.flatMap(referencesTo)
        : items.map((item) => (typeof item === "string" ? (own(theme.names, item) ?? item) : item));
    const fitted = fitField(field, translated, definitions);
    if ("value" in fitted) return { property, value: fitted.value };
    if (!isAsked) return {};
    const advice = "the theme's ldtk.names can say what the project calls it";
    throw new InputError({
      file: theme.path,
      message: `the field ${field.identifier} cannot hold the ${property} of ${record.id}: ${fitted.misfit} (${advice})`,
    });
  }

  const byLayer = new Map<number, EntityInstance[]>();
  for (const entry of placed) {
    const { uid, identifier, pivotX, pivotY, tags, color, tileRect, fieldDefs } = entry.entity!;
    const layer = entityLayerOf(definitions, entry.entity!)!;
    const filled = fieldDefs.map((field) => fill(field, entry));
    const fieldInstances = fieldDefs.map((field, at) => fieldInstance(field, filled[at]!.value));
    const fields = fieldInstances.flatMap(({ __identifier, __value: value }, at) =>
      Object.keys(filled[at]!).length ? [[__identifier, { property: filled[at]!.property, value }] as const] : [],
    );
    if (!byLayer.has(layer.uid)) byLayer.set(layer.uid, []);
    entry.record.entity = identifier;
    for (const [part, box] of boxesOf(entry, cell).entries()) {
      const [iid, { width, height }] = [iidAt(entry, part), box];
      const [x, y] = [Math.round(box.x + pivotX * width), Math.round(box.y + pivotY * height)];
      const px = [x - layer.pxOffsetX, y - layer.pxOffsetY];
      entry.record.instances.push({ iid, box, fields: Object.fromEntries(fields) });
      byLayer.get(layer.uid)!.push({
        ...{
          __identifier: identifier,
          __grid: px.map((at) => Math.floor(at / layer.gridSize)),
          __pivot: [pivotX, pivotY],
        },
        ...{
          __tags: tags,
          __tile: tileRect ?? null,
          __smartColor: color,
          iid,
          width,
          height,
          defUid: uid,
          px,
          fieldInstances,
        },
        ...(corner && { __worldX: corner.x + x, __worldY: corner.y + y }),
      });
    }
  }
  return { byLayer, entries };
}

/** Whether a game can tell from a door's entity that it is a gate. */
function showsGate({ subject: { door }, choice, record }: Entry, theme: LdtkTheme): boolean {
  if (!door || !choice || isPlainDoor(door)) return false;
  const properties = Object.values(record.instances[0]!.fields).map(({ property }) => property);
  const stated = ["key", "switch", "opensFrom", "oneWay"] as const;
  return choice !== theme.things.door || stated.some((name) => door[name] && properties.includes(name));
}

/** Says what is only in the record. It refuses a level with a gate that nothing in the project would open. */
export function checkEntities(entries: Entry[], theme: LdtkTheme, recordPath: string): string[] {
  const lacking = entries.filter(({ entity, record }) => !entity && !OPTIONAL_LAYERS.includes(record.layer));
  const gates = entries.filter((entry) => showsGate(entry, theme));
  for (const { subject, record } of lacking.filter(
    (each) => each.subject.thing?.contents?.length || each.subject.thing?.switch,
  )) {
    const { contents, switch: flipped, type } = subject.thing!;
    const shut = gates.find(
      ({ subject: { door } }) => contents?.includes(door!.key ?? "") || (flipped && flipped === door!.switch),
    );
    if (!shut) continue;
    const message = `nothing in this project would open ${shut.record.id}, since ${record.id} has no entity; give "${type}" one under the theme's ldtk.things`;
    throw new InputError({ file: theme.path, message });
  }
  const countByName = new Map<string, number>();
  for (const { subject, record } of lacking) {
    const name = subject.door?.secret ? "door_secret" : record.class;
    countByName.set(name, (countByName.get(name) ?? 0) + 1);
  }
  const unstated = entries.filter(
    (entry) => entry.entity && entry.subject.door && !isPlainDoor(entry.subject.door) && !gates.includes(entry),
  );
  const counts = [...countByName].map(([name, count]) => `${name} (${count})`);
  return [
    ...(counts.length
      ? [`these have no entity under the theme's ldtk.things, so they are only in ${recordPath}: ${counts.join(", ")}`]
      : []),
    ...(unstated.length
      ? [
          `no field says what opens ${unstated.map(({ record }) => record.id).join(", ")}, so that is only in ${recordPath}`,
        ]
      : []),
  ];
}
