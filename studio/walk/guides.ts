import type { Place, Point } from "undercroft";
import { type Action, outlookOf } from "undercroft/play";
import { facingOf, turnBetween, yawTowards } from "./pose.ts";
import { routeTo } from "./route.ts";
import type { Guide, Walker } from "./walker.ts";
import { isSamePlace } from "./words.ts";

const METRES_A_SECOND = 5;
const TURNS_A_SECOND = 7;
/** The head turns to the cell this far on, which rounds the corners. */
const LOOK_AHEAD = 2;
const PAUSE_SECONDS = 0.8;
const LOOKING_DOWN = -0.7;

/** Leads on to the goal from where the player stands, with what they hold. */
export function* showMe(walker: Walker): Guide {
  const { game } = walker;
  if (game.isInGate) yield* walk(walker, wayOutOfGate(walker));
  const { verdict, wayOn } = outlookOf(game);
  const actions = wayOn();
  if (verdict === "lost") walker.say("There is no way to the goal from here.");
  else if (game.atGoal) walker.say("You have reached the goal.");
  else if (actions.length > 0) yield* follow(walker, actions);
  else walker.say(game.level.goal ? "No way on was found." : "There is no goal to show, and no key left to fetch.");
}

/** Walks to a cell, or up to whatever is on it, or to the gate that keeps one from it. */
export function* goTo(walker: Walker, target: Place): Guide {
  const { actions, barredBy } = routeTo(walker, target);
  const { path } = actions.at(-1) as Action & { type: "walk" };
  const isUsed = walker.map.thingsAt(target).some((thing) => thing.type === "key" || thing.contents || thing.switch);
  if (isUsed && path.length > 1 && isSamePlace(path.at(-1)!, target)) path.pop();
  yield* follow(walker, actions);
  yield* lookAt(walker, barredBy?.at ?? target, isUsed && !barredBy ? LOOKING_DOWN : 0, PAUSE_SECONDS / 2);
  if (barredBy)
    walker.say(walker.words.wants(barredBy.door) ?? "The way leads through this gate, and you can open it.");
}

/** The fewest steps, the way that the player faces if there is a choice, that a one-way door allows. */
function wayOutOfGate({ game, map, pose }: Walker): Place[] {
  const { at } = game;
  const door = map.doorAt(at)!;
  const steps = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
  const sides = door.oneWay ? [steps[door.oneWay]] : [steps[facingOf(pose.yaw)], ...Object.values(steps)];
  for (const [dx, dy] of sides) {
    const path: Place[] = [];
    for (let next = at; game.isPassable(next); next = { ...next, x: next.x + dx, y: next.y + dy }) {
      path.push(next);
      if (!map.doorAt(next)) return path;
    }
  }
  return [];
}

function* follow(walker: Walker, actions: Action[]): Guide {
  const { game, map } = walker;
  for (const action of actions) {
    walker.searching.value = action.type === "take" ? walker.searching.value : undefined;
    if (action.type === "walk") {
      yield* walk(walker, action.path);
      continue;
    }
    // The player may have taken it meanwhile, and some doors open to whoever comes near.
    if (action.type === "take" && !game.contents(action.thing).includes(action.item!)) continue;
    if (action.type === "open" && game.isOpened(action.door)) continue;
    const thing = "thing" in action ? map.thing(action.thing) : undefined;
    const [x, y] = "door" in action ? map.door(action.door)!.cells[0]! : [game.at.x, game.at.y];
    yield* lookAt(walker, thing ?? { x, y }, thing ? LOOKING_DOWN : 0, PAUSE_SECONDS);
    if (!walker.act(action).ok) return;
    if (action.type === "take") yield* lookAt(walker, thing!, LOOKING_DOWN, PAUSE_SECONDS);
  }
}

function* walk(walker: Walker, path: Place[]): Guide {
  let metres = 0;
  for (const [index, { x, y }] of path.entries()) {
    for (;;) {
      const [east, south] = [x + 0.5 - walker.pose.eye[0], y + 0.5 - walker.pose.eye[2]];
      const left = Math.hypot(east, south);
      const stride = Math.min(left, metres);
      if (stride > 0) walker.move((east / left) * stride, (south / left) * stride);
      metres -= stride;
      if (stride === left) break;
      const seconds = yield;
      metres = seconds * METRES_A_SECOND;
      turn(walker, path[Math.min(index + LOOK_AHEAD, path.length - 1)]!, 0, seconds);
    }
  }
}

function* lookAt(walker: Walker, cell: Point, pitch: number, duration: number): Guide {
  for (let left = duration; left > 0; ) {
    const seconds = yield;
    turn(walker, cell, pitch, seconds);
    left -= seconds;
  }
}

function turn({ pose, game }: Walker, { x, y }: Point, pitch: number, seconds: number): void {
  const share = Math.min(1, seconds * TURNS_A_SECOND);
  if (x !== game.at.x || y !== game.at.y)
    pose.yaw += turnBetween(pose.yaw, yawTowards(pose.eye, x + 0.5, y + 0.5)) * share;
  pose.pitch += (pitch - pose.pitch) * share;
}
