// A floor's rooms, doors and things as the object layers of a map. docs/exports.md lists them.
import { boxOf, fillBox } from "../core/boxes.ts";
import type { Box, Place, Size } from "../core/geometry.ts";
import { GATE_FIELDS } from "../level/gates.ts";
import type { Floor, Level, Properties, Span, Thing } from "../level/level.ts";
import { areaOf, boundsOf } from "../level/spans.ts";
import {
  allLayers,
  createObjectLayer,
  type Drawing,
  highestObjectId,
  type Layer,
  type MapObject,
  type ObjectLayer,
  type Property,
  propertiesOf,
} from "./drawing.ts";
import { roomSchema, thingSchema } from "./exported-schema.ts";
import { fold } from "./layer-roles.ts";
import { flattened, joinProperties, TILED } from "./own-properties.ts";

/** The layer that records each cell's terrain. */
export const CELLS = "cells";
export const COLLISION = "collision";
/** What the collision layer calls a cell that a solid thing covers. */
export const SOLID_THING = "thing";

/** 1 on each cell that a solid thing covers. */
export function solidThingCells(floor: Size & { things: Thing[] }): Uint8Array {
  const covered = new Uint8Array(floor.width * floor.height);
  const frame = boxOf(floor);
  for (const thing of floor.things) if (thing.solid) fillBox(covered, frame, thing, 1);
  return covered;
}

const COLOR_BY_LAYER = {
  rooms: "#7f8fa6",
  structures: "#9c88ff",
  doors: "#e1a95f",
  things: "#4cd1c4",
  keys: "#ffd93d",
  links: "#54a0ff",
  start: "#5be37d",
  goal: "#ff6b6b",
};
export type LevelLayer = keyof typeof COLOR_BY_LAYER;

/** A shape that is not a rectangle lists its rows as `[y, first x, last x]`, from its top left, so that it can be moved. */
function shapeOf(spans: Span[]): [Box, { spans?: Span[] }] {
  const box = boundsOf(spans);
  if (areaOf(spans) === box.width * box.height) return [box, {}];
  return [box, { spans: spans.map(([y, first, last]) => [y - box.y, first - box.x, last - box.x]) }];
}

/** What a map says of itself, and `aboutSchema` reads. */
export function aboutFloor(level: Level, floor: number, more: Properties = {}): Property[] {
  const { generator, ...source } = level.source;
  const { origin, isRegion } = level.floors[floor]!.outdoors ?? {};
  const about = { undercroft: generator, ...source, floor, floors: level.floors.length };
  const has = { hasStart: level.start !== null, hasGoal: level.goal !== null, losable: level.losable };
  return propertiesOf(flattened({ ...about, ...has, originX: origin?.x, originY: origin?.y, isRegion, ...more }));
}

/** Engines find a layer by its name, so a drawn one must not answer to ours. */
function renameDrawn(layers: Layer[], reserved: string[], nameOf: (name: string) => string): void {
  const taken = new Set(layers.map(({ name }) => name));
  for (const layer of layers) {
    const name = fold(nameOf(layer.name));
    const isObjects = Object.hasOwn(COLOR_BY_LAYER, name);
    if (!isObjects && !reserved.includes(name)) continue;
    const stem = layer.name + (isObjects && layer.kind === "tiles" ? "_art" : "_drawn");
    layer.name = stem;
    for (let copy = 2; taken.has(layer.name); copy++) layer.name = `${stem} ${copy}`;
    taken.add(layer.name);
  }
}

/** How many objects a floor is written as, but for the few that mark places. */
export const countObjects = ({ rooms, structures, doors, things }: Floor): number =>
  rooms.length + structures.length + doors.length + things.length;

const leadingTo = ({ floor, x, y }: Place) => ({ toFloor: floor, toX: x, toY: y });

const ROOM_NAMES = Object.keys(roomSchema.shape);
const THING_NAMES = Object.keys(thingSchema.shape);

/** Adds the object layers to the floor's drawing. `reserved` names further layers that the caller will add. */
export function addLevelObjects(
  drawing: Drawing,
  level: Level,
  index: number,
  reserved: string[],
  dialect = TILED,
): void {
  const floor = level.floors[index]!;
  let lastId = highestObjectId(drawing.layers);
  function objectOf(
    name: string,
    type: string,
    box: Box,
    values: Properties,
    own: Properties = {},
    names: string[] = [],
  ): MapObject {
    const { tileWidth, tileHeight } = drawing;
    return {
      id: ++lastId,
      name,
      class: type,
      shape: "rectangle",
      x: box.x * tileWidth,
      y: box.y * tileHeight,
      width: box.width * tileWidth,
      height: box.height * tileHeight,
      rotation: 0,
      visible: true,
      properties: joinProperties(values, own, names, dialect, dialect.fieldsOf(name, type)),
    };
  }
  const cell: Size = { width: 1, height: 1 };
  const placed = (name: string, type: string, place: Place | null, values: Properties = {}) =>
    place?.floor === index ? [objectOf(name, type, { ...place, ...cell }, values)] : [];
  const thingOf = ({ id, type, x, y, width, height, properties, ...rest }: Thing) =>
    objectOf(id, type, { x, y, width, height }, rest, properties, THING_NAMES);

  const nameByTown = new Map<string | undefined, string>(floor.towns?.map(({ id, name }) => [id, name]));
  const objectsByLayer: Record<LevelLayer, MapObject[]> = {
    rooms: floor.rooms
      .filter(({ spans }) => spans.length)
      .map(({ id, spans, properties, ...rest }) => {
        const [box, shape] = shapeOf(spans);
        return objectOf(id, "room", box, { ...rest, ...shape }, properties, ROOM_NAMES);
      })
      .concat(floor.decorative?.length ? [objectOf("decorative", "decorative", ...shapeOf(floor.decorative))] : []),
    structures: floor.structures.map(({ id, x, y, width, height, entrance, ...rest }) =>
      objectOf(
        id,
        "structure",
        { x, y, width, height },
        {
          ...rest,
          townName: nameByTown.get(rest.town),
          entranceRecipe: entrance?.recipe,
          entranceSeed: entrance?.seed,
          entranceNeeds: entrance?.needs?.join(", "),
          entranceHolds: entrance?.holds?.join(", "),
        },
      ),
    ),
    doors: floor.doors.map((door) => {
      const { id, cells, key } = door;
      const gate = Object.fromEntries(GATE_FIELDS.map((field) => [field, door[field]]));
      const [box, shape] = shapeOf(cells.map(([x, y]): Span => [y, x, x]).sort((a, b) => a[0] - b[0] || a[1] - b[1]));
      return objectOf(id, "door", box, { key: key ?? "", ...gate, ...shape });
    }),
    things: floor.things.filter(({ type }) => type !== "key").map(thingOf),
    keys: floor.things.filter(({ type }) => type === "key").map(thingOf),
    links: level.links.flatMap(({ from, to, oneWay }, number) => [
      ...placed(`link-${number + 1}`, "link", from, { ...leadingTo(to), oneWay }),
      ...placed(`link-${number + 1}`, "link", to, oneWay ? {} : leadingTo(from)),
    ]),
    start: placed("start", "start", level.start, { facing: level.start?.facing }),
    goal: placed("goal", "goal", level.goal),
  };

  renameDrawn(allLayers(drawing.layers), reserved, dialect.nameOf);
  const layerOf = ([name, color]: [string, string]): ObjectLayer => ({
    ...createObjectLayer(name, objectsByLayer[name as LevelLayer]),
    extra: { color },
  });
  drawing.layers.push(...Object.entries(COLOR_BY_LAYER).map(layerOf));
}
