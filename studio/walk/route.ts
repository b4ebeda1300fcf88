import type { Door, Place } from "undercroft";
import type { Action } from "undercroft/play";
import type { Walker } from "./walker.ts";
import { isSamePlace } from "./words.ts";

export interface Route {
  actions: Action[];
  /** The shut gate that it stops at, and its cell. */
  barredBy?: { door: Door; at: Place };
}

/** The walks and rides to a place as the doors stand now. If gates keep the player from it, to the last that they can reach. */
export function routeTo({ game, map }: Walker, target: Place): Route {
  const asItStands = { canPass: (_: Door, place: Place) => game.isPassable(place) };
  const open = map.path(game.at, target, { ...asItStands, nearest: true })!;
  const ideal = map.path(game.at, target, { nearest: true })!;
  const end = ideal.at(-1)!;
  if (isSamePlace(open.at(-1)!, end)) return { actions: actionsAlong(open) };
  // A shortcut is the shortest way only to someone who has already been round.
  const canPass = (door: Door, place: Place) => !door.opensFrom || game.isPassable(place);
  const way = map.path(game.at, end, { canPass }) ?? ideal;
  for (let index = way.length - 1; index > 0; index--) {
    const door = game.shutDoorAt(way[index]!);
    const upTo = door && game.isPassable(way[index - 1]!) && map.path(game.at, way[index - 1]!, asItStands);
    if (upTo) return { actions: actionsAlong(upTo), barredBy: { door, at: way[index]! } };
  }
  return { actions: actionsAlong(open) };
}

function actionsAlong(places: Place[]): Action[] {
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
