// Narrows each room's templates to those that its place in the graph allows.
import type { Rng } from "../../../core/random.ts";
import { inRange } from "../../../core/range.ts";
import { DOWN, UP } from "../blueprint.ts";
import type { Kit, KitTemplate } from "./kit.ts";
import type { RoomGraph } from "./room-graph.ts";
import { type Storeys, wayFrom } from "./storeys.ts";

/** A test that would leave a room no template is passed over: the search or the report then says what is wrong. */
export function castRooms(graph: RoomGraph, storeys: Storeys, kit: Kit, random: Rng): number[][] {
  const wallDoorsOf = (room: number) => storeys.doorsByRoom[room]!.filter((door) => !graph.doors[door]!.stairs).length;
  const lookOf = ({ shapes }: KitTemplate) => kit.looks[kit.shapes[shapes[0]!]!.dresses[0]!.look]!;
  const cast = graph.rooms.map(({ templates }, room) => {
    const doors = wallDoorsOf(room);
    const stairs = storeys.doorsByRoom[room]!.filter((door) => graph.doors[door]!.stairs);
    const ways = stairs.map((door) => wayFrom(graph, storeys, door, room));
    const pits = stairs.filter((door) => graph.doors[door]!.gate.oneWay);
    const marked = ({ connectors }: KitTemplate, way: number) => connectors.filter(({ side }) => side === way).length;
    const tests: ((template: KitTemplate) => boolean)[] = [
      ({ mostDoors, shapes }) => mostDoors >= doors && kit.shapes[shapes[0]!]!.required <= doors,
      (template) => !lookOf(template).short,
      (template) => isInPlace(template, graph, storeys, room),
      (template) => [UP, DOWN].every((way) => marked(template, way) <= ways.filter((each) => each === way).length),
      (template) => lookOf(template).doorways.filter(({ pit }) => pit).length <= pits.length,
    ];
    if (stairs.length > pits.length) tests.push((template) => marked(template, UP) + marked(template, DOWN) > 0);
    return tests.reduce((left, test) => narrowed(left, (each) => test(kit.templates[each]!)), templates);
  });
  for (const [template, { count }] of kit.templates.entries()) {
    if (count.min === 0) continue;
    const able = random.shuffle([...cast.keys()].filter((room) => cast[room]!.includes(template)));
    // Rooms that can be nothing else count first, and then those with doors to spare.
    const rankOf = (room: number) =>
      cast[room]!.length === 1 ? 0 : 1 + Number(wallDoorsOf(room) > Math.min(3, kit.templates[template]!.mostDoors));
    for (const room of able.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, count.min)) cast[room] = [template];
  }
  return cast.map((templates) => narrowed(templates, (each) => kit.templates[each]!.weight > 0));
}

/** Depth does not bind the start. */
export function isInPlace({ depth, floor }: KitTemplate, graph: RoomGraph, storeys: Storeys, room: number): boolean {
  return (
    (room === graph.start || inRange(storeys.depthByRoom[room]!, depth)) &&
    inRange(1 + Math.abs(storeys.wingByRoom[room]!.z), floor)
  );
}

function narrowed(templates: number[], passes: (template: number) => boolean): number[] {
  const left = templates.filter(passes);
  return left.length ? left : templates;
}
