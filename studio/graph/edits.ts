// The editor's changes to the recipe's text. Each is one undo.
import { batch } from "@preact/signals";
import {
  doorsOfRoom,
  editSetting,
  freeName,
  graphEdits,
  nestSetting,
  otherEnd,
  overriding,
  readSettings,
  renameSetting,
  type Settings,
} from "undercroft/editor";
import { stack } from "../edit/schema.ts";
import { type Setting, scene, setSeed } from "../store/index.ts";
import { type Rewrite, rewrite } from "../store/recipe.ts";
import { notify } from "../ui/messages.tsx";
import { drawnBy, graph, graphAt, openGraph, otherBuilt, type Part, place, places, select, selected } from "./state.ts";

const MOST_SEEDS_TRIED = 2000;

/** Writes only what differs from the text and from what it inherits, so that comments stay. */
const saying =
  (at: Setting, wanted: unknown): Rewrite =>
  (text, file) => {
    const now = stack.peek()!.withOwn(readSettings(text, file));
    return editSetting(text, file, ...now.change(at, overriding(now.under(at), now.written(at), wanted)));
  };

const renaming =
  (at: Setting, name: string): Rewrite =>
  (text, file) =>
    // A null that removes an inherited one may hold the name.
    renameSetting(editSetting(text, file, at.with(-1, name), undefined), file, at, name);

export function change(how: (graph: Settings) => Settings, group?: string): void {
  const at = place.peek();
  if (at) rewrite([saying(at, how(graphAt(at)))], group);
}

export function addRoom(beside?: string): void {
  const { rooms, doors, start } = graph.peek();
  const names = rooms.map(({ name }) => name);
  const part = selected.peek();
  const near = beside ?? (typeof part === "number" ? doors[part]!.to : part) ?? start;
  const name = freeName("room", names);
  batch(() => {
    change((written) => graphEdits.addRoom(written, name, names.includes(near!) ? near : names[0]));
    select(name);
  });
}

/** Selects the door that joins them, if there is one already. */
export function joinRooms(from: string, to: string): void {
  const there = doorsOfRoom(graph.peek(), from).find((door) => otherEnd(door, from) === to);
  const index = there?.index ?? graph.peek().doors.length;
  if (there) notify(`${from} and ${to} have a door between them already.`);
  batch(() => {
    if (!there) change((written) => graphEdits.addDoor(written, from, to));
    select(index);
  });
}

/** Selects a room beside what has gone. */
export function remove(part: Part): void {
  const view = graph.peek();
  if (typeof part === "string" && view.rooms.length === 1) {
    notify("A graph needs at least one room.");
    return;
  }
  const near =
    typeof part === "number" ? view.doors[part]!.from : doorsOfRoom(view, part).map((door) => otherEnd(door, part))[0];
  batch(() => {
    change((written) =>
      typeof part === "number" ? graphEdits.removeDoor(written, part) : graphEdits.removeRoom(written, part),
    );
    select(near);
  });
}

export function renameRoom(name: string, next: string): void {
  const at = place.peek();
  if (!at || next === name) return;
  batch(() => {
    const isSelected = selected.peek() === name;
    rewrite([renaming([...at, "rooms", name], next), saying(at, graphEdits.renameRoom(graphAt(at), name, next))]);
    if (isSelected) select(next, { isRenamed: true });
  });
}

/** The graphs from which a seed draws one, in place of this. */
export const rivalsOf = (at: Setting): Setting[] =>
  at.at(-2) === "graphs" ? places.peek().filter((each) => each.slice(0, -1).join() === at.slice(0, -1).join()) : [at];

/** Adds a copy of the open graph. A recipe's only graph becomes the first of several. */
export function addGraph(): void {
  const at = place.peek()!;
  const isOnly = at.at(-2) !== "graphs";
  const table = isOnly ? at.with(-1, "graphs") : at.slice(0, -1);
  const { start, goal, rooms, doors, ...others } = graphAt(at);
  const copy = { ...others, start, goal, rooms, doors };
  const name = freeName(
    "variant",
    rivalsOf(at).map((each) => String(each.at(-1))),
  );
  const steps: Rewrite[] = isOnly
    ? [
        (text, file) => nestSetting(text, file, at, "main"),
        renaming(at, "graphs"),
        saying(at, undefined),
        saying(table, { main: copy, [name]: copy }),
      ]
    : [saying([...table, name], copy)];
  batch(() => {
    rewrite(steps);
    showGraph([...table, name]);
  });
}

export function removeGraph(): void {
  rewrite([saying(place.peek()!, undefined)]);
  showGraph(places.peek()[0]!);
}

export function renameGraph(name: string): void {
  const at = place.peek()!;
  if (name === at.at(-1)) return;
  batch(() => {
    rewrite([renaming(at, name), saying(at.with(-1, name), graphAt(at)), saying(at, undefined)]);
    openGraph(at.with(-1, name));
  });
}

/** Opens a graph, and changes to a seed that builds it if the present one builds another. */
export function showGraph(at: Setting): void {
  openGraph(at);
  if (!otherBuilt.peek() || !scene.peek()) return;
  const seeds = Array.from({ length: MOST_SEEDS_TRIED }, (_, index) => String(index + 1));
  const seed = seeds.find((each) => drawnBy(each)?.join() === at.join());
  if (seed) setSeed(seed);
  else notify("Its weight is so low that hardly any seed builds it.");
}
