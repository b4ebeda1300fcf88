import { type Box, DX_BY_SIDE, DY_BY_SIDE, FACINGS, type Facing, type Place } from "../core/geometry.ts";
import type { CellBits } from "../grid/cell-bits.ts";
import { NO_REGION, Regions } from "../grid/regions.ts";
import type { Door, Floor, Link, Thing } from "../level/level.ts";
import { standingRoom } from "../level/standing-room.ts";
import { placeOn } from "./faults.ts";
import type { Way } from "./puzzle/puzzle.ts";
import { isGate, isWithTheFlow, opensTo } from "./step.ts";
import { isWithin, someCellAround, switchOf } from "./things.ts";

export const NOWHERE = -1;

function addAt<Item>(listByNode: (Item[] | undefined)[], node: number, item: Item): void {
  const list = listByNode[node];
  if (list) list.push(item);
  else listByNode[node] = [item];
}

/** One cell of a gate. */
export interface GateCell {
  door: Door;
  /** Of its door, in the network's `doors`. */
  index: number;
  at: Place;
}

/** What a floor's things leave open, and those of them that can be used. */
export interface Stock {
  floor: Floor;
  open: CellBits;
  containers: Thing[];
  switches: Thing[];
}

/** `inspect` sees each thing on the way. */
export function takeStock(floor: Floor, inspect?: (thing: Thing, box: Box) => void): Stock {
  const containers: Thing[] = [];
  const switches: Thing[] = [];
  const open = standingRoom(floor, (thing, box) => {
    inspect?.(thing, box);
    const { type } = thing;
    if (type === "key" || thing.contents) containers.push(thing);
    if (type === "switch" && switchOf(thing) !== undefined) switches.push(thing);
  });
  return { floor, open, containers, switches };
}

export interface FloorNodes extends Omit<Stock, "open"> {
  regions: Regions;
  /** The node of its region 0. */
  first: number;
  gateByCell: Map<number, number>;
}

/** A cell from which something is used. */
export interface Spot {
  at: Place;
  node: number;
}

/** A step from one node to another, or without a heading a ride. */
export interface Exit extends Way {
  leaves: Place;
  enters: Place;
  heading: Facing | undefined;
}

/**
 * A level with all that can be walked freely shrunk to a point. Its nodes are first the cells of gates, and then each
 * floor's regions. Only gates and links join them, so it is tiny.
 */
export class Network {
  readonly gates: GateCell[] = [];
  /** Each gate, with the cells from which it is opened. */
  readonly doors: { door: Door; at: Place; spots: Spot[] }[] = [];
  readonly floors: FloorNodes[] = [];
  readonly exits: Exit[] = [];
  readonly size: number;
  private readonly exitsByNode: (Exit[] | undefined)[];
  private readonly neighboursByNode: (number[] | undefined)[];

  /** `divides` picks the doors that part one region from the next. */
  constructor(stocks: Stock[], links: Link[], divides: (door: Door) => boolean = isGate) {
    for (const [index, stock] of stocks.entries()) this.floors.push(this.divide(stock, index, divides));
    let size = this.gates.length;
    for (const nodes of this.floors) {
      nodes.first = size;
      size += nodes.regions.count;
    }
    this.size = size;
    this.exitsByNode = new Array(size).fill(undefined);
    this.neighboursByNode = new Array(size).fill(undefined);
    for (const [gate, { at }] of this.gates.entries()) {
      for (let side = 0; side < 4; side++) {
        const beside = { floor: at.floor, x: at.x + DX_BY_SIDE[side]!, y: at.y + DY_BY_SIDE[side]! };
        const node = this.nodeOf(beside);
        if (node > gate) this.joinCells({ at, node: gate }, { at: beside, node }, side);
      }
    }
    const spotAt = (place: Place) => ({ at: placeOn(place.floor, place), node: this.nodeOf(place) });
    for (const link of links) {
      const [from, to] = [spotAt(link.from), spotAt(link.to)];
      if (from.node === NOWHERE || to.node === NOWHERE || from.node === to.node) continue;
      this.join(from, to, undefined, true, !link.oneWay);
      if (!link.oneWay) this.join(to, from, undefined, true, true);
    }
  }

