import { NO_KEY, type Standing } from "./board.ts";
import { type Habits, MOST_STEPS, withinLimit } from "./explorer.ts";
import { nameOf, type Plays, type StandingName } from "./plays.ts";
import type { Loss, PuzzleStep } from "./puzzle.ts";

/** The verdict is known by now, so a shorter telling of it gets only a share of the limit. */
const STEPS_TO_SHORTEN = MOST_STEPS / 4;

type End = "loss" | "win";

interface Order {
  standing: Standing;
  length: number;
  step?: PuzzleStep;
  before?: Order;
  /** Its last step may have lost the game: keys were spent, or a one-way way was taken. */
  isRisky: boolean;
}

/** Tells how to lose, given one lost standing. */
export function explainLoss(plays: Plays, lost: Standing): Loss {
  const { last, isShortest } = findShortOrder(plays, "loss", lost.tally);
  plays.explorer.stepsLeft = MOST_STEPS;
  return { order: stepsTo(last), isShortest, barredBy: last && withinLimit(() => findBar(plays, last.standing)) };
}

export function findWin(plays: Plays): { order: PuzzleStep[]; isShortest: boolean } | undefined {
  const { last, isShortest } = findShortOrder(
    plays,
    "win",
    plays.board.deedsWhere(() => true),
  );
  return last && { order: stepsTo(last), isShortest };
}

function findShortOrder(plays: Plays, end: End, guide: number[]) {
  plays.explorer.stepsLeft = STEPS_TO_SHORTEN;
  const shortest = withinLimit(() => findOrder(plays, end));
  plays.explorer.stepsLeft = MOST_STEPS;
  return { last: shortest ?? withinLimit(() => findOrder(plays, end, guide)), isShortest: shortest !== undefined };
}

function stepsTo(last: Order | undefined): PuzzleStep[] {
  const steps: PuzzleStep[] = [];
  for (let at = last; at?.step; at = at.before) steps.push(at.step);
  return steps.reverse();
}

/** Tries single steps, the fewest first. With a guide it goes depth first, and does only the deeds that have a 1 in it. */
function findOrder(plays: Plays, end: End, guide?: number[]): Order | undefined {
  const { board, explorer } = plays;
  const { ways, switches: flippers } = board.puzzle;
  const still: Habits = { eager: board.deedsWhere(() => false), flips: false };
  const allDeeds = board.keyByDeed.map((_, deed) => deed);
  const isRoaming = board.oneWays.length > 0 || board.bitBySwitch.size > 0;
  const mostNeeded = new Map<number, number>();
  for (const [door, need] of board.needByDoor.entries())
    mostNeeded.set(board.keyByDeed[door]!, Math.max(need, mostNeeded.get(board.keyByDeed[door]!) ?? 0));
  /** More of a kept key is never of use, and where one can always walk back, a spent one can be fetched when it is. */
  const isSurplus = (tally: number[], key: number) =>
    tally[key]! >= mostNeeded.get(key)! && !(isRoaming && board.spentKeys.has(key));

  const lengthByName = new Map<StandingName, number>();
  let current: Order[] = [{ standing: board.start(), length: 0, isRisky: false }];
  let next: Order[] = [];
  const offer = (before: Order, standing: Standing, step: PuzzleStep, isRisky: boolean, isSilent = false) => {
    const length = guide ? 0 : before.length + Number(!isSilent);
    const name = nameOf(standing.tally, allDeeds, isRoaming ? `${standing.region} ${standing.switches} ` : "");
    explorer.stepsLeft -= allDeeds.length >> 2;
    if ((lengthByName.get(name) ?? Infinity) <= length) return;
    lengthByName.set(name, length);
    explorer.stepsLeft -= allDeeds.length;
    const kept = { region: standing.region, switches: standing.switches, tally: standing.tally.slice() };
    (length === before.length ? current : next).push({ standing: kept, length, step, before, isRisky });
  };

  for (; current.length > 0; [current, next] = [next, []]) {
    for (let order = current.pop(); order; order = current.pop()) {
      const { standing } = order;
      const { tally } = standing;
      if (order.isRisky && !plays.canWin(standing)) {
        if (end === "loss") return order;
        continue;
      }
      explorer.spread(standing, still);
      if (end === "win" && explorer.has(board.puzzle.goal)) return order;
      plays.crossings(tally, (landed, index) =>
        offer(order, landed, { type: "cross", index, region: ways[index]!.from }, true, ways[index]!.silent),
      );
      for (const [index, { switch: name, from }] of flippers.entries()) {
        const bit = board.bitBySwitch.get(name);
        for (const region of from)
          if (bit && explorer.has(region))
            offer(order, { region, switches: standing.switches ^ bit, tally }, { type: "flip", index, region }, false);
      }
      plays.deedsInReach(tally, (deed, region) => {
        const isDoor = deed < board.doors;
        const key = board.keyByDeed[deed]!;
        if ((guide && !guide[deed]) || (!isDoor && key !== NO_KEY && isSurplus(tally, key))) return;
        const index = isDoor ? deed : board.itemByDeed[deed]!;
        board.do(tally, deed);
        offer(order, standing, { type: isDoor ? "open" : "take", index, region }, board.gainByDeed[deed]! < 0);
        board.undo(tally, deed);
      });
    }
  }
  return undefined;
}

/** On a shortest way to the goal from what can still be reached, the first door. */
function findBar(plays: Plays, lost: Standing): number | undefined {
  const { board } = plays;
  const reached = plays.reach(lost);
  const barByRegion = new Map<number, number | undefined>();
  for (const [region, isReached] of reached.entries()) if (isReached) barByRegion.set(region, undefined);
  for (const [region, bar] of barByRegion) {
    for (const way of board.waysByRegion[region]!) {
      const { to, door } = board.puzzle.ways[way]!;
      if (!barByRegion.has(to)) barByRegion.set(to, bar ?? door);
    }
  }
  return barByRegion.get(board.puzzle.goal!);
}
