import type { Board } from "./board.ts";

/**
 * For each deed, the one before it that is just like it, or -1. Which of two twins is done first cannot matter, so a
 * search does them in order. Items are twins if they are the same and are taken from the same regions. Doors are if
 * they cost the same, and shut closets off one region that hold the same keys.
 */
export function findTwins(board: Board): number[] {
  const lastByKind = new Map<string, number>();
  const landings = new Set(board.oneWays.map((way) => board.puzzle.ways[way]!.to));
  return board.itemByDeed.map((item, deed) => {
    const where = item < 0 ? closetOf(board, deed, landings) : `from ${board.puzzle.items[item]!.from}`;
    if (where === undefined) return -1;
    const kind = `${board.keyByDeed[deed]} ${board.gainByDeed[deed]} ${board.needByDoor[deed]} ${where}`;
    const twin = lastByKind.get(kind) ?? -1;
    lastByKind.set(kind, deed);
    return twin;
  });
}

function closetOf(board: Board, door: number, landings: Set<number>): string | undefined {
  const { doors, ways, items, start, goal } = board.puzzle;
  const sides = doors[door]!.openedFrom ?? [];
  if (!board.isChoice(door) || doors[door]!.switch !== undefined) return undefined;

  const keysBehind = (outer: number): number[] | undefined => {
    const entries = board.waysByDoor[door]!.map((way) => ways[way]!).filter(({ from }) => from === outer);
    const inside = new Set(entries.map(({ to }) => to));
    const deeds = new Set<number>();
    for (const region of inside) {
      if (region === start || region === goal || landings.has(region) || board.flipsByRegion[region]) return undefined;
      for (const deed of board.deedsByRegion[region]!) if (deed !== door) deeds.add(deed);
      for (const way of board.waysByRegion[region]!) {
        const { to, door: passed = door, oneWay } = ways[way]!;
        if (oneWay || passed !== door || (to === outer && !entries.some((entry) => entry.to === region)))
          return undefined;
        if (to !== outer) inside.add(to);
      }
    }
    const isOwn = (deed: number) => items[board.itemByDeed[deed]!]?.from.every((region) => inside.has(region));
    const isSealed =
      sides.every((side) => side === outer || inside.has(side)) &&
      board.waysByRegion[outer]!.every((way) => ways[way]!.door === door || !inside.has(ways[way]!.to));
    if (inside.size === 0 || !isSealed || ![...deeds].every(isOwn)) return undefined;
    return [...deeds].map((deed) => board.keyByDeed[deed]!).sort();
  };
  for (const outer of sides) {
    const keys = keysBehind(outer);
    if (keys) return `off ${outer} with ${keys}`;
  }
  return undefined;
}
