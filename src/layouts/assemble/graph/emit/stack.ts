// Puts the wings on their floors, each under or over the stairs that lead to it.
import { gapBetween, spanning } from "../../../../core/boxes.ts";
import type { Box, Place, Point, Size } from "../../../../core/geometry.ts";
import { MAX_CELLS, MAX_FLOORS } from "../../../../core/limits.ts";
import type { Rng } from "../../../../core/random.ts";
import { middleOf } from "../../../../level/spans.ts";
import { KEEP_CLEAR } from "../../../../pipeline/guards.ts";
import type { Standing } from "../../emit/lay-room.ts";
import { floorOf } from "../../emit/pieces.ts";
import type { RoomLook } from "../../plan.ts";
import type { Dress, Kit, Shape } from "../kit.ts";
import type { RoomGraph } from "../room-graph.ts";
import type { Layout } from "../search/search.ts";
import type { Body } from "../search/web.ts";
import { otherEnd, type Storeys, wayFrom } from "../storeys.ts";

/** A room or a corridor in its final place and orientation. */
export interface Part extends Standing, Place, Size {
  z: number;
  shape: Shape;
  dress: Dress;
  look: RoomLook;
  cuts: Box[];
  /** For each of the graph's stairs that is drawn in its template, the connector that it is. */
  connectorByStairs?: Map<number, number>;
}

export interface Stack {
  graph: RoomGraph;
  storeys: Storeys;
  kit: Kit;
  layouts: Layout[];
  /** For each wing, its parts in the order in which they were placed, and how far it was moved after its search. */
  partsByWing: Part[][];
  shiftByWing: Point[];
  /** After an impasse, some are missing. */
  partByRoom: (Part | undefined)[];
  corridorByDoor: (Part | undefined)[];
  size: Size;
  lowest: number;
  floors: number;
  /** Why the wings cannot be one level. */
  fault?: string;
}

export function stackWings(
  graph: RoomGraph,
  storeys: Storeys,
  layouts: Layout[],
  kit: Kit,
  extent: Size,
  random: Rng,
): Stack {
  const heights = storeys.wings.map(({ z }) => z);
  const lowest = Math.min(...heights);
  const floors = Math.max(...heights) - lowest + 1;
  const stack: Stack = {
    graph,
    storeys,
    kit,
    layouts,
    partsByWing: [],
    shiftByWing: [],
    partByRoom: [],
    corridorByDoor: [],
    size: extent,
    lowest,
    floors,
  };
  let hull: Box | undefined;
  for (const [wing, { z }] of storeys.wings.entries()) {
    const parts = partsOf(stack, layouts[wing]!, z, random);
    const shift = hull ? shiftFor(stack, wing, parts, hull, extent) : { x: 0, y: 0 };
    stack.partsByWing.push(parts);
    stack.shiftByWing.push({ x: 0, y: 0 });
    move(stack, wing, shift);
    for (const part of parts) hull = spanning(hull ?? part, part);
  }
  const { x, y, width, height } = hull ?? { x: 0, y: 0, width: 1, height: 1 };
  for (const wing of storeys.wings.keys()) move(stack, wing, { x: -x, y: -y });
  stack.size = { width, height };
  if (floors > MAX_FLOORS) stack.fault = `The graph's stairs make ${floors} floors, and the most is ${MAX_FLOORS}.`;
  else if (width > extent.width || height > extent.height)
    stack.fault = `The wings that share a floor need ${width}x${height} cells, and the level may have ${extent.width}x${extent.height}.`;
  else if (width * height * floors > MAX_CELLS)
    stack.fault = `The graph's ${floors} floors of ${width}x${height} have more than the ${MAX_CELLS} cells that a level may have.`;
  return stack;
}