  nodeAt(floor: number, x: number, y: number): number {
    const nodes = this.floors[floor];
    if (!nodes || !isWithin(nodes.floor, x, y)) return NOWHERE;
    const region = nodes.regions.at(x, y);
    if (region !== NO_REGION) return nodes.first + region;
    return nodes.gateByCell.get(y * nodes.floor.width + x) ?? NOWHERE;
  }

  nodeOf({ floor, x, y }: Place): number {
    return this.nodeAt(floor, x, y);
  }

  isRegion(node: number): boolean {
    return node >= this.gates.length;
  }

  /** The door of a node that is a gate. */
  doorOf(node: number): Door | undefined {
    return node >= 0 && node < this.gates.length ? this.gates[node]!.door : undefined;
  }

  exitsFrom(node: number): readonly Exit[] {
    return this.exitsByNode[node] ?? [];
  }

  /** The nodes beside it and at the ends of its links, whether or not one can go there. */
  neighboursOf(node: number): readonly number[] {
    return this.neighboursByNode[node] ?? [];
  }

  /** The nodes that can be reached with every door open, nearest first. */
  reachFrom(start: number): Set<number> {
    const reached = new Set([start]);
    for (const node of reached) for (const { to } of this.exitsFrom(node)) reached.add(to);
    return reached;
  }

  /** Where a thing is used from. Nobody uses anything while standing in a gate. */
  spotsOf(thing: Thing, floor: number): Spot[] {
    const spots: Spot[] = [];
    someCellAround(thing, (x, y) => {
      const node = this.nodeAt(floor, x, y);
      if (this.isRegion(node)) spots.push({ at: { floor, x, y }, node });
      return false;
    });
    return spots;
  }

  private divide(
    { floor, open, containers, switches }: Stock,
    level: number,
    divides: (door: Door) => boolean,
  ): FloorNodes {
    const gateByCell = new Map<number, number>();
    for (const door of floor.doors) {
      if (!divides(door)) continue;
      const index = this.doors.length;
      for (const [x, y] of door.cells) {
        if (!open.has(x, y)) continue;
        const at = { floor: level, x, y };
        open.remove(x, y);
        gateByCell.set(y * floor.width + x, this.gates.length);
        this.gates.push({ door, index, at });
        this.doors[index] ??= { door, at, spots: [] };
      }
    }
    return { floor, regions: new Regions(open), first: 0, gateByCell, containers, switches };
  }

  private joinCells(one: Spot, other: Spot, side: number): void {
    const door = this.doorOf(one.node);
    const otherDoor = this.doorOf(other.node);
    const out = FACINGS[side]!;
    const back = FACINGS[(side + 2) % 4]!;
    const goesOut = isWithTheFlow(door, otherDoor, out);
    const comesBack = isWithTheFlow(otherDoor, door, back);
    this.join(one, other, out, goesOut, comesBack);
    this.join(other, one, back, comesBack, goesOut);
  }

  /** A door may be opened from a cell from which it cannot be entered. */
  private join(one: Spot, other: Spot, heading: Facing | undefined, goes: boolean, comesBack: boolean): void {
    const { at: leaves, node: from } = one;
    const { at: enters, node: to } = other;
    const left = this.doorOf(from);
    const entered = this.doorOf(to);
    const door = entered && entered !== left ? this.gates[to]!.index : undefined;
    addAt(this.neighboursByNode, from, to);
    if (!heading && !comesBack) addAt(this.neighboursByNode, to, from);
    if (door !== undefined && opensTo(entered!, heading)) this.doors[door]!.spots.push(one);
    if (!goes) return;
    const silent = heading !== undefined && (door === undefined || entered!.oneWay === undefined);
    const exit = { from, to, door, oneWay: !comesBack, silent, leaves, enters, heading };
    this.exits.push(exit);
    addAt(this.exitsByNode, from, exit);
  }
}
