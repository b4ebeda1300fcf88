// Puts in the rooms what the graph gives them: stairs and pits, items and switches.
import type { Place, Point } from "../../../../core/geometry.ts";
import { streamFor } from "../../../../core/random.ts";
import type { Thing } from "../../../../level/level.ts";
import { looseThing } from "../../../../level/new-thing.ts";
import { claimOf, FITS } from "../../../../pipeline/clearance.ts";
import type { Draft } from "../../../../pipeline/draft.ts";
import { KEEP_CLEAR } from "../../../../pipeline/guards.ts";
import type { Job } from "../../../../pipeline/pass.ts";
import { UP } from "../../blueprint.ts";
import { roomId, stairsThing } from "../../emit/lay-room.ts";
import { pieceId } from "../../emit/pieces.ts";
import { findingOf } from "../check/fault.ts";
import { wayFrom } from "../storeys.ts";
import { landingOf, type Part, type Stack } from "./stack.ts";

export function furnishRooms(stack: Stack, draft: Draft, { seed, report }: Job): void {
  const { graph, partByRoom } = stack;
  const refuse = (room: number, what: string) => {
    const { name } = graph.rooms[room]!;
    const { floor, x, y, look } = partByRoom[room]!;
    const message = `"${name}" has no clear floor left for ${what}; give it a larger template.`;
    const at = { floor, x: x + look.middle.x, y: y + look.middle.y };
    report.findings.push({ ...findingOf(graph, { rule: "space", message, rooms: [room] }), at });
  };
  for (const [door, { stairs, between }] of graph.doors.entries()) {
    if (!stairs || !between.every((room) => partByRoom[room])) continue;
    const full = link(stack, door, draft);
    if (full !== undefined) refuse(full, "its stairs");
  }
  for (const [room, { name, holds, switch: flips }] of graph.rooms.entries()) {
    const part = partByRoom[room];
    if (!part || (!holds.length && flips === undefined)) continue;
    const owner = roomId(part);
    const wanted = holds.length + Number(flips !== undefined);
    const cells = clearCellsIn(part, draft, wanted);
    if (cells.length < wanted) {
      refuse(room, "what it holds");
      continue;
    }
    const random = streamFor(seed, "graph-holds", name);
    const put = (id: string, type: string, variant: string, more: Partial<Thing>) => {
      const at = cells.splice(random.below(cells.length), 1)[0]!;
      draft.addThing(part.floor, { ...looseThing(`${owner}/${id}`, type, at, "south", owner), variant, ...more });
    };
    if (flips !== undefined) put("switch", "switch", "switch", { switch: flips });
    for (const [index, item] of holds.entries()) put(`key-${index + 1}`, "key", item, { contents: [item] });
  }
}

/** The cells that are in nobody's way; in a room too small to have as many as are wanted, any on which nothing stands. */
function clearCellsIn(part: Part, draft: Draft, wanted: number): Point[] {
  const { rooms, things, width } = draft.level.floors[part.floor]!;
  const room = rooms.findIndex(({ piece }) => piece === pieceId(part));
  const space = draft.clearanceOf(part.floor);
  space.enterRoom(room);
  const clear: Point[] = [];
  for (const cell of space.zoneCells.slice(0, space.area))
    if (space.refusal(cell, 1, 1, claimOf("floor", false)) === FITS)
      clear.push({ x: space.xOf(cell), y: space.yOf(cell) });
  if (clear.length >= wanted) return clear;
  const guards = draft.guardsOf(part.floor);
  const ends = draft.level.links.flatMap(({ from, to }) => [from, to]).filter(({ floor }) => floor === part.floor);
  const taken = new Set([...things, ...ends].map(({ x, y }) => y * width + x));
  return rooms[room]!.spans.flatMap(([y, first, last]) =>
    Array.from({ length: last - first + 1 }, (_, along) => ({ x: first + along, y })),
  ).filter(({ x, y }) => !(guards[y * width + x]! & KEEP_CLEAR) && !taken.has(y * width + x));
}

/** Its two ends lie one above the other if both rooms have a place there. It gives the room that has none at all. */
function link(stack: Stack, door: number, draft: Draft): number | undefined {
  const { graph, storeys, kit, partByRoom } = stack;
  const { between, gate } = graph.doors[door]!;
  const parts = between.map((room) => partByRoom[room]!);
  const [uppers, lowers] = parts.map((part) =>
    part.connectorByStairs?.has(door) ? [landingOf(part, door)] : clearCellsIn(part, draft, 1),
  ) as [Point[], Point[]];
  if (!uppers.length || !lowers.length) return between[Number(uppers.length > 0)];
  const keyOf = ({ x, y }: Point) => y * stack.size.width + x;
  const below = new Set(lowers.map(keyOf));
  const aligned = uppers.filter((cell) => below.has(keyOf(cell)));
  const from = nearest(aligned.length ? aligned : uppers, landingOf(parts[0]!, door));
  const to = aligned.length ? from : nearest(lowers, landingOf(parts[1]!, door));

  const places = [from, to].map(({ x, y }, end): Place => ({ floor: parts[end]!.floor, x, y }));
  const connectors = parts.map((part, end) => {
    const way = wayFrom(graph, storeys, door, between[end]!);
    const connector = part.connectorByStairs?.get(door);
    const [owner, at] = [roomId(part), places[end]!];
    const number = 1 + (connector ?? part.sockets.length + storeys.doorsByRoom[between[end]!]!.indexOf(door));
    const drawn = { ...part.look.doorways[connector ?? -1], pit: gate.oneWay };
    if (!gate.oneWay || end === 0) draft.addThing(part.floor, stairsThing(owner, number, way, at, drawn));
    return kit.templates[part.shape.template]!.connectors[connector ?? -1]?.name ?? (way === UP ? "up" : "down");
  });
  draft.addLink({ from: places[0]!, to: places[1]!, ...(gate.oneWay && { oneWay: true }) });
  draft.level.joins.push({
    pieces: [pieceId(parts[0]!), pieceId(parts[1]!)],
    connectors: connectors as [string, string],
  });
  return undefined;
}

function nearest(cells: Point[], to: Point): Point {
  const away = ({ x, y }: Point) => Math.abs(x - to.x) + Math.abs(y - to.y);
  return cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
}
