// The proof for a plan of named rooms, before there is any geometry.
import type { DoorRules, Puzzle, PuzzleStep } from "./puzzle.ts";
import { solve } from "./solve.ts";
import { LIMIT_OF_PROOF, tellLoss } from "./tell.ts";

export interface PlannedRoom {
  holds?: readonly string[];
  /** The switches that can be flipped in it. */
  switches?: readonly string[];
}

export interface PlannedDoor extends DoorRules {
  between: readonly [string, string];
  /** What a sentence calls it; "the door between A and B" without. */
  name?: string;
  /** It is shut until it is opened from the first room. */
  shortcut?: boolean;
  /** It is crossed only from the first room to the second. */
  oneWay?: boolean;
}

/** Every name in `start`, `goal` and `between` must be one of the `rooms`. */
export interface RoomPlan {
  start: string;
  goal?: string;
  rooms: Record<string, PlannedRoom>;
  doors: readonly PlannedDoor[];
}

/** `door` is an index into the plan's doors. */
export type PlannedStep =
  | { type: "take"; room: string; item: string }
  | { type: "flip"; room: string; switch: string }
  | { type: "open" | "cross"; room: string; door: number };

export type PlanVerdict = {
  /** The rooms that no order of play reaches. */
  unreached: string[];
} & (
  | { verdict: "safe" | "unreachable" }
  | { verdict: "not-proved"; sentence: string }
  | { verdict: "stuck"; sentence: string; order: PlannedStep[]; isShortest: boolean; barredBy?: number }
);

export function solveRooms(plan: RoomPlan): PlanVerdict {
  const names = Object.keys(plan.rooms);
  const puzzle = puzzleOf(plan, names);
  const solution = solve(puzzle);
  const unreached = names.filter((_, region) => !solution.reached[region]);
  if (solution.verdict === "not-proved") return { verdict: "not-proved", unreached, sentence: LIMIT_OF_PROOF };
  if (solution.verdict !== "stuck") return { verdict: solution.verdict, unreached };

  const sentence = tellLoss(puzzle, solution, {
    where: ({ region }) => `in ${names[region]}`,
    door: (index) => plan.doors[index]!.name ?? `the door between ${plan.doors[index]!.between.join(" and ")}`,
    crossing: (way) => `go from ${names[puzzle.ways[way]!.from]} to ${names[puzzle.ways[way]!.to]}`,
  });
  const stepOf = ({ type, index, region }: PuzzleStep): PlannedStep => {
    const room = names[region]!;
    if (type === "take") return { type, room, item: puzzle.items[index]!.item };
    if (type === "flip") return { type, room, switch: puzzle.switches[index]!.switch };
    return { type, room, door: type === "open" ? index : puzzle.ways[index]!.door! };
  };
  const { order, isShortest, barredBy } = solution;
  return { verdict: "stuck", unreached, sentence, order: order.map(stepOf), isShortest, barredBy };
}

function puzzleOf({ start, goal, rooms, doors }: RoomPlan, names: string[]): Puzzle {
  const regionByName = new Map(names.map((name, region) => [name, region]));
  const puzzle: Puzzle = {
    regions: names.length,
    start: regionByName.get(start)!,
    goal: goal === undefined ? undefined : regionByName.get(goal)!,
    doors: [],
    ways: [],
    items: names.flatMap((name, region) => (rooms[name]!.holds ?? []).map((item) => ({ item, from: [region] }))),
    switches: names.flatMap((name, region) =>
      (rooms[name]!.switches ?? []).map((each) => ({ switch: each, from: [region] })),
    ),
  };
  for (const [door, planned] of doors.entries()) {
    const { between, shortcut, oneWay, key, count, spends, openWhen } = planned;
    const [from, to] = between.map((name) => regionByName.get(name)!) as [number, number];
    const openedFrom = shortcut ? [from] : key != null ? [from, to] : undefined;
    puzzle.doors.push({ key, count, spends, switch: planned.switch, openWhen, openedFrom });
    puzzle.ways.push({ from, to, door, oneWay });
    if (!oneWay) puzzle.ways.push({ from: to, to: from, door });
  }
  return puzzle;
}
