// Lays the pieces of a finished search on floors, cropped to what was built.
import { holds } from "../../../core/boxes.ts";
import type { Box, Place, Point } from "../../../core/geometry.ts";
import { linksOf, stampPrefab } from "../../../drawing/stamp-prefab.ts";
import { COMMON_LEGEND, DOOR, FLOOR, VOID } from "../../../level/cells.ts";
import { isSameGate } from "../../../level/gate-kinds.ts";
import { createFloor, createRoom, type Floor, type Level, type Span } from "../../../level/level.ts";
import { spansOfCells } from "../../../level/spans.ts";
import type { Draft } from "../../../pipeline/pass.ts";
import { UP } from "../blueprint.ts";
import type { Doorway, RoomLook } from "../plan.ts";
import type { Assembly, Placed, Socket } from "../search/assembly.ts";
import { floorAt, joinedSockets } from "./pieces.ts";

const roomId = ({ index }: Placed) => `room-${index}`;

/** The level's pieces are already listed. */
export function layFloors(assembly: Assembly, looks: RoomLook[], draft: Draft): void {
  const { level, guardsByFloor } = draft;
  const { hull } = assembly.last;
  const size = { width: hull[3]! - hull[0]!, height: hull[4]! - hull[1]! };
  for (let floor = 0; floor < assembly.floors; floor++) {
    level.floors.push(createFloor(size, COMMON_LEGEND, new Uint8Array(size.width * size.height).fill(VOID)));
    guardsByFloor.push(new Uint8Array(size.width * size.height));
  }
  for (const placed of assembly.pieces)
    layRoom(placed, floorAt(assembly, placed.z), looks[placed.variant.index]!, draft);

  const doorwayOf = (socket: Socket): Box & Place => {
    const { piece } = socket;
    const { x, y, width, height } = looks[piece.variant.index]!.doorways[piece.sockets.indexOf(socket)]!;
    const { min } = level.pieces[piece.index]!;
    return { floor: floorAt(assembly, piece.z), x: min[0] + x, y: min[1] + y, width, height };
  };
  const drawnAs = (socket: Socket) =>
    looks[socket.piece.variant.index]!.doorways[socket.piece.sockets.indexOf(socket)]!;
  const isShort = ({ piece }: Socket) => looks[piece.variant.index]!.short;
  for (const [index, [a, b]] of joinedSockets(assembly).entries()) {
    const [from, to] = [doorwayOf(a), doorwayOf(b)];
    const floor = level.floors[from.floor]!;
    if (a.side < UP) {
      const [first, last] = [isShort(a) ? to : from, isShort(b) ? from : to];
      const [near, far] = [drawnAs(a).gate, drawnAs(b).gate];
      const id = `door-${index}`;
      // Two gates that differ stand one behind the other.
      if (near && far && !isSameGate(near, far))
        floor.doors.push(
          { id, cells: openDoor(floor, from, from), ...near },
          { id: `${id}b`, cells: openDoor(floor, to, to), ...far },
        );
      else if (!isShort(a) || !isShort(b))
        floor.doors.push({ id, cells: openDoor(floor, first, last), key: null, ...(near ?? far) });
    } else if (drawnAs(a).pit || drawnAs(b).pit) {
      const [socket, top, { floor: below, x, y }] = drawnAs(a).pit ? [a, from, to] : [b, to, from];
      const mouth = addStairs(level.floors[top.floor]!, top, socket, looks[socket.piece.variant.index]!);
      level.links.push({ from: mouth, to: { floor: below, x, y }, oneWay: true });
    } else {
      const stairsAt = (socket: Socket, place: Place) =>
        addStairs(level.floors[place.floor]!, place, socket, looks[socket.piece.variant.index]!);
      level.links.push({ from: stairsAt(a, from), to: stairsAt(b, to) });
    }
  }
  markEnds(assembly, looks, level);
}

