// One floor of an exported map, as it stands after a person's edits.
import type { z } from "zod";
import type { Box, Point, Size } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { allLayers, type Drawing, type Layer, type TileLayer, tileFinder, valuesOf } from "../../drawing/drawing.ts";
import { COLLISION, type LevelLayer, solidThingCells } from "../../drawing/level-objects.ts";
import { cellsUnder, outlineOf } from "../../drawing/object-geometry.ts";
import { orientDrawing } from "../../drawing/stamp-orient.ts";
import { DOOR, FLOOR } from "../../level/cells.ts";
import { createFloor, type Floor, type Properties, type Span, type Thing } from "../../level/level.ts";
import { roomNumberByCell, spansOfCells } from "../../level/spans.ts";
import { doorSchema, roomSchema, shapeSchema, startSchema, structureSchema, thingSchema } from "./exported-schema.ts";
import { CELLS, editedCells } from "./level-cells.ts";

/** An object, snapped to cells. */
interface Item extends Box {
  name: string;
  type: string;
  /** Its name, unless it has none or is a copy. */
  id: string;
  /** Its properties as the schema reads them, and those that the schema does not know. */
  read<Schema extends z.ZodObject>(schema: Schema): [z.output<Schema>, { properties?: Properties }];
}

/** Without one of these, a map could pass for playable only because something had gone missing. */
const NEEDED = [COLLISION, "doors", "keys", "things"];

export function readFloor(map: Drawing, takenIds: Set<string>) {
  const drawing = map.infinite ? orientDrawing(map, { turn: 0, mirror: false }) : map;
  const ours = new Set<Layer>();
  function layersNamed<Kind extends Layer["kind"]>(name: string, kind: Kind) {
    const found = allLayers(drawing.layers).filter(
      (layer) => layer.kind === kind && layer.name.trim().toLowerCase() === name,
    );
    if (!found.length && NEEDED.includes(name))
      throw new InputError({
        file: drawing.path,
        message: `the layer "${name}" has been removed or renamed; it is needed to read the level`,
      });
    for (const layer of found) ours.add(layer);
    return found as Extract<Layer, { kind: Kind }>[];
  }
  const itemsOf = (name: LevelLayer) =>
    layersNamed(name, "objects").flatMap((layer) => itemsIn(layer, drawing, takenIds));
  const [rooms, structures, doors, links, starts, goals] = (
    ["rooms", "structures", "doors", "links", "start", "goal"] as const
  ).map(itemsOf) as [Item[], Item[], Item[], Item[], Item[], Item[]];
  const things = [...itemsOf("things").map(thingOf("prop")), ...itemsOf("keys").map(thingOf("key"))];
  const [record, collision] = [CELLS, COLLISION].map((name) => layersNamed(name, "tiles")[0]) as [
    TileLayer | undefined,
    TileLayer,
  ];
  for (const copy of layersNamed(COLLISION, "tiles").slice(1)) ours.delete(copy);

  const artOf = (layers: Layer[]): Layer[] =>
    layers
      .filter((layer) => !ours.has(layer))
      .map((layer) => (layer.kind === "group" ? { ...layer, layers: artOf(layer.layers) } : layer));
  const covered = solidThingCells({ ...drawing, things });
  const { legend, cells, walled } = editedCells(drawing, artOf(drawing.layers), { record, collision }, covered);
  const floor = createFloor(drawing, legend, cells);
  addRooms(floor, rooms, walled);
  addDoors(floor, doors, walled);
  addThings(floor, things);
  floor.structures = structures.map((item) => {
    const [{ entranceRecipe: recipe, entranceSeed: seed, ...rest }] = item.read(structureSchema);
    return { id: item.id, ...boxOf(item), ...rest, ...(recipe && { entrance: { recipe, seed } }) };
  });
  const pointOf = ({ x, y }: Item): Point => ({ x, y });
  return {
    floor,
    starts: starts.map((item) => ({ ...pointOf(item), ...item.read(startSchema)[0] })),
    goals: goals.map(pointOf),
    links: links.map((item) => ({ name: item.name, at: pointOf(item) })),
  };
}

