// A ward is as much of a level as can be walked to and fro with no gate in the way. The stage locks one floor of a ward
// at a time, and whatever lies past the ward's gates is tied to the node from which it is entered. So a new lock is never
// walked round, and its key can always be fetched: it takes nothing from the safety of the gates that came before it.
import type { Place } from "../../core/geometry.ts";
import { extended } from "../../core/lists.ts";
import { UnionFind } from "../../grid/union-find.ts";
import { beyond, type Way, type Zone } from "../../pipeline/area-zones.ts";
import { type FloorSurvey, landingIn, type Site, type Survey } from "./survey.ts";

/** Zones that no lock may part. */
export interface Node {
  index: number;
  /** Its cells, with those of this floor that lie beyond its gates. */
  size: number;
  edges: Edge[];
  /** Across each of its edges. */
  neighbours: Node[];
  sites: Site[];
  /** How many of its sites could hold a key. */
  spaces: number;
  /** Stairs, a gate or an item make it more than a place to find a reward. */
  isNeeded: boolean;
}

/** A door, or the place for one, between two nodes. */
export interface Edge {
  index: number;
  one: Node;
  other: Node;
  way: Way;
  /** How little it suits a lock: a door that stands there is best, and a wide new one worst. */
  cost: number;
}

export interface Ward {
  floor: FloorSurvey;
  /** The first is the one by which the player comes in. */
  nodes: Node[];
  edges: Edge[];
  size: number;
  /** Where the player comes in. */
  entry: Place;
  /** The node of the goal or the way on, unless that is the first. */
  end: Node | undefined;
  /** For every zone that can be reached, the node that it is in or is entered from. */
  nodeByZone: (Node | undefined)[];
  isMember(zone: Zone): boolean;
}

export const across = (edge: Edge, node: Node): Node => (edge.one === node ? edge.other : edge.one);

/** The zones of each ward that has some on a floor. Each list begins where the player comes in. */
export function zonesByWard({ index }: FloorSurvey, { map }: Survey): Zone[][] {
  const isSeen = map.zones.map(() => 0);
  const wards: Zone[][] = [];
  for (const first of map.reached) {
    if (isSeen[first.index]) continue;
    isSeen[first.index] = 1;
    const members = [first];
    for (const zone of members) {
      for (const way of zone.ways) {
        const next = beyond(way, zone);
        if (isSeen[next.index] || way.isGated) continue;
        isSeen[next.index] = 1;
        members.push(next);
      }
    }
    if (members.some(({ floor }) => floor === index)) wards.push(members);
  }
  return wards;
}

export function wardOf(members: Zone[], floor: FloorSurvey, survey: Survey): Ward {
  const { map, sitesByZone } = survey;
  const slotByZone = map.zones.map(() => -1);
  for (let slot = 0; slot < members.length; slot++) slotByZone[members[slot]!.index] = slot;
  const { tied, hostByZone, borders } = tieZones(members, floor.index, slotByZone, survey);
  const { groups, groupByMember } = tied.finish();

  const nodes: Node[] = [];
  for (let index = 0; index < groups; index++)
    nodes.push({ index, size: 0, edges: [], neighbours: [], sites: [], spaces: 0, isNeeded: false });
  const nodeByZone = new Array<Node | undefined>(map.zones.length).fill(undefined);
  let size = 0;
  for (const zone of map.reached) {
    const slot = slotByZone[zone.index]!;
    const node = nodes[groupByMember[slot >= 0 ? slot : hostByZone[zone.index]!]!]!;
    nodeByZone[zone.index] = node;
    if (zone.floor !== floor.index) continue;
    node.size += zone.size;
    size += zone.size;
    if (slot < 0) continue;
    for (const site of sitesByZone[zone.index]!) {
      node.sites = extended(node.sites, site);
      if (site.hasSpace) node.spaces++;
    }
  }
  for (const zone of [...borders, ...survey.zoneByItem.values()]) {
    const node = nodeByZone[zone.index];
    if (node) node.isNeeded = true;
  }

  const edges: Edge[] = [];
  for (const zone of members) {
    for (const way of zone.ways) {
      if (way.one !== zone || way.floor !== floor.index || !way.door || way.isGated) continue;
      const one = nodeByZone[zone.index]!;
      const other = nodeByZone[way.other.index]!;
      if (one === other) continue;
      const cost = (way.isNew ? 3 : 2) + ((way.door.cells.length - 1) >> 1);
      const edge = { index: edges.length, one, other, way, cost };
      edges.push(edge);
      one.edges = extended(one.edges, edge);
      other.edges = extended(other.edges, edge);
      one.neighbours = extended(one.neighbours, other);
      other.neighbours = extended(other.neighbours, one);
    }
  }
  const endZone = floor.end && map.zoneAt(floor.end);
  const end = endZone && nodeByZone[endZone.index];
  const first = members.find((zone) => zone.floor === floor.index)!;
  const entry = first === floor.zones[0] ? floor.arrival : (landingIn(first) ?? first.from!);
  const isMember = (zone: Zone) => slotByZone[zone.index]! >= 0;
  return { floor, nodes, edges, size, entry, end: end === nodes[0] ? undefined : end, nodeByZone, isMember };
}

/** Ties together the zones that something other than a plain door joins, and with them a walk from one to the other. */
function tieZones(members: Zone[], floor: number, slotByZone: number[], { map }: Survey) {
  const tied = new UnionFind(members.length);
  /** For a zone outside the ward, the slot of the member that leads to it. */
  const hostByZone = map.zones.map(() => -1);
  const borders: Zone[] = [];
  // The members are in the order of a walk from the first, so the earliest neighbour is a step towards it.
  const slotBefore = (slot: number) => {
    const zone = members[slot]!;
    return zone.ways.reduce((least, way) => (!way.isGated ? Math.min(least, slotOf(beyond(way, zone))) : least), slot);
  };
  const slotOf = (zone: Zone) => slotByZone[zone.index]!;
  const tie = (one: number, other: number) => {
    for (let [a, b] = [one, other]; a !== b; ) {
      const [earlier, later] = a < b ? [a, b] : [b, a];
      a = earlier;
      b = slotBefore(later);
      tied.join(later, b);
    }
  };
  const annex = (first: Zone, host: number) => {
    hostByZone[first.index] = host;
    const outside = [first];
    for (const zone of outside) {
      for (const way of zone.ways) {
        const next = beyond(way, zone);
        if (slotOf(next) >= 0) tie(host, slotOf(next));
        else if (hostByZone[next.index]! < 0) {
          hostByZone[next.index] = host;
          outside.push(next);
        }
      }
    }
  };
  for (let slot = 0; slot < members.length; slot++) {
    const zone = members[slot]!;
    for (const way of zone.ways) {
      if (way.door && way.floor === floor && !way.isGated) continue;
      const next = beyond(way, zone);
      if (way.link || way.isGated) borders.push(zone);
      if (!way.isGated) tied.join(slot, slotOf(next));
      else if (slotOf(next) >= 0) tie(slot, slotOf(next));
      else if (hostByZone[next.index]! < 0) annex(next, slot);
    }
  }
  return { tied, hostByZone, borders };
}
