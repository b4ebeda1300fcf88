import { DX_BY_SIDE, DY_BY_SIDE, type Place } from "../core/geometry.ts";
import { append } from "../core/lists.ts";
import type { CellBits } from "../grid/cell-bits.ts";
import { NO_REGION, Regions } from "../grid/regions.ts";
import type { Door, Floor, Link, Thing } from "../level/level.ts";
import { standingRoom } from "../level/standing-room.ts";
import { contentsOf, isWithin, someCellAround } from "./things.ts";

export const NOWHERE = -1;

/** One cell of a locked door. */
export interface Gate {
  door: Door;
  key: string;
  at: Place;
}

/** What a floor's things leave open, and those of them that hold something. */
export interface Stock {
  floor: Floor;
  open: CellBits;
  containers: Thing[];
}

/** `inspect` sees each thing on the way. */
export function takeStock(floor: Floor, inspect?: (thing: Thing) => void): Stock {
  const containers: Thing[] = [];
  const open = standingRoom(floor, (thing) => {
    inspect?.(thing);
    if (contentsOf(thing)) containers.push(thing);
  });
  return { floor, open, containers };
}

export interface FloorNodes {
  floor: Floor;
  regions: Regions;
  /** The node of its region 0. */
  first: number;
  gateByCell: Map<number, number>;
  containers: Thing[];
}

/** A cell from which a key can be taken. */
export interface KeySpot {
  key: string;
  holder: Thing;
  at: Place;
  node: number;
}

/**
 * A level with all that can be walked freely shrunk to a point. Its nodes are first the gates, and then each floor's
 * regions. Only gates and links join them, so it is tiny.
 */
export class Network {
  readonly gates: Gate[] = [];
  readonly floors: FloorNodes[] = [];
  readonly size: number;
  private readonly neighboursByNode = new Map<number, number[]>();

  constructor(stocks: Stock[], links: Link[]) {
    for (const [index, stock] of stocks.entries()) this.floors.push(this.divide(stock, index));
    let size = this.gates.length;
    for (const nodes of this.floors) {
      nodes.first = size;
      size += nodes.regions.count;
    }
    this.size = size;
    for (const [gate, { at }] of this.gates.entries())
      for (let side = 0; side < 4; side++)
        this.join(gate, this.nodeAt(at.floor, at.x + DX_BY_SIDE[side]!, at.y + DY_BY_SIDE[side]!));
    for (const { from, to } of links) this.join(this.nodeOf(from), this.nodeOf(to));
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

  /** The door of a node that is a gate. */
  doorOf(node: number): Door | undefined {
    return node >= 0 && node < this.gates.length ? this.gates[node]!.door : undefined;
  }

  neighboursOf(node: number): readonly number[] {
    return this.neighboursByNode.get(node) ?? [];
  }

  /** The nodes that can be reached with every door open, nearest first. */
  reachFrom(start: number): Set<number> {
    const reached = new Set([start]);
    for (const node of reached) for (const next of this.neighboursOf(node)) reached.add(next);
    return reached;
  }

  /** Tells `found` of each thing that holds one of these keys, with the cells from which it can be taken. */
  findKeys(
    keys: { has(key: string): boolean },
    found: (key: string, holder: Thing, floor: number, spots: KeySpot[]) => void,
  ): void {
    for (const [floor, { containers }] of this.floors.entries()) {
      for (const holder of containers) {
        const contents = contentsOf(holder)!;
        for (let i = 0; i < contents.length; i++) {
          const key = contents[i]!;
          if (!keys.has(key)) continue;
          const spots: KeySpot[] = [];
          someCellAround(holder, (x, y) => {
            const node = this.nodeAt(floor, x, y);
            if (node !== NOWHERE) spots.push({ key, holder, at: { floor, x, y }, node });
            return false;
          });
          found(key, holder, floor, spots);
        }
      }
    }
  }

  private divide({ floor, open, containers }: Stock, index: number): FloorNodes {
    const gateByCell = new Map<number, number>();
    for (const door of floor.doors) {
      if (door.key === null) continue;
      for (const [x, y] of door.cells) {
        if (!open.has(x, y)) continue;
        open.remove(x, y);
        gateByCell.set(y * floor.width + x, this.gates.length);
        this.gates.push({ door, key: door.key, at: { floor: index, x, y } });
      }
    }
    return { floor, regions: new Regions(open), first: 0, gateByCell, containers };
  }

  private join(one: number, other: number): void {
    if (one === NOWHERE || other === NOWHERE) return;
    append(this.neighboursByNode, one, other);
    append(this.neighboursByNode, other, one);
  }
}
