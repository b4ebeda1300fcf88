import type { Board, Standing } from "./board.ts";
import type { Bounds } from "./bounds.ts";
import { aheadOf, Drops } from "./drops.ts";
import type { Explorer, Habits } from "./explorer.ts";
import { findTwins } from "./twins.ts";

export type StandingName = number | string;

/** Keeping a standing costs about as much as this many steps. */
const STEPS_TO_KEEP = 40;
const BITS_IN_A_NUMBER = 48;

/** Equal for standings in the same place that have done the same of these deeds. */
export function nameOf(tally: number[], deeds: readonly number[], place = ""): StandingName {
  let text = place;
  let bits = 0;
  for (let index = 0; index < deeds.length; index++) {
    if (index > 0 && index % BITS_IN_A_NUMBER === 0) {
      text += `${bits} `;
      bits = 0;
    }
    bits = 2 * bits + tally[deeds[index]!]!;
  }
  return text ? text + bits : bits;
}

/** The standings of a search, each with the one before it. */
interface Trail {
  standing: Standing;
  name: StandingName;
  before?: Trail;
}

/** The deeds that a search goes on with from a standing, or that it has found what it sought. */
type Visit = (trail: Trail, deeds: number[]) => number[] | "found";

/** Searches the orders of play, branching only where the order can matter. */
export class Plays {
  readonly explorer: Explorer;
  readonly board: Board;
  readonly bounds: Bounds;
  /** No drops: a player can always walk back, so a standing is no more than the choices made. */
  readonly isReversible: boolean;
  private readonly drops: Drops;
  /** Does at once all that cannot hurt. It misses no win and no region. */
  private readonly greedy: Habits;
  private readonly twinByDeed: number[];
  private readonly winsByName = new Map<StandingName, boolean>();
  private readonly aheadByRegion = new Map<number, { deeds: number[]; keys: number[]; switches: number }>();

  constructor(explorer: Explorer, bounds: Bounds) {
    this.explorer = explorer;
    this.board = explorer.board;
    this.bounds = bounds;
    this.drops = new Drops(explorer, bounds);
    this.isReversible = this.drops.ways.length === 0;
    this.twinByDeed = findTwins(this.board);
    this.greedy = this.habitsOf((deed) => this.board.gainByDeed[deed]! >= 0);
  }

  /** 1 for each region that some order of play reaches from a standing. */
  reach(from: Standing): Uint8Array {
    const { possible } = this.bounds;
    const reached = new Uint8Array(possible.length);
    let left = possible.reduce((sum, each) => sum + each, 0);
    this.search(from, this.greedy, ({ standing }) => {
      for (const region of this.explorer.reached) {
        left -= 1 - reached[region]!;
        reached[region] = 1;
      }
      return left === 0 ? "found" : this.deedsInReach(standing.tally, undefined, true);
    });
    return reached;
  }

  /** Whether some order of play leads from a standing to the goal. */
  canWin(from: Standing): boolean {
    const { winsByName, explorer, board } = this;
    const known = winsByName.get(this.nameOf(from));
    if (known !== undefined) return known;
    const tried: StandingName[] = [];
    const won = this.search(
      from,
      this.greedy,
      ({ name }, deeds) => {
        tried.push(name);
        return explorer.has(board.puzzle.goal) || winsByName.get(name) ? "found" : deeds;
      },
      (name) => winsByName.get(name) === false,
    );
    for (let trail = won; trail; trail = trail.before) winsByName.set(trail.name, true);
    if (!won) for (const name of tried) winsByName.set(name, false);
    return won !== undefined;
  }

  /** A standing that a player can get into, and from which the goal is out of reach. */
  findLoss(narrow: (tally: number[], deeds: number[]) => number[]): Standing | undefined {
    const { board, explorer } = this;
    const missable = this.drops.findMissable();
    const habits = this.habitsOf((deed) => !missable[deed] && !board.isChoice(deed));
    return this.search(board.start(), habits, ({ standing }, deeds) => {
      const isAtGoal = explorer.has(board.puzzle.goal);
      if (!this.isReversible) return isAtGoal || this.canWin(standing) ? deeds : "found";
      // Each choice is for good, so every loss ends where none is left; and a goal in reach stays in reach.
      if (isAtGoal) return [];
      return deeds.length === 0 ? "found" : narrow(standing.tally, deeds);
    })?.standing;
  }

