import type { Cut } from "./cut.ts";
import type { WantedGate } from "./gate.ts";
import { across, type Edge, type Node, type Ward } from "./ward.ts";

/** One door of a region, with the nodes on either side of it. */
export interface Entrance {
  edge: Edge;
  outer: Node;
  inner: Node;
}

/** What one gate shuts off, less what further gates shut off inside it. It is connected, and all its doors lead to its parent. */
export interface Region {
  /** The open region has neither a parent nor a gate. */
  parent: Region | undefined;
  gate: WantedGate | undefined;
  /** Its doors are open while their switch is off. */
  isOpenWhenOff: boolean;
  entrances: Entrance[];
  /** It may still list some that have been carved out of it: ask `nodesOf`. */
  listed: Node[];
  count: number;
  size: number;
  spaces: number;
  /** How many gates must be opened before it is reached. It is known once the keys are hidden. */
  depth: number;
}

export function isWithin(region: Region, outer: Region): boolean {
  for (let each: Region | undefined = region; each; each = each.parent) if (each === outer) return true;
  return false;
}

/** Whether a switch has a door between the region and one that it lies within, or the open one. */
export function isBehindSwitch(region: Region, outer?: Region): boolean {
  for (let each = region; each.parent && each !== outer; each = each.parent)
    if (each.gate?.kind === "switch") return true;
  return false;
}

/** A ward as a tree of regions. */
export class Division {
  readonly ward: Ward;
  readonly open: Region;
  /** All but the open one. */
  readonly regions: Region[] = [];
  private readonly regionByNode: Region[];
  /** Marks the nodes of one call of `entrancesTo`, and needs no clearing. */
  private readonly turnByNode: number[];
  private turn = 0;

  constructor(ward: Ward) {
    this.ward = ward;
    this.turnByNode = new Array<number>(ward.nodes.length).fill(0);
    this.open = regionOf(ward.nodes, undefined, undefined, []);
    this.regionByNode = new Array<Region>(ward.nodes.length).fill(this.open);
  }

  regionAt(node: Node): Region {
    return this.regionByNode[node.index]!;
  }

  /** The list is pruned only when it is asked for, since a vast floor has many small wings cut from one region. */
  nodesOf(region: Region): Node[] {
    if (region.listed.length > region.count)
      region.listed = region.listed.filter((node) => this.regionAt(node) === region);
    return region.listed;
  }

  /** The cells that are behind a gate when play begins. */
  get lockedSize(): number {
    const isLocked = (region: Region): boolean =>
      !!region.parent && (!(region.isOpenWhenOff || region.gate!.kind === "secret") || isLocked(region.parent));
    return this.regions.reduce((sum, region) => sum + (isLocked(region) ? region.size : 0), 0);
  }

  holdsEnd(region: Region): boolean {
    return this.ward.end !== undefined && isWithin(this.regionAt(this.ward.end), region);
  }

  /** The nodes by which a region is come into. */
  entriesOf(region: Region): Node[] {
    return region.parent ? region.entrances.map(({ inner }) => inner) : [this.ward.nodes[0]!];
  }

  /** The doors that would shut off some of a region's nodes from the rest of it. */
  entrancesTo(nodes: Node[]): Entrance[] {
    const host = this.regionAt(nodes[0]!);
    const { turnByNode } = this;
    const turn = ++this.turn;
    for (const node of nodes) turnByNode[node.index] = turn;
    const entrances: Entrance[] = [];
    for (const inner of nodes) {
      for (const edge of inner.edges) {
        const outer = across(edge, inner);
        if (turnByNode[outer.index] !== turn && this.regionAt(outer) === host) entrances.push({ edge, outer, inner });
      }
    }
    return entrances;
  }

  /** Makes a region of some nodes of another. A region that is entered from those nodes comes to lie within it. */
  carve({ nodes }: Cut, gate: WantedGate, entrances = this.entrancesTo(nodes)): Region {
    const host = this.regionAt(nodes[0]!);
    const region = regionOf(nodes, host, gate, entrances);
    for (const node of nodes) this.regionByNode[node.index] = region;
    host.count -= region.count;
    host.size -= region.size;
    host.spaces -= region.spaces;
    for (const other of this.regions)
      if (other.parent === host) other.parent = this.regionAt(other.entrances[0]!.outer);
    this.regions.push(region);
    return region;
  }

  /** Gives a region back to its parent. */
  dissolve(region: Region): void {
    const host = region.parent!;
    const nodes = this.nodesOf(region);
    host.listed = this.nodesOf(host).concat(nodes);
    host.count += nodes.length;
    for (const node of nodes) this.regionByNode[node.index] = host;
    host.size += region.size;
    host.spaces += region.spaces;
    this.regions.splice(this.regions.indexOf(region), 1);
    for (const other of this.regions) if (other.parent === region) other.parent = host;
  }
}

function regionOf(nodes: Node[], parent: Region | undefined, gate: Region["gate"], entrances: Entrance[]): Region {
  let size = 0;
  let spaces = 0;
  for (const node of nodes) {
    size += node.size;
    spaces += node.spaces;
  }
  return { parent, gate, isOpenWhenOff: false, entrances, listed: nodes, count: nodes.length, size, spaces, depth: 0 };
}
