// Lays the pieces of a finished search on floors, cropped to what was built.
import type { Box, Place, Point } from "../../../core/geometry.ts";
import { placeDrawnThing } from "../../../drawing/drawn-things.ts";
import { laySketch } from "../../../drawing/stamp-sketch.ts";
import { COMMON_LEGEND, DOOR, VOID } from "../../../level/cells.ts";
import {
  createFloor,
  createRoom,
  type Floor,
  type Level,
  type Piece,
  type Span,
  type Stamp,
} from "../../../level/level.ts";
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
  for (const { decorative } of level.floors) decorative?.sort((a, b) => a[0] - b[0] || a[1] - b[1]);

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

function shifted(spans: Span[], x: number, y: number): Span[] {
  return spans.map((span) => [span[0] + y, span[1] + x, span[2] + x]);
}

function layRoom(placed: Placed, floorIndex: number, look: RoomLook, { level, guardsByFloor }: Draft): void {
  const piece = level.pieces[placed.index]!;
  const [x, y, floor] = [piece.min[0], piece.min[1], level.floors[floorIndex]!];
  laySketch(floor, look.sketch, { x, y }, guardsByFloor[floorIndex]);
  const room = createRoom(roomId(placed), shifted(look.spans, x, y));
  piece.floor = floorIndex;
  room.piece = piece.id;
  room.template = piece.template;
  if (look.note) room.note = look.note;
  if (look.properties) room.properties = JSON.parse(JSON.stringify(look.properties));
  floor.rooms.push(room);
  for (const span of shifted(look.decorative, x, y)) {
    floor.decorative ??= [];
    floor.decorative.push(span);
  }
  for (let index = 0; index < look.innerDoors.length; index++) {
    const cells = look.innerDoors[index]!.map((cell): [number, number] => [cell[0] + x, cell[1] + y]);
    floor.doors.push({ id: `${room.id}/door-${index + 1}`, cells, key: null });
  }
  for (let index = 0; index < look.things.length; index++)
    floor.things.push(placeDrawnThing(look.things[index]!, { x, y }, `${room.id}/marker-${index + 1}`, room.id));
  if (look.asset !== undefined) floor.stamps.push(stampOf(placed, piece, look, look.asset));
}

function stampOf({ sockets }: Placed, { id, min, turn, mirror }: Piece, look: RoomLook, asset: number): Stamp {
  const stamp: Stamp = { asset, of: id, x: min[0], y: min[1], turn, mirror };
  const differs = ({ drawnUsed, drawnSealed }: Doorway, index: number) =>
    sockets[index]!.side < UP && !(sockets[index]!.mate ? drawnUsed : drawnSealed);
  const openings = look.doorways
    .filter(differs)
    .map(({ x, y, width, height }) => ({ x: x + min[0], y: y + min[1], width, height }));
  if (openings.length) stamp.openings = openings;
  if (look.ragged) stamp.keepTerrain = true;
  return stamp;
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
