import { ask, type Place } from "undercroft";
import type { Action, Game } from "undercroft/play";

/** The walks and rides to a place as the doors stand now or, if it cannot be reached, to as near it as can be. */
export function routeTo(game: Game, target: Place): Action[] {
  const canPass = (_: unknown, place: Place) => game.isPassable(place);
  const places = ask(game.level).path(game.at, target, { canPass, nearest: true })!;
  let path = [places[0]!];
  const actions: Action[] = [{ type: "walk", path }];
  for (const to of places.slice(1)) {
    const from = path.at(-1)!;
    if (from.floor === to.floor && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1) path.push(to);
    else {
      path = [to];
      actions.push({ type: "ride", from, to }, { type: "walk", path });
    }
  }
  return actions;
}