function partsOf(stack: Stack, { poses }: Layout, z: number, random: Rng): Part[] {
  const { kit, partByRoom, corridorByDoor } = stack;
  const partByBody = new Map<Body, Part>();
  const floor = floorOf(z, stack.lowest);
  for (const { body, shape, x, y } of poses) {
    const dress = random.pick(shape.dresses);
    const sockets = kit.templates[shape.template]!.connectors.map(({ side }) => ({ side, mate: false }));
    const { width, height } = shape;
    const look = kit.looks[dress.look]!;
    partByBody.set(body, { index: -1, floor, x, y, z, width, height, shape, dress, look, sockets, cuts: [] });
  }
  for (const [{ node }, part] of partByBody) {
    if (!node) continue;
    partByRoom[node.room] = part;
    for (const { door, corridor } of node.ties) corridorByDoor[door] = partByBody.get(corridor);
    claimStairs(stack, node.room, part);
  }
  return [...partByBody.values()];
}

function claimStairs({ graph, storeys }: Stack, room: number, part: Part): void {
  for (const door of storeys.doorsByRoom[room]!) {
    if (!graph.doors[door]!.stairs) continue;
    const way = wayFrom(graph, storeys, door, room);
    const { oneWay } = graph.doors[door]!.gate;
    const connector = part.sockets.findIndex(
      ({ side, mate }, index) => side === way && !mate && (oneWay || !part.look.doorways[index]!.pit),
    );
    if (connector < 0) continue;
    part.sockets[connector]!.mate = true;
    part.connectorByStairs ??= new Map();
    part.connectorByStairs.set(door, connector);
  }
}

/** Where a room's template has these stairs, or else a clear cell beside its middle. */
export function landingOf({ x, y, look, connectorByStairs }: Part, door: number): Point {
  const { spans, spawn, middle, guards, width, doorways } = look;
  const isClear = (atX: number, atY: number) =>
    !(guards[atY * width + atX]! & KEEP_CLEAR) && [spawn, middle].every((taken) => taken.x !== atX || taken.y !== atY);
  const at = doorways[connectorByStairs?.get(door) ?? -1] ?? middleOf(spans, isClear) ?? middle;
  return { x: x + at.x, y: y + at.y };
}

/** It lies directly under its entry, unless that would pass the level's size or meet another wing of its floor. */
function shiftFor(stack: Stack, wing: number, parts: Part[], hull: Box, extent: Size): Point {
  const { graph, storeys, partByRoom } = stack;
  const { entry, rooms, z } = storeys.wings[wing]!;
  if (!parts.length) return { x: 0, y: 0 };
  const own = parts.reduce<Box>(spanning, parts[0]!);
  const [here, there] = [partByRoom[rooms[0]!], partByRoom[otherEnd(graph, entry, rooms[0]!)]];
  const [from, to] = here && there ? [landingOf(here, entry), landingOf(there, entry)] : [own, hull];
  const [west, east] = [hull.x + hull.width - extent.width - own.x, hull.x + extent.width - own.x - own.width];
  const [north, south] = [hull.y + hull.height - extent.height - own.y, hull.y + extent.height - own.y - own.height];
  const [x, y] = [Math.max(west, Math.min(east, to.x - from.x)), Math.max(north, Math.min(south, to.y - from.y))];

  const others = stack.partsByWing.flat().filter((part) => part.z === z);
  const isFree = (part: Part) =>
    others.every((other) => gapBetween({ ...part, x: part.x + x, y: part.y + y }, other) >= 0);
  if (parts.every(isFree)) return { x, y };
  const taken = others.reduce<Box>(spanning, others[0]!);
  const beside = [
    { x: taken.x - own.x - own.width, y },
    { x: taken.x + taken.width - own.x, y },
    { x, y: taken.y - own.y - own.height },
    { x, y: taken.y + taken.height - own.y },
  ];
  const costOf = (shift: Point) =>
    Math.abs(shift.x - x + shift.y - y) +
    (shift.x < west || shift.x > east || shift.y < north || shift.y > south ? MAX_CELLS : 0);
  return beside.reduce((best, each) => (costOf(each) < costOf(best) ? each : best));
}

function move({ partsByWing, shiftByWing }: Stack, wing: number, { x, y }: Point): void {
  for (const point of [...partsByWing[wing]!, shiftByWing[wing]!]) {
    point.x += x;
    point.y += y;
  }
}
