// Lays the pieces of a finished search on floors, cropped to what was built.
import type { Box, Place, Point } from "../../../core/geometry.ts";
import type { Floor, Level } from "../../../level/level.ts";
import type { Draft } from "../../../pipeline/draft.ts";
import { UP } from "../blueprint.ts";
import type { RoomLook } from "../plan.ts";
import type { Assembly, Placed, Socket } from "../search/assembly.ts";
import { addDoor, addEmptyFloors, floorCellOf, layRoom, roomId, stairsThing } from "./lay-room.ts";
import { floorAt, joinedSockets } from "./pieces.ts";

/** The level's pieces are already listed. */
export function layFloors(assembly: Assembly, looks: RoomLook[], draft: Draft): void {
  const { level } = draft;
  const { hull } = assembly.last;
  const size = { width: hull[3]! - hull[0]!, height: hull[4]! - hull[1]! };
  addEmptyFloors(draft, size, assembly.floors);
  for (const placed of assembly.pieces)
    layRoom(placed, floorAt(assembly, placed.z), looks[placed.variant.index]!, draft);

  const doorwayOf = (socket: Socket): Box & Place => {
    const { piece } = socket;
    const { x, y, width, height } = looks[piece.variant.index]!.doorways[piece.sockets.indexOf(socket)]!;
    const { min } = level.pieces[piece.index]!;
    return { floor: floorAt(assembly, piece.z), x: min[0] + x, y: min[1] + y, width, height };
  };
  const lookOf = ({ piece }: Socket) => looks[piece.variant.index]!;
  const drawnAs = (socket: Socket) => lookOf(socket).doorways[socket.piece.sockets.indexOf(socket)]!;
  for (const [index, [a, b]] of joinedSockets(assembly).entries()) {
    const [from, to] = [doorwayOf(a), doorwayOf(b)];
    if (a.side < UP) {
      const near = { box: from, short: lookOf(a).short, gate: drawnAs(a).gate };
      const far = { box: to, short: lookOf(b).short, gate: drawnAs(b).gate };
      addDoor(level.floors[from.floor]!, `door-${index}`, near, far);
    } else if (drawnAs(a).pit || drawnAs(b).pit) {
      const [socket, top, { floor: below, x, y }] = drawnAs(a).pit ? [a, from, to] : [b, to, from];
      const mouth = addStairs(level.floors[top.floor]!, top, socket, lookOf(socket));
      level.links.push({ from: mouth, to: { floor: below, x, y }, oneWay: true });
    } else {
      const stairsAt = (socket: Socket, place: Place) =>
        addStairs(level.floors[place.floor]!, place, socket, lookOf(socket));
      level.links.push({ from: stairsAt(a, from), to: stairsAt(b, to) });
    }
  }
  markEnds(assembly, looks, level);
}

function markEnds(assembly: Assembly, looks: RoomLook[], level: Level): void {
  const { pieces, model, countByTemplate } = assembly;
  const placeIn = (placed: Placed, point: Point): Place => {
    const { min } = level.pieces[placed.index]!;
    const { x, y } = floorCellOf(placed, looks[placed.variant.index]!, point);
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

function addStairs({ things }: Floor, { floor, x, y }: Place, socket: Socket, look: RoomLook): Place {
  const { piece, side } = socket;
  const index = piece.sockets.indexOf(socket);
  things.push(stairsThing(roomId(piece), index + 1, side, { x, y }, look.doorways[index]!));
  return { floor, x, y };
}
