// One floor of an exported map, as a game would load it after a person's edits.
import { boxOf, shared } from "../../core/boxes.ts";
import type { Box, Point, Size } from "../../core/geometry.ts";
import { artFlags, NOTHING_DRAWN, unmatchedWalls } from "../../drawing/art-flags.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import {
  doorSchema,
  linkSchema,
  roomSchema,
  startSchema,
  structureSchema,
  thingSchema,
} from "../../drawing/exported-schema.ts";
import { CELLS, COLLISION, type LevelLayer, solidThingCells } from "../../drawing/level-objects.ts";
import { type CellType, DOOR, FLOOR } from "../../level/cells.ts";
import { createFloor, type Floor, type Span, type Thing } from "../../level/level.ts";
import { roomNumberByCell, spansOfCells } from "../../level/spans.ts";
import { type Cells, cellsOf, namedGroundOf, recordOf, UNRECORDED, voidBlankMargin } from "./cells.ts";
import { type Collision, collisionOf } from "./collision.ts";
import { editedApart, type Remark, remarksOnArt } from "./disagreements.ts";
import { type Item, itemsIn } from "./items.ts";
import { MapLayers } from "./layers.ts";

export interface FloorReading {
  takenIds: Set<string>;
  /** Leaves out the collision tiles that only some games heed. */
  sureOnly: boolean;
  /** In a map with no record: where its wall layers differed from its walls when it was exported. */
  unmatched?: Span[];
  /** In such a map: its types of cell beyond the common ones. */
  legend?: CellType[];
}

export function readFloor(map: Drawing, reading: FloorReading) {
  const { takenIds, sureOnly } = reading;
  const layers = new MapLayers(map);
  const { drawing, corner } = layers;
  const itemsOf = (name: LevelLayer) =>
    layers.named(name, "objects").flatMap(([layer, offset]) => itemsIn(layer, offset, drawing, takenIds));
  const [rooms, structures, doors, links, starts, goals] = (
    ["rooms", "structures", "doors", "links", "start", "goal"] as const
  ).map(itemsOf) as [Item[], Item[], Item[], Item[], Item[], Item[]];
  const things = [...itemsOf("things").map(thingOf("prop")), ...itemsOf("keys").map(thingOf("key"))];

  const colliding = layers.named(COLLISION, "tiles");
  const collision = collisionOf(drawing, colliding, layers.anyNamed(COLLISION, "objects"), sureOnly);
  const remarks = [...remarksOnPlace(colliding[0]![1], corner), ...loosenThings(things, drawing, collision)];
  const [cells, apart] = readCells(layers, collision, solidThingCells({ ...drawing, things }), reading);
  remarks.push(...remarksOnArt(cells, apart), {
    rule: "collision",
    subject: "collision",
    complaint: `Some games will not collide with a tile that lacks "collides: true", or with what is in a second layer "collision"`,
    cells: collision.doubtful,
  });

  const floor = createFloor(drawing, cells.legend, cells.cells);
  addRooms(floor, rooms, cells.walled);
  addDoors(floor, doors, cells.walled);
  addThings(floor, things);
  const nameByTown = new Map<string, string>();
  floor.structures = structures.map((item) => {
    const {
      entranceRecipe: recipe,
      entranceSeed: seed,
      townName,
      entranceNeeds,
      entranceHolds,
      ...rest
    } = item.read(structureSchema);
    if (rest.town && townName) nameByTown.set(rest.town, townName);
    const [needs, holds] = [entranceNeeds, entranceHolds].map((items) => items?.match(/[^\s,;]+/g));
    const order = { ...(needs && { needs }), ...(holds && { holds }) };
    return { id: item.id, ...item.box, ...rest, ...(recipe && { entrance: { recipe, seed, ...order } }) };
  });
  const pointOf = ({ box: { x, y } }: Item): Point => ({ x, y });
  return {
    floor,
    corner,
    nameByTown,
    remarks: remarks.filter((remark) => remark.cells?.length !== 0),
    hasDoubts: collision.doubtful.length > 0,
    starts: starts.map((item) => ({ ...pointOf(item), ...item.read(startSchema) })),
    goals: goals.map(pointOf),
    links: links.map((item) => ({ name: item.name, at: pointOf(item), ...item.read(linkSchema) })),
  };
}

