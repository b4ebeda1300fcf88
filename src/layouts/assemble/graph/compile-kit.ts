import { DX_BY_SIDE, DY_BY_SIDE, orientBox, orientSide } from "../../../core/geometry.ts";
import { orientationsOf } from "../../../drawing/prefab.ts";
import { UP } from "../blueprint.ts";
import type { RoomLook } from "../plan.ts";
import type { AssembleOptions } from "../read/assemble-options.ts";
import { looksOf } from "../read/looks.ts";
import { plugOf, tagOf } from "../read/matching.ts";
import { JOINS, matchOf, type Plug } from "../read/plugs.ts";
import type { DrawnRoom } from "../read/rooms.ts";
import type { Stretch } from "../read/stretches.ts";
import { ANY, shapeOf } from "../read/templates.ts";
import { type Gap, type Kit, type Passage, type Shape, SLIDES } from "./kit.ts";

/** A connector or a stretch of wall, as it was drawn. */
interface Opening extends Stretch {
  connector: number;
  plug: number;
}

/** A door has wall at both ends in each of its rooms, so two neighbours' doors are this far apart. */
const BETWEEN_DOORS = 2;

export function compileKit(rooms: DrawnRoom[], settings: AssembleOptions, corridors: number[]): Kit {
  const plugs: Plug[] = [];
  const kit: Kit = {
    templates: [],
    shapes: [],
    looks: [],
    plugCount: 0,
    joins: new Uint8Array(),
    corridors,
    passages: [],
  };
  for (const room of rooms) addTemplate(kit, room, openingsOf(room, plugs), settings);
  kit.plugCount = plugs.length;
  kit.joins = new Uint8Array(plugs.length * plugs.length);
  for (const [a, giver] of plugs.entries())
    for (const [b, taker] of plugs.entries()) kit.joins[a * plugs.length + b] = Number(matchOf(giver, taker) === JOINS);
  kit.passages = passagesOf(corridors.flatMap((each) => kit.templates[each]!.shapes).map((each) => kit.shapes[each]!));
  return kit;
}

function openingsOf({ name, rules: roomRules, connectors, stretches }: DrawnRoom, plugs: Plug[]): Opening[] {
  const plugByKey = new Map<string, number>();
  return [
    ...connectors.map((each, connector) => ({ ...each, connector, door: each.side & 1 ? each.height : each.width })),
    ...stretches.map((each) => ({ ...each, connector: SLIDES })),
  ]
    .filter(({ side }) => side < UP)
    .map((opening) => {
      const { door, rules } = opening;
      const fit = { side: 0, offers: String(door), wants: String(door), tag: tagOf(rules) };
      const key = JSON.stringify([fit, rules.allow, rules.deny]);
      if (!plugByKey.has(key))
        plugByKey.set(key, plugs.push({ ...plugOf(name, roomRules, rules, fit), takesCopy: true }) - 1);
      return { ...opening, plug: plugByKey.get(key)! };
    });
}

function addTemplate(kit: Kit, room: DrawnRoom, openings: Opening[], settings: AssembleOptions): void {
  const { name, rules, asset } = room;
  const { weight = 1, count = ANY, depth = ANY, floor = ANY, turn = settings.turn, mirror = settings.mirror } = rules;
  const shapeByKey = new Map<string, number>();
  for (const orientation of orientationsOf({ turn, mirror })) {
    const look = looksOf(room, orientation);
    const { connectorsBySide, ...outline } = outlineOf(room, look, openings);
    const key = JSON.stringify(outline);
    if (!shapeByKey.has(key))
      shapeByKey.set(key, kit.shapes.push({ template: kit.templates.length, ...outline, dresses: [] }) - 1);
    kit.shapes[shapeByKey.get(key)!]!.dresses.push({ look: kit.looks.push(look) - 1, connectorsBySide });
  }
  const doorsIn = ({ width, height, door }: Opening) =>
    Math.floor((Math.max(width, height) + BETWEEN_DOORS) / (door + BETWEEN_DOORS));
  kit.templates.push({
    name,
    weight,
    count,
    depth,
    floor,
    asset,
    shapes: [...shapeByKey.values()],
    connectors: room.connectors.map(({ name, side }) => ({ name, side })),
    mostDoors: openings.reduce((sum, opening) => sum + doorsIn(opening), 0),
  });
}

function outlineOf(room: DrawnRoom, look: RoomLook, openings: Opening[]) {
  const gapsBySide: Gap[][] = [[], [], [], []];
  const connectorsBySide: number[][] = [[], [], [], []];
  const oriented = openings.map((each) => ({
    ...each,
    ...orientBox(each, room.sealed, look),
    side: orientSide(each.side, look),
  }));
  oriented.sort((a, b) => a.x - b.x || a.y - b.y || a.plug - b.plug);
  for (const { x, y, width, height, side, door, plug, rules, connector } of oriented) {
    const slack = (side & 1 ? height : width) - door;
    gapsBySide[side]!.push({ x, y, side, width: door, slack, plug, required: rules.required ?? false });
    connectorsBySide[side]!.push(connector);
  }
  const boxes = shapeOf(look).flatMap(({ min: [x, y], size }) => [x, y, x + size[0], y + size[1]]);
  const required = openings.filter(({ rules }) => rules.required).length;
  return { width: look.width, height: look.height, boxes, gapsBySide, required, connectorsBySide };
}

function passagesOf(shapes: Shape[]): Passage[] {
  const passageByKey = new Map<string, Passage>();
  for (const { gapsBySide } of shapes) {
    const gaps = gapsBySide.flat();
    for (const into of gaps) {
      for (const out of gaps) {
        if (into === out) continue;
        const side = into.side ^ 2;
        const [slackX, slackY] = [0, 1].map((axis) =>
          [into, out].reduce((sum, gap) => sum + ((gap.side & 1) === axis ? gap.slack : 0), 0),
        ) as [number, number];
        const x = DX_BY_SIDE[side]! + out.x - into.x + DX_BY_SIDE[out.side]! - (side & 1 ? 0 : into.slack);
        const y = DY_BY_SIDE[side]! + out.y - into.y + DY_BY_SIDE[out.side]! - (side & 1 ? into.slack : 0);
        const passage = { side, plugIn: into.plug, sideOut: out.side, plugOut: out.plug, x, y, slackX, slackY };
        passageByKey.set(JSON.stringify(passage), passage);
      }
    }
  }
  return [...passageByKey.values()];
}