const boxOf = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });

function itemsIn(layer: Extract<Layer, { kind: "objects" }>, drawing: Drawing, takenIds: Set<string>): Item[] {
  const findTile = tileFinder(drawing.tilesets);
  const { x: left, y: top } = layer.offset ?? { x: 0, y: 0 };
  return layer.objects.map((object) => {
    const found = findTile(object.tile ?? 0);
    const outline = outlineOf(object, found?.tileset);
    const box = cellsUnder(
      outline.map(({ x, y }) => ({ x: (x + left) / drawing.tileWidth, y: (y + top) / drawing.tileHeight })),
    );
    const name = object.name.trim();
    let id = name;
    while (!id || takenIds.has(id)) id = `${id || layer.name}#${object.id}`;
    takenIds.add(id);
    const values = valuesOf(object.properties);
    const read: Item["read"] = (schema) => {
      const parsed = schema.safeParse(values);
      const issue = parsed.error?.issues[0];
      if (issue)
        throw new InputError({
          file: drawing.path,
          message: `layer "${layer.name}", object ${object.id} (${id}): ${String(issue.path[0])}: ${issue.message}`,
        });
      const own = Object.entries(values).filter(([key]) => !Object.hasOwn(schema.shape, key) && key !== "spans");
      return [parsed.data!, own.length ? { properties: Object.fromEntries(own) } : {}];
    };
    return { ...box, name, id, type: object.class || found?.tile?.class || "", read };
  });
}

/** The cells of a room or a door that lie on the floor and have not been walled up, in order. */
function cellsOf(item: Item, { width, height }: Size, walled: Uint8Array): number[] {
  const cells = new Set<number>();
  const addRow = (y: number, first: number, last: number) => {
    if (y < 0 || y >= height) return;
    for (let x = Math.max(0, first); x <= Math.min(width - 1, last); x++)
      if (!walled[y * width + x]) cells.add(y * width + x);
  };
  const spans: Span[] | undefined = item.read(shapeSchema)[0].spans;
  if (spans) for (const [y, first, last] of spans) addRow(item.y + y, item.x + first, item.x + last);
  else
    for (let y = Math.max(0, item.y); y < Math.min(height, item.y + item.height); y++)
      addRow(y, item.x, item.x + item.width - 1);
  return [...cells].sort((a, b) => a - b);
}

function addRooms(floor: Floor, items: Item[], walled: Uint8Array): void {
  for (const item of items) {
    const spans = spansOfCells(cellsOf(item, floor, walled), floor.width);
    const [values, own] = item.read(roomSchema);
    if (item.type === "decorative")
      floor.decorative = [...(floor.decorative ?? []), ...spans].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    else if (spans.length) floor.rooms.push({ id: item.id, ...values, spans, ...own });
  }
}

/** A door that was walled up is gone. */
function addDoors(floor: Floor, items: Item[], walled: Uint8Array): void {
  const { cells, width } = floor;
  for (const item of items) {
    const own = cellsOf(item, floor, walled);
    for (const cell of own) if (cells[cell] === FLOOR) cells[cell] = DOOR;
    if (own.length)
      floor.doors.push({
        id: item.id,
        cells: own.map((cell) => [cell % width, Math.floor(cell / width)]),
        ...item.read(doorSchema)[0],
      });
  }
}

const thingOf =
  (usualType: string) =>
  (item: Item): Thing => {
    const [values, own] = item.read(thingSchema);
    return { id: item.id, type: item.type || usualType, ...boxOf(item), ...values, ...own };
  };

/** A thing belongs to the room that it now stands in. */
function addThings(floor: Floor, things: Thing[]): void {
  const roomNumbers = roomNumberByCell(floor);
  floor.things = things.map((thing) => {
    const roomNumber = thing.x >= 0 && thing.x < floor.width ? roomNumbers[thing.y * floor.width + thing.x] : 0;
    return { ...thing, room: floor.rooms[(roomNumber ?? 0) - 1]?.id ?? thing.room };
  });
}
