// A puzzle falls into parts at each region that every play must pass, if no key, switch or door is used on both sides
// of it. Nothing done in one part then helps or hurts in another, so the whole can be won or lost just as its parts can.
import type { Puzzle, PuzzleStep } from "./puzzle.ts";

/** Its start is the goal of the part before. The lists give, for each of its own numbers, the one in the whole. */
export interface Part {
  puzzle: Puzzle;
  regions: number[];
  indexesByStep: Record<PuzzleStep["type"], number[]>;
}

/** In the order of play. Undefined for a puzzle that does not fall apart. */
export function partsOf(whole: Puzzle): Part[] | undefined {
  if (whole.goal === undefined) return undefined;
  const ties = new Ties(whole);
  const { cuts, partByNode } = ties.cutAlong(ties.pathBetween(whole.start, whole.goal));
  if (cuts.length === 0) return undefined;

  const ends = [whole.start, ...cuts, whole.goal];
  const parts = ends.slice(1).map((goal, index) => new PartMaker(ends[index]!, goal));
  const partAt = (node: number | undefined) => (node === undefined ? undefined : parts[partByNode[node] ?? 0]!);
  for (let region = 0; region < whole.regions; region++) partAt(region)!.own(region);
  const ownDoors = whole.doors.map((door, index) => {
    const part = partAt(whole.regions + index)!;
    part.indexesByStep.open.push(index);
    return part.puzzle.doors.push({ ...door, openedFrom: door.openedFrom?.map(part.own) }) - 1;
  });
  for (const [index, { from, to, door, oneWay, silent }] of whole.ways.entries()) {
    // A cut counts as in the later of its two parts.
    const earlier = (partByNode[from] ?? 0) < (partByNode[to] ?? 0) ? from : to;
    const part = partAt(door === undefined ? earlier : whole.regions + door)!;
    const ownDoor = door === undefined ? undefined : ownDoors[door];
    part.indexesByStep.cross.push(index);
    part.puzzle.ways.push({ from: part.own(from), to: part.own(to), door: ownDoor, oneWay, silent });
  }
  for (const [index, { item, from }] of whole.items.entries()) {
    const part = partAt(ties.nodeByKey.get(item));
    part?.indexesByStep.take.push(index);
    part?.puzzle.items.push({ item, from: from.map(part.own) });
  }
  for (const [index, { switch: name, from }] of whole.switches.entries()) {
    const part = partAt(ties.nodeBySwitch.get(name));
    part?.indexesByStep.flip.push(index);
    part?.puzzle.switches.push({ switch: name, from: from.map(part.own) });
  }
  return parts;
}

export const stepsInWhole = ({ regions, indexesByStep }: Part, steps: PuzzleStep[]): PuzzleStep[] =>
  steps.map(({ type, index, region }) => ({ type, index: indexesByStep[type][index]!, region: regions[region]! }));

class PartMaker implements Part {
  readonly puzzle: Puzzle = { regions: 0, start: 0, doors: [], ways: [], items: [], switches: [] };
  readonly regions: number[] = [];
  readonly indexesByStep: Part["indexesByStep"] = { take: [], open: [], flip: [], cross: [] };
  private readonly ownByRegion = new Map<number, number>();

  constructor(start: number, goal: number) {
    this.puzzle.start = this.own(start);
    this.puzzle.goal = this.own(goal);
  }

  /** The part's own number for a region of the whole. */
  readonly own = (region: number): number => {
    if (!this.ownByRegion.has(region)) {
      this.ownByRegion.set(region, this.puzzle.regions++);
      this.regions.push(region);
    }
    return this.ownByRegion.get(region)!;
  };
}

/** What bears on what. The nodes are the regions, then the doors, and then their keys and switches. */
class Ties {
  readonly nodeByKey = new Map<string, number>();
  readonly nodeBySwitch = new Map<string, number>();
  private readonly regions: number;
  private readonly tiesByNode: number[][];

  constructor({ regions, doors, ways, items, switches }: Puzzle) {
    const tiesByNode = Array.from({ length: regions + doors.length }, (): number[] => []);
    this.regions = regions;
    this.tiesByNode = tiesByNode;
    const tie = (node: number | undefined, others: number[] = []) => {
      if (node === undefined) return;
      for (const other of others) {
        tiesByNode[node]!.push(other);
        tiesByNode[other]!.push(node);
      }
    };
    const nodeOf = (nodeByName: Map<string, number>, name: string | null | undefined) => {
      if (name == null) return undefined;
      if (!nodeByName.has(name)) nodeByName.set(name, tiesByNode.push([]) - 1);
      return nodeByName.get(name);
    };
    for (const [index, door] of doors.entries()) {
      tie(regions + index, door.openedFrom);
      tie(nodeOf(this.nodeByKey, door.key), [regions + index]);
      tie(nodeOf(this.nodeBySwitch, door.switch), [regions + index]);
    }
    for (const { from, to, door } of ways) {
      tie(from, [to]);
      if (door !== undefined) tie(regions + door, [from, to]);
    }
    for (const { item, from } of items) tie(this.nodeByKey.get(item), from);
    for (const { switch: name, from } of switches) tie(this.nodeBySwitch.get(name), from);
  }

  /** Empty if there is none. */
  pathBetween(start: number, goal: number): number[] {
    const nextByNode = new Map<number, number | undefined>([[goal, undefined]]);
    for (const node of nextByNode.keys())
      for (const other of this.tiesByNode[node]!) if (!nextByNode.has(other)) nextByNode.set(other, node);
    const path: number[] = [];
    for (let at = nextByNode.has(start) ? start : undefined; at !== undefined; at = nextByNode.get(at)) path.push(at);
    return path;
  }

  /** A region on the path is a cut if nothing before it is tied to anything after. What the path never meets has no part. */
  cutAlong(path: number[]) {
    const placeByNode = new Map(path.map((node, place) => [node, place]));
    const partByNode: (number | undefined)[] = new Array(this.tiesByNode.length).fill(undefined);
    const cuts: number[] = [];
    let furthest = 0;
    for (const [place, node] of path.entries()) {
      if (furthest === place && place > 0 && place < path.length - 1 && node < this.regions) cuts.push(node);
      partByNode[node] = cuts.length;
      const met = [node];
      for (const each of met) {
        for (const other of this.tiesByNode[each]!) {
          if (placeByNode.has(other)) furthest = Math.max(furthest, placeByNode.get(other)!);
          else if (partByNode[other] === undefined) {
            partByNode[other] = cuts.length;
            met.push(other);
          }
        }
      }
    }
    return { cuts, partByNode };
  }
}
