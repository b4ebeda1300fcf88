// Lays one piece on its floor, and opens its doors and stairs. Every style of the assembler does it this way.
import { holds } from "../../../core/boxes.ts";
import type { Box, Point, Size } from "../../../core/geometry.ts";
import { linksOf, stampPrefab } from "../../../drawing/stamp-prefab.ts";
import { COMMON_LEGEND, DOOR, FLOOR, VOID } from "../../../level/cells.ts";
import { isSameGate } from "../../../level/gate-kinds.ts";
import {
  createFloor,
  createRoom,
  type Floor,
  type Gate,
  type Room,
  type Span,
  type Thing,
} from "../../../level/level.ts";
import { spansOfCells } from "../../../level/spans.ts";
import type { Draft } from "../../../pipeline/draft.ts";
import { UP } from "../blueprint.ts";
import type { Doorway, RoomLook } from "../plan.ts";

/** A piece that is listed in the level already. */
export interface Standing {
  index: number;
  /** One for each connector. It is used if it has a mate. */
  sockets: { side: number; mate: unknown }[];
  /** The sliding doors that are cut in its walls, in cells of the floor. */
  cuts?: Box[];
}

export const roomId = ({ index }: Pick<Standing, "index">): string => `room-${index}`;

export function addEmptyFloors({ level, guardsByFloor }: Draft, size: Size, count: number): void {
  for (let floor = 0; floor < count; floor++) {
    level.floors.push(createFloor(size, COMMON_LEGEND, new Uint8Array(size.width * size.height).fill(VOID)));
    guardsByFloor.push(new Uint8Array(size.width * size.height));
  }
}

export function layRoom(standing: Standing, floorIndex: number, look: RoomLook, { level, guardsByFloor }: Draft): Room {
  const piece = level.pieces[standing.index]!;
  const [x, y, floor] = [piece.min[0], piece.min[1], level.floors[floorIndex]!];
  const ownSpans = look.short ? shortSpansOf(standing, look) : look.spans;
  const spans = ownSpans.map((span): Span => [span[0] + y, span[1] + x, span[2] + x]);
  const room = createRoom(roomId(standing), spans);
  piece.floor = floorIndex;
  room.piece = piece.id;
  room.template = piece.template;
  if (look.note) room.note = look.note;
  if (look.properties) room.properties = JSON.parse(JSON.stringify(look.properties));
  floor.rooms.push(room);
  const openings = look.asset === undefined ? undefined : openingsOf(standing, look, { x, y });
  const keepTerrain = look.ragged || undefined;
  const stamping = { x, y, owner: room.id, of: piece.id, roomAt: () => room.id, openings, keepTerrain };
  stampPrefab(floor, look, stamping, guardsByFloor[floorIndex]);
  if (look.drops.length) level.links.push(...linksOf(look, { floor: floorIndex, x, y }));
  if (look.short)
    for (const [row, first, last] of spans)
      floor.cells.fill(FLOOR, row * floor.width + first, row * floor.width + last + 1);
  return room;
}

/** A point of a look, or where it is a short room, a cell that is sure to be floor. */
export const floorCellOf = (standing: Standing, look: RoomLook, point: Point): Point =>
  look.short ? openEndsOf(standing, look)[0]! : point;

/** The ends of a short room that are its floor: those that are used, or one of them if it is all the level. */
function openEndsOf({ sockets }: Standing, { doorways }: RoomLook): Doorway[] {
  const used = doorways.filter((_, index) => sockets[index]!.mate);
  return used.length ? used : [doorways[0]!];
}

function shortSpansOf(standing: Standing, look: RoomLook): Span[] {
  const ends = openEndsOf(standing, look);
  const isFloor = (cell: number) => ends.some((end) => holds(end, cell % look.width, Math.floor(cell / look.width)));
  return spansOfCells([...look.cells.keys()].filter(isFloor), look.width);
}

/** The doorways that the drawing does not show as they now are. */
function openingsOf(standing: Standing, look: RoomLook, at: Point): Box[] {
  const { sockets, cuts = [] } = standing;
  const { doorways } = look;
  const isOpen = (index: number) =>
    look.short ? openEndsOf(standing, look).includes(doorways[index]!) : sockets[index]!.mate;
  const differs = ({ drawnUsed, drawnSealed }: Doorway, index: number) =>
    sockets[index]!.side < UP && !(isOpen(index) ? drawnUsed : drawnSealed);
  return doorways
    .filter(differs)
    .map(({ x, y, width, height }): Box => ({ x: x + at.x, y: y + at.y, width, height }))
    .concat(cuts);
}

/** One room's half of a door, in cells of the floor. */
export interface DoorHalf {
  box: Box;
  /** Its room is a short one, whose floor it is. */
  short: boolean;
  gate?: Gate;
}

/** Two abutting doorways make one door. Two gates that differ stand one behind the other. */
export function addDoor(floor: Floor, id: string, near: DoorHalf, far: DoorHalf): void {
  if (near.gate && far.gate && !isSameGate(near.gate, far.gate))
    floor.doors.push(
      { id, cells: openDoor(floor, near.box, near.box), ...near.gate },
      { id: `${id}b`, cells: openDoor(floor, far.box, far.box), ...far.gate },
    );
  else if (!near.short || !far.short) {
    const cells = openDoor(floor, near.short ? far.box : near.box, far.short ? near.box : far.box);
    floor.doors.push({ id, cells, key: null, ...(near.gate ?? far.gate) });
  }
}

function openDoor(floor: Floor, a: Box, b: Box): [number, number][] {
  const cells: [number, number][] = [];
  for (let y = Math.min(a.y, b.y); y < Math.max(a.y + a.height, b.y + b.height); y++) {
    for (let x = Math.min(a.x, b.x); x < Math.max(a.x + a.width, b.x + b.width); x++) {
      floor.cells[y * floor.width + x] = DOOR;
      cells.push([x, y]);
    }
  }
  return cells;
}

/** `number` is unique among the room's stairs and pits. */
export function stairsThing(
  room: string,
  number: number,
  side: number,
  { x, y }: Point,
  { pit, drawnUsed }: Partial<Doorway>,
): Thing {
  const type = pit ? "pit" : "stairs";
  return {
    id: `${room}/${type}-${number}`,
    type,
    ...(!pit && { variant: side === UP ? "stairs_up" : "stairs_down" }),
    x,
    y,
    width: 1,
    height: 1,
    facing: "south",
    mount: "floor",
    solid: false,
    room,
    ...(drawnUsed && { drawn: true }),
  };
}
