import { holds } from "../core/boxes.ts";
import type { Box, Place } from "../core/geometry.ts";
import { append } from "../core/lists.ts";
import { CellBits } from "../grid/cell-bits.ts";
import { FloorLookup } from "../level/floor-lookup.ts";
import type { Door, Floor, Span, Structure, Thing } from "../level/level.ts";
import { type Faults, placeOn } from "./faults.ts";
import { type Network, NOWHERE } from "./network.ts";
import { isWithin, someCellAround } from "./things.ts";

/** A region that nobody can walk to: its first cell, and its area. */
interface Pocket {
  at: Place;
  cells: number;
}

const UNREACHED = "cannot be reached from the start";
const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/**
 * Each cell and container of one floor is among what is `reached`. Outdoors, what is not is a note. `open` is what could
 * be reached with every door open. For a floor outdoors, it gives what is within reach.
 */
export function proveReach(
  network: Network,
  index: number,
  reached: Set<number>,
  open: Set<number>,
  faults: Faults,
): { structures: Structure[]; containers: Thing[] } | undefined {
  const { floor, containers, regions } = network.floors[index]!;
  const isWhole = reached.size === network.size;
  const isReached = (x: number, y: number) => {
    const node = network.nodeAt(index, x, y);
    return isWhole ? node !== NOWHERE : reached.has(node);
  };
  const pockets = isWhole ? [] : findPockets(network, index, reached);
  const isUsedFrom = (x: number, y: number) => regions.open.has(x, y) && (isWhole || isReached(x, y));
  let lost = containers.filter((thing) => !someCellAround(thing, isUsedFrom));
  if (lost.length > 0) {
    const sealed = new CellBits(floor.width, floor.height).setSpans(decorativeSpans(floor));
    lost = lost.filter(({ x, y }) => !sealed.has(x, y));
  }

  if (!floor.outdoors) {
    const lookup = new FloorLookup(floor);
    for (const { at, cells } of pockets) {
      const room = faults.isFull("reachable") ? undefined : lookup.roomAt(at)?.id;
      const why = open.has(network.nodeOf(at)) ? "behind gates that no order of play passes" : "walled off";
      faults.error("reachable", room ?? "floor", at, `${UNREACHED}: ${count(cells, "cell")} ${why}`);
    }
    for (const thing of lost) {
      const complaint = someCellAround(thing, isReached)
        ? "is within reach only of a gate, where nothing is used"
        : UNREACHED;
      faults.error("container", thing.id, placeOn(index, thing), complaint);
    }
    return undefined;
  }
  if (pockets.length > 0) {
    const largest = pockets.reduce((best, pocket) => (pocket.cells > best.cells ? pocket : best));
    const cells = pockets.reduce((sum, pocket) => sum + pocket.cells, 0);
    const extent = `${count(cells, "cell")} in ${count(pockets.length, "place")}, of which this is the largest`;
    faults.note("reachable", "land", largest.at, `${UNREACHED}: ${extent}`);
  }
  for (const thing of lost) faults.note("container", thing.id, placeOn(index, thing), UNREACHED);
  const doorsByOwner = doorsByOwnerOf(floor);
  const structures: Structure[] = [];
  for (const structure of floor.structures) {
    const doors = doorsByOwner.get(structure.id);
    const canEnter = doors
      ? doors.some(({ cells }) => cells.some(([x, y]) => isReached(x, y)))
      : someCellAround(structure, isReached);
    if (canEnter) structures.push(structure);
    else if (isOnLand(floor, structure))
      faults.note("reachable", structure.id, placeOn(index, structure), `(${structure.prefab}) ${UNREACHED}`);
  }
  const isLost = new Set(lost);
  return { structures, containers: containers.filter((thing) => !isLost.has(thing)) };
}

/** A structure's doors have ids such as `hut-4-9/door-1`. */
function doorsByOwnerOf({ doors }: Floor): Map<string, Door[]> {
  const doorsByOwner = new Map<string, Door[]>();
  for (const door of doors) {
    const ownerEnd = door.id.lastIndexOf("/door-");
    if (ownerEnd > 0) append(doorsByOwner, door.id.slice(0, ownerEnd), door);
  }
  return doorsByOwner;
}

function findPockets(network: Network, index: number, reached: Set<number>): Pocket[] {
  const { floor, regions, first, gateByCell } = network.floors[index]!;
  const isLost = new Uint8Array(regions.count).map((_, region) => (reached.has(first + region) ? 0 : 1));
  const decorative = decorativeSpans(floor);
  const pockets = new Map<number, Pocket>();
  regions.forEachStretch(decorative, (region, x, y, length) => {
    if (!isLost[region]) return;
    const pocket = pockets.get(region);
    if (pocket) pocket.cells += length;
    else pockets.set(region, { at: { floor: index, x, y }, cells: length });
  });
  // A gate that touches no floor belongs to no region.
  const loneGates = [...gateByCell.values()].filter((gate) => network.neighboursOf(gate).length === 0);
  return [...pockets.values(), ...loneGates.map((gate) => ({ at: network.gates[gate]!.at, cells: 1 }))];
}

function decorativeSpans({ rooms, decorative = [] }: Floor): Span[] {
  return decorative.concat(rooms.flatMap((room) => (room.decorative ? room.spans : [])));
}

/** Something other than water lies along its edge. */
function isOnLand(floor: Floor, box: Box): boolean {
  return someCellAround(box, (x, y) => {
    if (!isWithin(floor, x, y) || holds(box, x, y)) return false;
    const { name } = floor.legend[floor.cells[y * floor.width + x]!]!;
    return name !== "water" && name !== "river";
  });
}
