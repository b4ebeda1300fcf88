import type { Plays } from "./plays.ts";

/**
 * Narrows the doors to try, where a player can always walk back and every choice costs one key of one kind.
 *
 * If the keys cannot run out while some door stays shut, every finished play opens it. Opening it first then loses
 * whenever any order does: the losing order either still goes through, or runs out of keys sooner. So that door is the
 * only one to try, and twelve doors that may be opened in any order cost twelve standings, not 4,096.
 */
export function narrowToSureDoor({ board, bounds, explorer, isReversible }: Plays) {
  const { choices, gainByDeed, puzzle } = board;
  const isPlain = board.spentKeys.size === 1 && choices.every((door) => gainByDeed[door] === -1);
  if (!isReversible || !isPlain || choices.length < 4) return (_tally: number[], doors: number[]) => doors;
  const key = board.keyByDeed[choices[0]!]!;
  const isBehind = (from: number[], door: number) => from.every((region) => bounds.isBehind(region, door));

  /** Opening it gives a key that nobody could have had before, with nothing else in the way. */
  const repays = (door: number) => {
    if (puzzle.doors[door]!.switch !== undefined) return false;
    const own = board.waysByDoor[door]!.map((way) => puzzle.ways[way]!);
    // From wherever it is opened, the same ground must lie open.
    return puzzle.doors[door]!.openedFrom!.every((side) => {
      if (bounds.isBehind(side, door)) return true;
      const beyond = new Set(own.filter(({ from }) => from === side).map(({ to }) => to));
      for (const region of beyond) {
        for (const deed of board.deedsByRegion[region]!)
          if (deed >= board.doors && board.keyByDeed[deed] === key && isOnlyBehind(deed, door)) return true;
        for (const way of board.waysByRegion[region]!) {
          const { to, door: next } = puzzle.ways[way]!;
          if ((next === undefined || next === door) && bounds.isBehind(to, door)) beyond.add(to);
        }
      }
      return false;
    });
  };
  const claimed = new Map<number, number>();
  const isOnlyBehind = (deed: number, door: number) => {
    if ((claimed.get(deed) ?? door) !== door || !isBehind(puzzle.items[board.itemByDeed[deed]!]!.from, door))
      return false;
    claimed.set(deed, door);
    return true;
  };
  const costly = choices.filter((door) => !repays(door));
  const rivalsByDoor: number[][] = [];

  return (tally: number[], doors: number[]): number[] => {
    for (const door of doors) {
      rivalsByDoor[door] ??= costly.filter(
        (rival) => rival !== door && !isBehind(puzzle.doors[rival]!.openedFrom!, door),
      );
      let spare = tally[key]!;
      for (const rival of rivalsByDoor[door]) if (!tally[rival] && --spare === 0) break;
      explorer.stepsLeft -= rivalsByDoor[door].length;
      if (spare > 0) return [door];
    }
    return doors;
  };
}
