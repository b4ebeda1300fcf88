// A drop is a one-way way that a player may be unable to undo. Without drops, whatever is left behind can be fetched
// later, so the search may take it at once. That is what keeps the proof small.
import { type Board, NO_KEY, type Standing } from "./board.ts";
import type { Bounds } from "./bounds.ts";
import type { Explorer } from "./explorer.ts";
import type { Way } from "./puzzle.ts";

/** Each region below a drop costs a search to find whether it has a way back, so only so many are tried. */
const MOST_TRIED_BELOW = 64;
const ALL_SWITCHES = -1;

export class Drops {
  /** The one-way ways, less those from which every player can come back without spending anything. */
  ways: number[];
  private readonly explorer: Explorer;
  private readonly board: Board;
  private readonly bounds: Bounds;
  private readonly harmlessByWay: number[];
  private readonly free: number[];
  private readonly idle: number[];

  constructor(explorer: Explorer, bounds: Bounds) {
    const { board } = explorer;
    const { ways } = board.puzzle;
    this.explorer = explorer;
    this.board = board;
    this.bounds = bounds;
    this.harmlessByWay = ways.map(() => 0);
    this.free = board.deedsWhere((deed) => !board.isChoice(deed));
    this.idle = board.deedsWhere(() => false);
    this.ways = board.oneWays.filter((way) => bounds.possible[ways[way]!.from]);
    const { tally } = board.start();
    this.sift((way) => this.comesBack(ways[way]!.to, ways[way]!, tally));
    this.sift((way) => this.isHarmless(way));
  }

  /** 1 for each deed that can be left undone before a drop, and missed before there is a way back to it. */
  findMissable(): number[] {
    const { board, explorer } = this;
    const { ways, regions } = board.puzzle;
    const missable = this.idle.slice();
    if (this.ways.length === 0) return missable;
    const sourcesByRegion = Array.from({ length: regions }, (): number[] => []);
    for (const { from, to } of ways) sourcesByRegion[to]!.push(from);
    for (const drop of this.ways) {
      const before = new Set([ways[drop]!.from]);
      for (const region of before) for (const source of sourcesByRegion[region]!) before.add(source);
      const { doors, keys } = this.below(ways[drop]!);
      for (const region of before)
        for (const deed of board.deedsByRegion[region]!)
          if (deed < board.doors ? doors.has(deed) : keys.has(board.keyByDeed[deed]!)) missable[deed] = 1;
      explorer.stepsLeft -= 4 * ways.length;
    }
    return missable;
  }

  /** What lies between a drop and the regions from which everyone can come back. */
  private below(drop: Way) {
    const known = this.surelyDone(drop);
    let tried = 0;
    const near = aheadOf(
      this.board,
      drop.to,
      (region) => tried++ < MOST_TRIED_BELOW && this.comesBack(region, drop, known),
    );
    // Whoever flips a switch down there may come back to other doors than they left.
    return [...near.regions].some((region) => this.board.flipsByRegion[region]) ? aheadOf(this.board, drop.to) : near;
  }

  /** One way back may rest on another, so it goes on until nothing changes. */
  private sift(isHarmless: (way: number) => boolean): void {
    for (let before = Infinity; this.ways.length < before; ) {
      before = this.ways.length;
      for (const way of this.ways) this.harmlessByWay[way] = Number(isHarmless(way));
      this.ways = this.ways.filter((way) => !this.harmlessByWay[way]);
    }
  }

  private isHarmless(index: number): boolean {
    const way = this.board.puzzle.ways[index]!;
    const known = this.surelyDone(way);
    if (this.comesBack(way.to, way, known)) return true;
    if (this.board.bitBySwitch.size === 0) return false;
    this.bounds.reach();
    for (const switches of this.explorer.settingsFor(index, ALL_SWITCHES))
      if (!this.comesBack(way.to, way, known, switches)) return false;
    return true;
  }

  /**
   * Gathers what can be had without risk, and then walks to the top of a way, or to the start, from where the whole
   * play can be repeated. Without `switches` it touches no switch and none of their doors, so any setting will do.
   */
  private comesBack(region: number, { from }: Way, known: number[], switches?: number): boolean {
    const { explorer, board } = this;
    const { start } = board.puzzle;
    const standing: Standing = { region, switches: switches ?? 0, tally: known.slice() };
    const flips = switches !== undefined;
    const isBack = () =>
      flips
        ? explorer.hasWith(from, switches) || explorer.hasWith(start, 0)
        : explorer.has(from) || (board.bitBySwitch.size === 0 && explorer.has(start));
    explorer.spread(standing, { eager: this.free, crosses: this.harmlessByWay, flips }, !flips);
    if (isBack()) return true;
    explorer.spread(standing, { eager: this.idle, crosses: true, flips }, !flips);
    return isBack();
  }

  /** The least that anyone who takes a way has opened, and holds. */
  private surelyDone({ from, door: own }: Way): number[] {
    const { board, bounds } = this;
    const { tally } = board.start();
    // Where a key is counted, one that is surely held could be counted again where it lay.
    const counted = new Set(board.keyByDeed.filter((_, deed) => board.needByDoor[deed]! > 1 || board.isChoice(deed)));
    for (let door = 0; door < board.doors; door++) {
      if (door !== own && !bounds.isBehind(from, door)) continue;
      const key = board.keyByDeed[door]!;
      tally[door] = 1;
      if (key !== NO_KEY && !counted.has(key)) tally[key] = 1;
    }
    return tally;
  }
}

/** The doors that can still matter to a player in a region, with their keys and switches, short of any region that `ends` it. */
export function aheadOf(board: Board, region: number, ends?: (region: number) => boolean) {
  const doors = new Set<number>();
  const seen = new Set([region]);
  const regions = new Set<number>();
  for (const each of seen) {
    if (ends?.(each)) continue;
    regions.add(each);
    for (const deed of board.deedsByRegion[each]!) if (deed < board.doors) doors.add(deed);
    for (const way of board.waysByRegion[each]!) {
      const { to, door } = board.puzzle.ways[way]!;
      seen.add(to);
      if (door !== undefined) doors.add(door);
    }
  }
  let switches = 0;
  for (const door of doors) switches |= board.onByDoor[door]! | board.offByDoor[door]!;
  return { regions, doors, keys: new Set([...doors].map((door) => board.keyByDeed[door]!)), switches };
}
