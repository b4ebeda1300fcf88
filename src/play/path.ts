import type { Place } from "../core/geometry.ts";
import type { Door } from "../level/level.ts";
import type { Lookup } from "../level/lookup.ts";
import { behind, headingOf, type MayStep, type Pathfinder } from "./pathfinder.ts";
import { isShut, isWithTheFlow, mayPass, PlayState, step } from "./step.ts";

export interface PathOptions {
  /**
   * Minds the gates, as a player who holds these items would have to. An item may be listed many times. Without it,
   * every door is open, and only one-way doors and pits are minded.
   */
  keys?: Iterable<string>;
  /** With `keys`: the ids of the doors that are already open. */
  opened?: Iterable<string>;
  /** With `keys`: the switches that are on. A path flips none. */
  switchedOn?: Iterable<string>;
  /** A game's own say on each door, at the cell where the path would enter it. */
  canPass?: (door: Door, place: Place) => boolean;
  /** Where no path leads to the end, gives the one that stops nearest to it, in a straight line on its floor. */
  nearest?: boolean;
}

/** Enough for every way of leaving some of twelve doors shut. */
const MOST_SEARCHES = 4096;

/** A path that would spend more keys than are held must avoid one of its doors, so each of those is tried in turn. */
export function findPath(lookup: Lookup, finder: Pathfinder, from: Place, to: Place, options: PathOptions) {
  const { canPass, nearest } = options;
  const keys = options.keys && [...options.keys];
  const [opened, switchedOn] = [[...(options.opened ?? [])], [...(options.switchedOn ?? [])]];
  const startState = () => {
    const state = new PlayState();
    for (const item of keys ?? []) step(state, { type: "take", item });
    for (const id of opened) state.opened.add(id);
    for (const name of switchedOn) state.switchedOn.add(name);
    return state;
  };
  const state = startState();
  const search = (avoided: string[]) => {
    const mayStep: MayStep = (onto, heading) => {
      const door = lookup.doorAt(onto);
      const left = heading && lookup.doorAt(behind(onto, heading));
      if (heading && !isWithTheFlow(left, door, heading)) return false;
      if (!door) return true;
      if (keys && door !== left && (avoided.includes(door.id) || !mayPass(state, door, heading))) return false;
      return !canPass || canPass(door, onto);
    };
    return finder.between(from, to, mayStep, nearest);
  };
  const first = search([]);
  if (!first || !keys) return first;

  const missBy = (path: Place[]) => {
    const { floor, x, y } = path.at(-1)!;
    return floor === to.floor ? (x - to.x) * (x - to.x) + (y - to.y) * (y - to.y) : Number.MAX_SAFE_INTEGER;
  };
  const tried = new Set<string>();
  const candidates = [{ path: first, avoided: [] as string[] }];
  for (let best = candidates.pop(); best && tried.size <= MOST_SEARCHES; best = candidates.pop()) {
    const culprits = overspentOn(best.path, lookup, startState());
    if (!culprits) return best.path;
    for (const id of culprits) {
      const avoided = [...best.avoided, id].sort();
      if (tried.has(JSON.stringify(avoided))) continue;
      tried.add(JSON.stringify(avoided));
      const path = search(avoided);
      if (path) candidates.push({ path, avoided });
    }
    candidates.sort((a, b) => missBy(b.path) - missBy(a.path) || b.path.length - a.path.length);
  }
  return null;
}

/** The doors of a path that want the key that ran out, as far as where it did. */
function overspentOn(path: Place[], lookup: Lookup, state: PlayState): string[] | undefined {
  const passed: Door[] = [];
  for (let index = 1; index < path.length; index++) {
    const door = lookup.doorAt(path[index]!);
    if (!door || !isShut(state, door) || door === lookup.doorAt(path[index - 1]!)) continue;
    passed.push(door);
    if (step(state, { type: "pass", door, heading: headingOf(path[index - 1]!, path[index]!) }) === "locked")
      return passed.filter((each) => each === door || (each.spends && each.key === door.key)).map(({ id }) => id);
  }
  return undefined;
}
