// What is left of a game: the same proof and walkthrough, from where the player stands with what they hold.
import type { Door, Level, Thing } from "../level/level.ts";
import type { Action } from "./actions.ts";
import type { Game } from "./game.ts";
import { puzzleOf } from "./level-puzzle.ts";
import { Network, NOWHERE, takeStock } from "./network.ts";
import { solve } from "./puzzle/solve.ts";
import { isLatched, isWantedOn } from "./step.ts";
import { contentsOf } from "./things.ts";
import { findWalkthrough } from "./walkthrough.ts";

export interface Outlook {
  /**
   * `safe`: no order of play loses from here. `at-risk`: some order wins, and some may lose. `lost`: none wins.
   * `unknown`: the player stands in a gate, or the proof passed its limit.
   */
  verdict: "safe" | "at-risk" | "lost" | "unknown";
  /** Actions that lead on to the goal, or to every key where there is none. Empty when it is lost or unknown. */
  wayOn(): Action[];
}

/** The id of a thing that holds the player's items, and an item in it that opens every door which is already open. */
const POCKET = "\0pocket";

export function outlookOf(game: Game): Outlook {
  const opened = new Set(game.save().opened);
  const level = whatIsLeft(game, opened);
  const network = new Network(
    level.floors.map((floor) => takeStock(floor)),
    level.links,
  );
  const start = network.nodeOf(game.at);
  if (!network.isRegion(start)) return { verdict: "unknown", wayOn: () => [] };
  const puzzle = puzzleOf(network, start, level.goal ? network.nodeOf(level.goal) : NOWHERE);
  // What is held cannot be left behind, so it is to be had in every region.
  const everywhere = Array.from({ length: network.size }, (_, node) => node).filter((node) => network.isRegion(node));
  const items = puzzle.items.map((each) => (each.thing.id === POCKET ? { ...each, from: everywhere } : each));
  const solution = solve({ ...puzzle, items });
  if (solution.verdict === "unreachable") return { verdict: "lost", wayOn: () => [] };
  if (solution.verdict === "not-proved" && !solution.isWinnable) return { verdict: "unknown", wayOn: () => [] };
  const isDone = (action: Action) =>
    "thing" in action ? action.thing === POCKET : action.type === "open" && opened.has(action.door);
  return {
    verdict: solution.verdict === "safe" ? "safe" : "at-risk",
    wayOn: () => findWalkthrough(level, { network, puzzle, solution }).filter((action) => !isDone(action)),
  };
}

function whatIsLeft(game: Game, opened: Set<string>): Level {
  const { level, at, facing } = game;
  function doorNow(door: Door): Door {
    const { key, count, spends, opensFrom, ...rest } = door;
    // An open door stays a gate, since nothing can be used from inside one.
    const now = opened.has(door.id) && isLatched(door) ? { ...rest, key: POCKET } : door;
    return door.switch !== undefined && game.isOn(door.switch)
      ? { ...now, openWhen: isWantedOn(door) ? "off" : "on" }
      : now;
  }
  const thingNow = (thing: Thing) => (contentsOf(thing) ? { ...thing, contents: game.contents(thing.id) } : thing);
  const cell = { x: at.x, y: at.y, width: 1, height: 1 };
  const contents = [POCKET, ...game.inventory];
  const pocket: Thing = {
    id: POCKET,
    type: "item",
    ...cell,
    facing,
    mount: "floor",
    solid: false,
    room: null,
    contents,
  };
  const floors = level.floors.map((floor, index) => ({
    ...floor,
    doors: floor.doors.map(doorNow),
    things: [...(index === at.floor ? [pocket] : []), ...floor.things.map(thingNow)],
  }));
  return { ...level, floors, start: { ...at, facing }, losable: true };
}
