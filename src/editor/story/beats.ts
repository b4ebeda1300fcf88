// An order of play, told a deed at a time, with what the player has after each.
import type { Place } from "../../core/geometry.ts";
import type { Finding } from "../../core/report.ts";
import { itemOf } from "../../level/gate-kinds.ts";
import type { Level } from "../../level/level.ts";
import type { Action } from "../../play/actions.ts";
import { Game } from "../../play/game.ts";
import { partAt, type Story, type Way, zoneAt } from "./story.ts";

export interface Beat {
  text: string;
  /** The walk that leads up to it, which ends where the player then stands. */
  path: Place[];
  /** The id of the story's part that it is about. */
  part?: string;
  /** The zones that the walk goes through. */
  zones: string[];
  /** The items that open something, and the switches that are on. */
  holds: { lock: string; count: number }[];
}

/** `loss` is the finding of the rule `stuck`, when the actions are those that lose. */
export function beatsOf(level: Level, story: Story, actions: Action[], loss?: Finding): Beat[] {
  if (!level.start || (actions.length === 0 && !loss)) return [];
  const game = new Game(level);
  const beats: Beat[] = [];
  const finds = [...new Map(story.finds.map((find) => [find.lock, find])).values()];
  const wayOf = (door?: string) => story.ways.find(({ doors }) => doors.includes(door!));
  const nameOf = (zone: string) => story.zones.find(({ id }) => id === zone)!.name;
  let path: Place[] = [{ ...game.at }];
  const tell = (text: string, part?: { id: string }) => {
    const counts = finds.map(({ lock, type, name }) => ({
      lock,
      count: type === "switch" ? Number(game.isOn(name)) : game.count(name),
    }));
    const zones = [...new Set(path.flatMap((place) => zoneAt(story, place)?.id ?? []))];
    beats.push({ text, path, part: part?.id, zones, holds: counts.filter(({ count }) => count > 0) });
    path = [{ ...game.at }];
  };
  const oneWayByCell = new Map<string, string>();
  for (const [floor, { doors }] of level.floors.entries())
    for (const { id, cells, oneWay } of doors)
      if (oneWay) for (const [x, y] of cells) oneWayByCell.set(`${floor} ${x} ${y}`, id);
  const oneWayAt = ({ floor, x, y }: Place) => oneWayByCell.get(`${floor} ${x} ${y}`);

  tell("Start here.", zoneAt(story, game.at));
  for (const action of actions) {
    if (action.type === "walk") {
      for (const place of action.path.slice(1)) {
        const left = oneWayAt(game.at);
        game.moveTo(place);
        path.push(place);
        if (left && left !== oneWayAt(place)) tell("Go through the one-way door.", wayOf(left));
      }
      continue;
    }
    game.act(action);
    if (action.type === "open") {
      const way = wayOf(action.door);
      tell(
        way
          ? tellOpening(way, way.from === zoneAt(story, game.at)?.id ? nameOf(way.to) : nameOf(way.from))
          : "Open the door.",
        way,
      );
    } else if (action.type === "ride") {
      path.push(action.to);
      const way = story.ways.find(
        ({ gate, patches }) =>
          gate.stairs && [action.from, action.to].every((end) => patches.some((patch) => isSame(patch, end))),
      );
      const where = action.to.floor === action.from.floor ? "" : ` to floor ${action.to.floor + 1}`;
      tell(way?.gate.oneWay ? `Drop down the pit${where}.` : `Go${where || " by the stairs"}.`, way);
    } else if (action.type !== "search") {
      const item = action.type === "take" ? action.item : undefined;
      const find = story.finds.find(({ thing, name }) => thing === action.thing && name === (item ?? name));
      if (!find) continue;
      const deed = { item: "Take", lever: "Pull", switch: `Turn ${game.isOn(find.name) ? "on" : "off"}` }[find.type];
      tell(`${deed} ${itemOf(find.name)}${find.room ? ` in ${find.room}` : ""}.`, find);
    }
  }
  if (loss) {
    const way = wayOf(loss.subject);
    tell(
      `Stuck: the goal is out of reach${way ? `, since the door to ${nameOf(way.to)} cannot be passed` : ""}.`,
      way ?? (loss.at && partAt(story, loss.at)),
    );
  } else if (game.atGoal) tell("Reach the goal.", zoneAt(story, game.at));
  return beats;
}

const isSame = (a: Place, b: Place) => a.floor === b.floor && a.x === b.x && a.y === b.y;

function tellOpening({ gate: { key, count = 1, spends, opensFrom } }: Way, beyond: string): string {
  if (key === null) return `${opensFrom ? "Open the shortcut" : "Find the secret door"} to ${beyond}.`;
  const items = `${count > 1 ? `${count} × ` : ""}${itemOf(key)}`;
  return spends ? `Spend ${items} on the door to ${beyond}.` : `Open the door to ${beyond} with ${items}.`;
}