function markEnds(assembly: Assembly, looks: RoomLook[], level: Level): void {
  const { pieces, model, countByTemplate } = assembly;
  const placeIn = (placed: Placed, point: Point): Place => {
    const { min } = level.pieces[placed.index]!;
    const look = looks[placed.variant.index]!;
    const { x, y } = look.short ? openEndsOf(placed, look)[0]! : point;
    return { floor: floorAt(assembly, placed.z), x: min[0] + x, y: min[1] + y };
  };
  const { spawn } = looks[pieces[0]!.variant.index]!;
  const { floor, x, y } = placeIn(pieces[0]!, spawn);
  level.start = { floor, x, y, facing: spawn.facing };
  // Among several copies, the goal stage chooses.
  if (model.goal === undefined || countByTemplate[model.goal] !== 1) return;
  const goal = pieces.find(({ template }) => template === model.goal)!;
  if (goal.index > 0) level.goal = placeIn(goal, looks[goal.variant.index]!.middle);
}

function layRoom(placed: Placed, floorIndex: number, look: RoomLook, { level, guardsByFloor }: Draft): void {
  const piece = level.pieces[placed.index]!;
  const [x, y, floor] = [piece.min[0], piece.min[1], level.floors[floorIndex]!];
  const ownSpans = look.short ? shortSpansOf(placed, look) : look.spans;
  const spans = ownSpans.map((span): Span => [span[0] + y, span[1] + x, span[2] + x]);
  const room = createRoom(roomId(placed), spans);
  piece.floor = floorIndex;
  room.piece = piece.id;
  room.template = piece.template;
  if (look.note) room.note = look.note;
  if (look.properties) room.properties = JSON.parse(JSON.stringify(look.properties));
  floor.rooms.push(room);
  const openings = look.asset === undefined ? undefined : openingsOf(placed, look, { x, y });
  const keepTerrain = look.ragged || undefined;
  const stamping = { x, y, owner: room.id, of: piece.id, roomAt: () => room.id, openings, keepTerrain };
  stampPrefab(floor, look, stamping, guardsByFloor[floorIndex]);
  if (look.drops.length) level.links.push(...linksOf(look, { floor: floorIndex, x, y }));
  if (look.short)
    for (const [row, first, last] of spans)
      floor.cells.fill(FLOOR, row * floor.width + first, row * floor.width + last + 1);
}

/** The ends of a short room that are its floor: those that are used, or one of them if it is all the level. */
function openEndsOf({ sockets }: Placed, { doorways }: RoomLook): Doorway[] {
  const used = doorways.filter((_, index) => sockets[index]!.mate);
  return used.length ? used : [doorways[0]!];
}

function shortSpansOf(placed: Placed, look: RoomLook): Span[] {
  const ends = openEndsOf(placed, look);
  const isFloor = (cell: number) => ends.some((end) => holds(end, cell % look.width, Math.floor(cell / look.width)));
  return spansOfCells([...look.cells.keys()].filter(isFloor), look.width);
}

/** The doorways that the drawing does not show as they now are. */
function openingsOf(placed: Placed, look: RoomLook, at: Point): Box[] {
  const { sockets } = placed;
  const { doorways } = look;
  const isOpen = (index: number) =>
    look.short ? openEndsOf(placed, look).includes(doorways[index]!) : sockets[index]!.mate;
  const differs = ({ drawnUsed, drawnSealed }: Doorway, index: number) =>
    sockets[index]!.side < UP && !(isOpen(index) ? drawnUsed : drawnSealed);
  return doorways.filter(differs).map(({ x, y, width, height }) => ({ x: x + at.x, y: y + at.y, width, height }));
}

/** Two abutting doorways make one box, and one door. */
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

function addStairs({ things }: Floor, { floor, x, y }: Place, socket: Socket, look: RoomLook): Place {
  const { piece, side } = socket;
  const index = piece.sockets.indexOf(socket);
  const room = roomId(piece);
  const type = look.doorways[index]!.pit ? "pit" : "stairs";
  things.push({
    id: `${room}/${type}-${index + 1}`,
    type,
    ...(type === "stairs" && { variant: side === UP ? "stairs_up" : "stairs_down" }),
    x,
    y,
    width: 1,
    height: 1,
    facing: "south",
    mount: "floor",
    solid: false,
    room,
    ...(look.doorways[index]!.drawnUsed && { drawn: true }),
  });
  return { floor, x, y };
}
