import { ask, type Place, type Point } from "undercroft";
import { type Action, type Game, verify } from "undercroft/play";
import { turnBetween, yawTowards } from "./pose.ts";
import { routeTo } from "./route.ts";
import type { Guide, Walker } from "./walker.ts";

const METRES_A_SECOND = 5;
const TURNS_A_SECOND = 7;
/** The head turns to the cell this far on, which rounds the corners. */
const LOOK_AHEAD = 2;
const PAUSE_SECONDS = 0.8;
const LOOKING_DOWN = -0.7;

/** Follows the walkthrough, from the first thing in it that has not been done yet. */
export function* showMe(walker: Walker): Guide {
  const { game } = walker;
  const { walkthrough } = verify(game.level);
  if (walkthrough.length === 0) return walker.say("This level has no keys and no goal to show.");
  const undone = walkthrough.findIndex((action) => isUndone(action, game));
  const before = undone < 0 ? walkthrough : walkthrough.slice(0, undone);
  const resume = before.findLastIndex(({ type }) => type === "walk" || type === "ride");
  const last = walkthrough[resume];
  const place = last?.type === "walk" ? last.path.at(-1)! : last?.type === "ride" ? last.to : game.level.start!;
  yield* follow(walker, [...routeTo(game, place), ...walkthrough.slice(resume + 1)]);
}

/** Walks to a cell, or up to whatever is on it or keeps one from it. */
export function* goTo(walker: Walker, target: Place): Guide {
  const { game } = walker;
  const route = routeTo(game, target);
  const { path } = route.at(-1) as Action & { type: "walk" };
  const hasKey = ask(game.level)
    .thingsAt(target)
    .some(({ type }) => type === "key");
  if (hasKey && path.length > 1 && path.at(-1)!.x === target.x && path.at(-1)!.y === target.y) path.pop();
  yield* follow(walker, route);
  yield* lookAt(walker, target, hasKey ? LOOKING_DOWN : 0, PAUSE_SECONDS / 2);
}

function isUndone(action: Action, game: Game): boolean {
  if (action.type === "take") return game.contents(action.thing).includes(action.item!);
  return action.type === "open" && !game.save().opened.includes(action.door);
}

function* follow(walker: Walker, actions: Action[]): Guide {
  const { game } = walker;
  const map = ask(game.level);
  for (const action of actions) {
    if (action.type === "walk") {
      walker.searching.value = undefined;
      yield* walk(walker, action.path);
      continue;
    }
    if ((action.type === "take" || action.type === "open") && !isUndone(action, game)) continue;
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