/** With the cells where the art says otherwise. */
function readCells(
  layers: MapLayers,
  collision: Collision,
  covered: Uint8Array,
  reading: FloorReading,
): [Cells, number[]] {
  const { unmatched = [], legend } = reading;
  const { drawing } = layers;
  const [recorded] = layers.named(CELLS, "tiles")[0] ?? [];
  const record = recorded && recordOf(drawing, recorded);
  const cells = cellsOf(collision, record ?? namedGroundOf(drawing, recorded, legend), covered);
  const art = layers.art();
  const flags = artFlags(drawing, art);
  voidBlankMargin(
    cells,
    drawing,
    (cell) => flags[cell] === NOTHING_DRAWN && (record?.types[cell] ?? UNRECORDED) === UNRECORDED && !covered[cell],
  );
  if (record) return [cells, editedApart(cells, record, flags)];
  const known = new Set(cellsIn({ ...boxOf(drawing), spans: unmatched }, drawing));
  const typeAt = (cell: number) => (cells.legend[cells.cells[cell]!]!.walkable ? undefined : cells.cells[cell]);
  return [cells, unmatchedWalls(drawing, art, typeAt).filter((cell) => !known.has(cell))];
}

function* remarksOnPlace(offset: Point, corner: Point): Generator<Remark> {
  const remark = (complaint: string) => ({ rule: "offset", subject: "collision", complaint });
  if (offset.x !== 0 || offset.y !== 0)
    yield remark(
      `The layer "collision" is offset by ${offset.x},${offset.y} pixels, and blocks every cell that it overlaps`,
    );
  if (corner.x !== 0 || corner.y !== 0)
    yield remark(`Cells are counted from ${corner.x},${corner.y}, where the tiles begin`);
}

/** A solid thing stops nobody where it has no collision tile. What tiles it does have are walls that it stands in. */
function loosenThings(things: Thing[], size: Size, { blockers }: Collision): Remark[] {
  return things.flatMap((thing) => {
    if (!thing.solid) return [];
    const under = cellsIn(thing, size);
    const open = under.filter((cell) => blockers[cell] === 0);
    if (open.length === 0) return [];
    thing.solid = false;
    if (open.length < under.length) thing.drawn = true;
    const complaint = `${thing.id} is solid, but the layer "collision" lets the player through it`;
    return [{ rule: "art", subject: thing.id, complaint, cells: open }];
  });
}

/** The cells of a box, or of the spans from its top left, that lie on the floor, in order. */
function cellsIn(shape: Box & { spans?: Span[] }, size: Size): number[] {
  const cells: number[] = [];
  const rows = shape.spans?.map(([y, first, last]) => ({
    x: shape.x + first,
    y: shape.y + y,
    width: last - first + 1,
    height: 1,
  }));
  for (const box of rows ?? [shape]) {
    const { x: west, y: north, width, height } = shared(box, boxOf(size));
    for (let y = north; y < north + height; y++)
      for (let x = west; x < west + width; x++) cells.push(y * size.width + x);
  }
  return rows ? [...new Set(cells)].sort((a, b) => a - b) : cells;
}

function addRooms(floor: Floor, items: Item[], walled: Uint8Array): void {
  for (const item of items) {
    const { spans: shape, ...values } = item.readWithOwn(roomSchema);
    const cells = cellsIn({ ...item.box, spans: shape }, floor).filter((cell) => !walled[cell]);
    const spans = spansOfCells(cells, floor.width);
    if (item.type === "decorative")
      floor.decorative = [...(floor.decorative ?? []), ...spans].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    else if (spans.length) floor.rooms.push({ id: item.id, ...values, spans });
  }
}

/** A door that was walled up is gone. One that was moved off the map is kept, for the verifier to name. */
function addDoors(floor: Floor, items: Item[], walled: Uint8Array): void {
  const { cells, width } = floor;
  for (const item of items) {
    const [{ spans }, values] = [item.read(doorSchema), item.readGate()];
    const onFloor = cellsIn({ ...item.box, spans }, floor);
    if (onFloor.length === 0) floor.doors.push({ id: item.id, cells: [[item.box.x, item.box.y]], ...values });
    const own = onFloor.filter((cell) => !walled[cell]);
    for (const cell of own) if (cells[cell] === FLOOR) cells[cell] = DOOR;
    if (own.length)
      floor.doors.push({ id: item.id, cells: own.map((cell) => [cell % width, Math.floor(cell / width)]), ...values });
  }
}

const thingOf =
  (usualType: string) =>
  (item: Item): Thing => {
    const { x, y, width, height } = item.box;
    return Object.assign(
      { id: item.id, type: item.type || usualType, x, y, width, height },
      item.readWithOwn(thingSchema),
    );
  };

/** A thing belongs to the room that it now stands in. */
function addThings(floor: Floor, things: Thing[]): void {
  const roomNumbers = roomNumberByCell(floor);
  for (const thing of things) {
    const roomNumber = thing.x >= 0 && thing.x < floor.width ? roomNumbers[thing.y * floor.width + thing.x] : 0;
    if (roomNumber) thing.room = floor.rooms[roomNumber - 1]!.id;
  }
  floor.things = things;
}