  /** The deeds in reach of the latest spread that can be done, but of twins only the first, unless `everyTwin`. */
  deedsInReach(tally: number[], found?: (deed: number, region: number) => void, everyTwin = false): number[] {
    const { board, explorer } = this;
    const deeds = new Set<number>();
    for (const region of explorer.reached) {
      for (const deed of board.deedsByRegion[region]!) {
        const twin = everyTwin ? -1 : this.twinByDeed[deed]!;
        if (!board.canDo(tally, deed) || (twin >= 0 && !tally[twin]) || deeds.has(deed)) continue;
        deeds.add(deed);
        found?.(deed, region);
      }
    }
    explorer.stepsLeft -= STEPS_TO_KEEP + 4 * deeds.size;
    return [...deeds];
  }

  /** Where each one-way way in reach of the latest spread leads, with each setting of the switches. */
  crossings(tally: number[], found: (standing: Standing, way: number) => void): void {
    const { board, explorer } = this;
    explorer.stepsLeft -= board.oneWays.length;
    for (const way of board.oneWays) {
      const { from, to } = board.puzzle.ways[way]!;
      if (!explorer.has(from)) continue;
      for (const switches of explorer.settingsFor(way, this.ahead(to).switches))
        found({ region: to, switches, tally }, way);
    }
  }

  private habitsOf(isEager: (deed: number) => boolean): Habits {
    return { eager: this.board.deedsWhere(isEager), crosses: this.isReversible || undefined, flips: true };
  }

  /** Depth first. `visit` is called with the explorer holding what is in reach, and may use the explorer itself. */
  private search(from: Standing, habits: Habits, visit: Visit, skips?: (name: StandingName) => boolean) {
    const { board, explorer, isReversible } = this;
    const seen = new Set<StandingName>();
    const pending: Trail[] = [];
    const offer = ({ region, switches, tally }: Standing, before?: Trail, deed?: number) => {
      // Most standings have been seen, so a reversible one is named before it is copied.
      const after = deed === undefined || isReversible ? tally : tally.slice();
      if (deed !== undefined) board.do(after, deed);
      const name = this.nameOf({ region, switches, tally: after });
      if (!seen.has(name) && !skips?.(name)) {
        seen.add(name);
        explorer.stepsLeft -= tally.length;
        pending.push({ standing: { region, switches, tally: after === tally ? tally.slice() : after }, name, before });
      }
      if (deed !== undefined && after === tally) board.undo(tally, deed);
    };
    offer(isReversible ? { ...from, region: board.puzzle.start, switches: 0 } : from);
    for (let trail = pending.pop(); trail; trail = pending.pop()) {
      const { standing } = trail;
      explorer.spread(standing, habits);
      const inReach = this.deedsInReach(standing.tally);
      const landings: Standing[] = [];
      if (!isReversible) this.crossings(standing.tally, (landed) => landings.push(landed));
      const deeds = visit(trail, inReach);
      if (deeds === "found") return trail;
      // The last in is tried first. The reckless play, which leaves things lying, is the likeliest to lose.
      for (const deed of deeds) if (deed >= board.doors) offer(standing, trail, deed);
      for (const deed of deeds) if (deed < board.doors) offer(standing, trail, deed);
      for (const landed of landings) offer(landed, trail);
    }
    return undefined;
  }

  /** What lies behind for good is left out, so that the ways of playing one part do not multiply those of the next. */
  private nameOf({ region, switches, tally }: Standing): StandingName {
    if (this.isReversible) return nameOf(tally, this.board.choices);
    const { deeds, keys } = this.ahead(region);
    this.explorer.stepsLeft -= deeds.length;
    let place = `${region} ${switches} `;
    for (const key of keys) place += `${tally[key]} `;
    return nameOf(tally, deeds, place);
  }

  private ahead(region: number) {
    const { board, explorer, aheadByRegion } = this;
    if (!aheadByRegion.has(region)) {
      const { regions, doors, keys, switches } = aheadOf(board, region);
      const deeds = new Set([...doors, ...[...regions].flatMap((each) => board.deedsByRegion[each]!)]);
      explorer.stepsLeft -= 4 * board.puzzle.ways.length;
      aheadByRegion.set(region, { deeds: [...deeds], keys: [...keys].filter((key) => key >= 0), switches });
    }
    return aheadByRegion.get(region)!;
  }
}
