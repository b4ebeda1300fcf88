// A floor's rooms, doors and things as the object layers of a map. docs/exports.md lists them.
import { boxOf, fillBox } from "../core/boxes.ts";
import type { Box, Place, Size } from "../core/geometry.ts";
import type { Level, Properties, Span, Thing } from "../level/level.ts";
import { areaOf, boundsOf } from "../level/spans.ts";
import {
  allLayers,
  createObject,
  createObjectLayer,
  type Drawing,
  highestObjectId,
  type MapObject,
  type ObjectLayer,
  propertiesOf,
} from "./drawing.ts";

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

/** Lists are written as JSON text, which every release of Tiled and every engine keeps. */
export const flattened = (values: object) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, Array.isArray(value) ? JSON.stringify(value) : value]),
  );

/** Adds the object layers to the floor's drawing. `reserved` names further layers that the caller will add. */
export function addLevelObjects(drawing: Drawing, level: Level, index: number, reserved: string[]): void {
  const floor = level.floors[index]!;
  let lastId = highestObjectId(drawing.layers);
  function objectOf(name: string, type: string, box: Box, values: Properties, own: Properties = {}): MapObject {
    const { tileWidth, tileHeight } = drawing;
    const pixels = {
      x: box.x * tileWidth,
      y: box.y * tileHeight,
      width: box.width * tileWidth,
      height: box.height * tileHeight,
    };
    const ours = propertiesOf(values);
    const theirs = propertiesOf(own).filter((property) => ours.every((other) => other.name !== property.name));
    return {
      ...createObject(++lastId, "rectangle", pixels),
      name,
      class: type,
      properties: [...propertiesOf(flattened(values)), ...theirs],
    };
  }
  const cell: Size = { width: 1, height: 1 };
  const placed = (name: string, type: string, place: Place | null, values: Properties = {}) =>
    place?.floor === index ? [objectOf(name, type, { ...place, ...cell }, values)] : [];
  const thingOf = ({ id, type, x, y, width, height, properties, ...rest }: Thing) =>
    objectOf(id, type, { x, y, width, height }, rest, properties);

  const objectsByLayer: Record<LevelLayer, MapObject[]> = {
    rooms: floor.rooms
      .filter(({ spans }) => spans.length)
      .map(({ id, spans, properties, ...rest }) => {
        const [box, shape] = shapeOf(spans);
        return objectOf(id, "room", box, { ...rest, ...shape }, properties);
      })
      .concat(floor.decorative?.length ? [objectOf("decorative", "decorative", ...shapeOf(floor.decorative))] : []),
    structures: floor.structures.map(({ id, x, y, width, height, entrance, ...rest }) =>
      objectOf(
        id,
        "structure",
        { x, y, width, height },
        { ...rest, entranceRecipe: entrance?.recipe, entranceSeed: entrance?.seed },
      ),
    ),
    doors: floor.doors.map(({ id, cells, key }) => {
      const [box, shape] = shapeOf(cells.map(([x, y]): Span => [y, x, x]).sort((a, b) => a[0] - b[0] || a[1] - b[1]));
      return objectOf(id, "door", box, { key: key ?? "", ...shape });
    }),
    things: floor.things.filter(({ type }) => type !== "key").map(thingOf),
    keys: floor.things.filter(({ type }) => type === "key").map(thingOf),
    links: level.links.flatMap(({ from, to }, number) =>
      [
        [from, to],
        [to, from],
      ].flatMap(([here, there]) =>
        placed(`link-${number + 1}`, "link", here!, { toFloor: there!.floor, toX: there!.x, toY: there!.y }),
      ),
    ),
    start: placed("start", "start", level.start, { facing: level.start?.facing }),
    goal: placed("goal", "goal", level.goal),
  };

  // Engines find a layer by its name, so a drawn one must not answer to ours.
  for (const layer of allLayers(drawing.layers)) {
    const name = layer.name.trim().toLowerCase();
    if (reserved.includes(name)) layer.name += "_drawn";
    else if (Object.hasOwn(COLOR_BY_LAYER, name)) layer.name += layer.kind === "tiles" ? "_art" : "_drawn";
  }
  const layerOf = ([name, color]: [string, string]): ObjectLayer => ({
    ...createObjectLayer(name, objectsByLayer[name as LevelLayer]),
    extra: { color },
  });
  drawing.layers.push(...Object.entries(COLOR_BY_LAYER).map(layerOf));
}
