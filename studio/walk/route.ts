import type { Place } from "undercroft";
import type { Action, Game } from "undercroft/play";

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const keyOf = ({ floor, x, y }: Place) => `${floor} ${x} ${y}`;

/** The walks and rides to a place as the doors stand now or, if it cannot be reached, to as near it as can be. */
export function routeTo(game: Game, target: Place): Action[] {
  const ridesByKey = new Map<string, Place[]>();
  for (const { from, to } of game.level.links)
    for (const [here, there] of [
      [from, to],
      [to, from],
    ] as const)
      ridesByKey.set(keyOf(here), [...(ridesByKey.get(keyOf(here)) ?? []), there]);
  const distance = ({ floor, x, y }: Place) =>
    floor === target.floor ? Math.hypot(x - target.x, y - target.y) : Infinity;

  const queue: Place[] = [game.at];
  const beforeByKey = new Map<string, Place | undefined>([[keyOf(game.at), undefined]]);
  let nearest = queue[0]!;
  for (const place of queue) {
    if (distance(place) < distance(nearest)) nearest = place;
    if (distance(nearest) === 0) break;
    const beside = STEPS.map(([dx, dy]) => ({ floor: place.floor, x: place.x + dx, y: place.y + dy }));
    for (const next of [...beside, ...(ridesByKey.get(keyOf(place)) ?? [])]) {
      if (beforeByKey.has(keyOf(next)) || !game.isPassable(next)) continue;
      beforeByKey.set(keyOf(next), place);
      queue.push(next);
    }
  }

  const actions: Action[] = [];
  let path = [nearest];
  for (let from = beforeByKey.get(keyOf(nearest)); from; from = beforeByKey.get(keyOf(from))) {
    const to = path.at(-1)!;
    if (from.floor === to.floor && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1) path.push(from);
    else {
      actions.unshift({ type: "ride", from, to }, { type: "walk", path: path.reverse() });
      path = [from];
    }
  }
  return [{ type: "walk", path: path.reverse() }, ...actions];
}
