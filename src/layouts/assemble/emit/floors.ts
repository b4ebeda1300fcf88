// Lays the pieces of a finished search on floors, cropped to what was built.
import type { Box, Place, Point } from "../../../core/geometry.ts";
import { stampPrefab } from "../../../drawing/stamp-prefab.ts";
import { COMMON_LEGEND, DOOR, VOID } from "../../../level/cells.ts";
import { createFloor, createRoom, type Floor, type Level, type Span } from "../../../level/level.ts";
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
  for (const [index, [a, b]] of joinedSockets(assembly).entries()) {
    const [from, to] = [doorwayOf(a), doorwayOf(b)];
    const floor = level.floors[from.floor]!;
    if (a.side < UP) floor.doors.push({ id: `door-${index}`, cells: openDoor(floor, from, to), key: null });
    else {
      const stairsAt = (socket: Socket, place: Place) =>
        addStairs(level.floors[place.floor]!, place, socket, looks[socket.piece.variant.index]!);
      level.links.push({ from: stairsAt(a, from), to: stairsAt(b, to) });
    }
  }
  markEnds(assembly, looks, level);
}

function markEnds(assembly: Assembly, looks: RoomLook[], level: Level): void {
  const { pieces, model, countByTemplate } = assembly;
  const placeIn = ({ index, z }: Placed, { x, y }: Point): Place => {
    const { min } = level.pieces[index]!;
    return { floor: floorAt(assembly, z), x: min[0] + x, y: min[1] + y };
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
  const spans = look.spans.map((span): Span => [span[0] + y, span[1] + x, span[2] + x]);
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
}

/** The doorways that the drawing does not show as they now are. */
function openingsOf({ sockets }: Placed, { doorways }: RoomLook, at: Point): Box[] {
  const differs = ({ drawnUsed, drawnSealed }: Doorway, index: number) =>
    sockets[index]!.side < UP && !(sockets[index]!.mate ? drawnUsed : drawnSealed);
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
  things.push({
    id: `${room}/stairs-${index + 1}`,
    type: "stairs",
    variant: side === UP ? "stairs_up" : "stairs_down",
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
