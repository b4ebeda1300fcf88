// The sign, the colour and the words of each part of a story.
import { type Find, itemOf, type Way, type Zone } from "undercroft/editor";
import { css } from "../map/colors.ts";
import { signOfItem, signsOfGate } from "./sign-names.ts";
import type { SignName } from "./signs.tsx";
import { colorByLock, partById, story } from "./state.ts";

export interface Look {
  name: SignName;
  color?: string;
  label: string;
  isGate?: boolean;
}

const counted = (name: string, count = 1) => `${itemOf(name)}${count > 1 ? ` ×${count}` : ""}`;

function colorOf(lock: string | undefined): string | undefined {
  const color = colorByLock.value?.get(lock!);
  return color && css(color);
}

export const zoneOf = (id: string) => partById.value.get(id) as Zone;

export function lookOfFind({ type, name, lock }: Find, count = 1): Look {
  const needed = story.value?.ways.find(({ gate }) => gate.key === name)?.gate.count;
  const sign = type === "switch" ? type : signOfItem(name, { byLever: type === "lever", count: needed });
  return { name: sign, color: colorOf(lock), label: counted(name, count) };
}

/** None for a plain way, such as the road to a town. */
export function lookOfWay({ gate, locks, from, to }: Way): Look | undefined {
  const byLever = story.value?.finds.some(({ type, name }) => type === "lever" && name === gate.key);
  const name = signsOfGate(gate, byLever)[0] ?? (gate.entrance ? "entrance" : undefined);
  if (!name) return undefined;
  const { floor } = zoneOf(to);
  const labels = [
    gate.entrance ? locks.join(", ") || "entrance" : gate.key && counted(gate.key, gate.count),
    gate.switch && `${itemOf(gate.switch)} ${gate.openWhen ?? "on"}`,
    gate.opensFrom && "shortcut",
    gate.stairs ? (floor === zoneOf(from).floor ? name : `floor ${floor + 1}`) : gate.oneWay && "one way",
    gate.secret && "secret",
  ];
  return { name, color: colorOf(locks[0]), label: labels.filter(Boolean).join(", "), isGate: true };
}

export const lookOf = (part: Way | Find): Look | undefined =>
  part.is === "way" ? lookOfWay(part) : lookOfFind(part, part.count);

export function sizeOf({ type, rooms }: Zone): string {
  if (type === "dungeon") return "dungeon";
  const noun = type === "town" ? "structure" : "room";
  return rooms.length > 1 ? `${rooms.length} ${noun}s` : "";
}

export const placeOf = ({ room, zone }: Find): string => room ?? zoneOf(zone).name;

/** In full sentences. */
export function explain(part: Zone | Way | Find): string {
  if (part.is === "zone") {
    const roles = [part.isStart && "The player starts here.", part.isGoal && "The goal is here."];
    return [[part.name, sizeOf(part)].filter(Boolean).join(", ").concat("."), ...roles].filter(Boolean).join(" ");
  }
  if (part.is === "find")
    return `${{ item: "The item", lever: "The lever", switch: "The switch" }[part.type]} ${counted(part.name, part.count)} is in ${placeOf(part)}.`;
  const { gate, doors, locks } = part;
  const [from, to] = [zoneOf(part.from).name, zoneOf(part.to).name];
  const noun = gate.entrance
    ? "An entrance"
    : gate.stairs
      ? gate.oneWay
        ? "A pit"
        : "Stairs"
      : doors.length > 1
        ? `${doors.length} doors`
        : gate.key || doors.length
          ? "A door"
          : "The way";
  const isPlural = doors.length > 1;
  const it = isPlural ? "Each" : "It";
  const sentences = [
    part.from === part.to ? `${noun} within ${from}, which can be walked round.` : `${noun} from ${from} to ${to}.`,
    gate.key &&
      `${it} ${gate.spends ? "uses up" : "needs"} ${gate.entrance ? locks.join(" and ") : counted(gate.key, gate.count)}.`,
    gate.switch && `${it} is open while ${itemOf(gate.switch)} is ${gate.openWhen ?? "on"}.`,
    gate.opensFrom && `${it} is a shortcut, opened from the ${gate.opensFrom}.`,
    gate.oneWay && `${it} leads one way only.`,
    gate.secret && `${it} looks like wall until it is found.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
