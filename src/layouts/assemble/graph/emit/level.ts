// Lists the pieces and joins, lays the rooms, and opens the graph's doors with their gates.
import { type Box, DX_BY_SIDE, DY_BY_SIDE, FACINGS, type Place, type Point } from "../../../../core/geometry.ts";
import { isPlainDoor } from "../../../../level/gate-kinds.ts";
import type { Gate, Level, Piece } from "../../../../level/level.ts";
import type { Draft } from "../../../../pipeline/draft.ts";
import { addDoor, addEmptyFloors, type DoorHalf, floorCellOf, layRoom } from "../../emit/lay-room.ts";
import { pieceId } from "../../emit/pieces.ts";
import { SLIDES } from "../kit.ts";
import type { GraphGate } from "../room-graph.ts";
import { meetingOf } from "../search/doorways.ts";
import { otherEnd } from "../storeys.ts";
import type { Part, Stack } from "./stack.ts";

/** A door to be opened once its rooms are laid. */
interface Opening {
  id: string;
  floor: number;
  near: DoorHalf;
  far: DoorHalf;
}

export function layLevel(stack: Stack, draft: Draft): void {
  const { graph, partByRoom } = stack;
  const { level } = draft;
  const listed = listPieces(stack, level);
  const openings = joinParts(stack, level);
  addEmptyFloors(draft, stack.size, stack.floors);
  for (const [part, index] of listed) {
    const room = layRoom(part, part.floor, part.look, draft);
    if (index < 0) continue;
    const { kind, note, properties } = graph.rooms[index]!;
    if (kind !== undefined) room.kind = kind;
    if (note !== undefined) room.note = note;
    if (properties) room.properties = { ...room.properties, ...JSON.parse(JSON.stringify(properties)) };
  }
  for (const { id, floor, near, far } of openings) addDoor(level.floors[floor]!, id, near, far);
  const [start, goal] = [partByRoom[graph.start], partByRoom[graph.goal ?? -1]];
  if (start) level.start = { ...placeIn(start, start.look.spawn), facing: start.look.spawn.facing };
  if (goal) level.goal = placeIn(goal, goal.look.middle);
}

function placeIn(part: Part, point: Point): Place {
  const { x, y } = floorCellOf(part, part.look, point);
  return { floor: part.floor, x: part.x + x, y: part.y + y };
}

/** From the start outwards, each after its parent. It gives each part with its room, which is -1 for a corridor. */
function listPieces(stack: Stack, { pieces }: Level): [Part, number][] {
  const { graph, storeys, kit, partByRoom, corridorByDoor, lowest } = stack;
  const listed: [Part, number][] = [];
  const add = (part: Part, room: number, after: Part | undefined) => {
    const { name, asset } = kit.templates[part.shape.template]!;
    const parent = after && pieces[after.index];
    part.index = listed.push([part, room]) - 1;
    const piece: Piece = {
      id: pieceId(part),
      template: name,
      min: [part.x, part.y, part.z - lowest],
      size: [part.width, part.height, 1],
      turn: part.look.turn,
      mirror: part.look.mirror,
      parent: parent?.id ?? null,
      depth: (parent?.depth ?? 0) + 1,
      decoration: false,
    };
    if (asset !== undefined) piece.asset = asset;
    if (room >= 0) piece.node = graph.rooms[room]!.name;
    pieces.push(piece);
  };
  for (const room of storeys.order) {
    const [part, entry] = [partByRoom[room], storeys.entryByRoom[room]!];
    if (!part) continue;
    add(part, room, entry < 0 ? undefined : (corridorByDoor[entry] ?? partByRoom[otherEnd(graph, entry, room)]));
    for (const door of storeys.doorsByRoom[room]!)
      if (corridorByDoor[door]?.index === -1) add(corridorByDoor[door], -1, part);
  }
  return listed;
}

function joinParts(stack: Stack, level: Level): Opening[] {
  const { graph, storeys, kit, partByRoom, corridorByDoor } = stack;
  const openings: Opening[] = [];
  const join = (a: Part, b: Part, written?: GraphGate) => {
    const { side, gaps, x, y, width } = meetingOf(kit, a, b)!;
    const here = { x, y, width: side & 1 ? 1 : width, height: side & 1 ? width : 1 };
    const there = { ...here, x: x + DX_BY_SIDE[side]!, y: y + DY_BY_SIDE[side]! };
    const [near, far] = [use(stack, a, side, gaps[0], here), use(stack, b, side ^ 2, gaps[1], there)];
    const gate = written && gateOf(written, side);
    // A gate that is drawn on a connector keeps its half of the door, if the graph's can have the other.
    if (gate && !isPlainDoor(gate)) (near.gate && !far.gate ? far : near).gate = gate;
    const index = level.joins.push({ pieces: [pieceId(a), pieceId(b)], connectors: [near.name, far.name] }) - 1;
    openings.push({ id: `door-${index}`, floor: a.floor, near, far });
  };
  for (const [door, { between, stairs, gate }] of graph.doors.entries()) {
    const [first, second, corridor] = [partByRoom[between[0]], partByRoom[between[1]], corridorByDoor[door]];
    if (stairs || !first || !second) continue;
    // A gate stands where it is first met, so that a secret is not given away by a corridor that ends in a wall.
    const isMetFirst = storeys.depthByRoom[between[0]]! <= storeys.depthByRoom[between[1]]!;
    const atFirst = !corridor || gate.oneWay || gate.shortcut || isMetFirst;
    join(first, corridor ?? second, atFirst ? gate : undefined);
    if (corridor) join(corridor, second, atFirst ? undefined : gate);
  }
  return openings;
}

/** Marks one of a part's gaps as used. */
function use({ kit }: Stack, part: Part, side: number, gap: number, box: Box): DoorHalf & { name: string } {
  const { short, doorways } = part.look;
  const connector = part.dress.connectorsBySide[side]![gap]!;
  if (connector === SLIDES) return { box, short, gate: undefined, name: `slide-${part.cuts.push(box)}` };
  part.sockets[connector]!.mate = true;
  const { name } = kit.templates[part.shape.template]!.connectors[connector]!;
  return { box, short, gate: doorways[connector]!.gate, name };
}

/** `side` is the way from the door's first room to its second. */
function gateOf(written: GraphGate, side: number): Gate {
  const gate: Gate = { key: written.key };
  if (written.count && written.count > 1) gate.count = written.count;
  if (written.spends) gate.spends = true;
  if (written.shortcut) gate.opensFrom = FACINGS[side ^ 2]!;
  if (written.oneWay) gate.oneWay = FACINGS[side]!;
  if (written.switch !== undefined) Object.assign(gate, { switch: written.switch, openWhen: written.openWhen });
  if (written.secret) gate.secret = true;
  return gate;
}
