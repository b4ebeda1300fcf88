// A drop is a one-way way that a player may be unable to undo. Without drops, whatever is left behind can be fetched
// later, so the search may take it at once. That is what keeps the proof small.
import { NO_KEY, type Standing } from "./board.ts";
import type { Bounds } from "./bounds.ts";
import type { Explorer } from "./explorer.ts";
import type { Way } from "./puzzle.ts";

/** The one-way ways, less those from which every player can come back without spending anything. */
export function findDrops(explorer: Explorer, bounds: Bounds): number[] {
  const { board } = explorer;
  const { ways, start } = board.puzzle;
  let drops = board.oneWays.filter((way) => bounds.possible[ways[way]!.from]);
  if (drops.length === 0) return drops;
  const harmless = ways.map(() => 0);
  const free = board.deedsWhere((deed) => !board.isChoice(deed));
  const idle = board.deedsWhere(() => false);

  /** Gathers what can be had without risk, and then walks. Whoever gets to the start can repeat their way from there. */
  const comesBack = ({ from, to }: Way, known: number[], switches?: number) => {
    const standing: Standing = { region: to, switches: switches ?? 0, tally: known.slice() };
    const flips = switches !== undefined;
    explorer.spread(standing, { eager: free, crosses: harmless, flips }, !flips);
    // What was gathered beyond a harmless way was brought back, so the walk may begin where the gathering did.
    explorer.spread(standing, { eager: idle, crosses: true, flips }, !flips);
    if (flips) return explorer.hasWith(from, switches) || explorer.hasWith(start, 0);
    return explorer.has(from) || (board.bitBySwitch.size === 0 && explorer.has(start));
  };
  const isHarmless = (way: number) => {
    const known = surelyDone(explorer, bounds, ways[way]!);
    if (comesBack(ways[way]!, known)) return true;
    if (board.bitBySwitch.size === 0) return false;
    bounds.reach();
    const settings = explorer.settingsFor(way, -1);
    return [...settings].every((switches) => comesBack(ways[way]!, known, switches));
  };
  const sift = (test: (way: number) => boolean) => {
    for (let before = Infinity; drops.length < before; ) {
      before = drops.length;
      for (const way of drops) harmless[way] = Number(test(way));
      drops = drops.filter((way) => !harmless[way]);
    }
  };
  const { tally } = board.start();
  sift((way) => comesBack(ways[way]!, tally));
  sift(isHarmless);
  return drops;
}

/** The least that anyone who takes a way has opened, and holds. */
function surelyDone({ board }: Explorer, bounds: Bounds, { from, door: own }: Way): number[] {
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

/** 1 for each deed that can be left undone before a drop, and missed after it. */
export function findMissable(explorer: Explorer, drops: number[]): number[] {
  const { board } = explorer;
  const { ways, regions } = board.puzzle;
  const missable = board.deedsWhere(() => false);
  const sourcesByRegion = Array.from({ length: drops.length && regions }, (): number[] => []);
  if (drops.length > 0) for (const { from, to } of ways) sourcesByRegion[to]!.push(from);
  for (const drop of drops) {
    const before = new Set([ways[drop]!.from]);
    for (const region of before) for (const source of sourcesByRegion[region]!) before.add(source);
    const { doors, keys } = aheadOf(explorer, ways[drop]!.to);
    for (const region of before)
      for (const deed of board.deedsByRegion[region]!)
        if (deed < board.doors ? doors.has(deed) : keys.has(board.keyByDeed[deed]!)) missable[deed] = 1;
    explorer.stepsLeft -= 4 * ways.length;
  }
  return missable;
}

/** The doors that can still matter to a player in a region, with their keys and switches. */
export function aheadOf({ board }: Explorer, region: number) {
  const doors = new Set<number>();
  const after = new Set([region]);
  for (const each of after) {
    for (const deed of board.deedsByRegion[each]!) if (deed < board.doors) doors.add(deed);
    for (const way of board.waysByRegion[each]!) {
      const { to, door } = board.puzzle.ways[way]!;
      after.add(to);
      if (door !== undefined) doors.add(door);
    }
  }
  let switches = 0;
  for (const door of doors) switches |= board.onByDoor[door]! | board.offByDoor[door]!;
  return { regions: after, doors, keys: new Set([...doors].map((door) => board.keyByDeed[door]!)), switches };
}
