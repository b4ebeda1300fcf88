// Which of the recipe's graphs is open, what is selected in it, and what is known about it.
import { computed, effect, signal } from "@preact/signals";
import type { Finding } from "undercroft";
import { graphIndexFor, isTable, type Settings, valueAt, viewOfGraph } from "undercroft/editor";
import { stack } from "../edit/schema.ts";
import { outOfDate, problems, recipeFile, type Setting, scene } from "../store/index.ts";

/** A room by its name, or a door by its place in the list. */
export type Part = string | number;

export const labelOf = (place: Setting): string =>
  [place[0] === "floors" && `Floor ${Number(place[1]) + 1}`, place.at(-2) === "graphs" && place.at(-1)]
    .filter(Boolean)
    .join(" · ") || "Graph";

/** Where each of the recipe's graphs stands. A floor's count only if its entry has them. */
export const places = computed((): Setting[] => {
  const all = stack.value;
  const floors = all?.shown(["floors"]);
  const under = (at: Setting, settings: unknown) => [
    ...(isTable(valueAt(settings, ["graph"])) ? [[...at, "graph"]] : []),
    ...Object.keys(valueAt(settings, ["graphs"]) ?? {}).map((name) => [...at, "graphs", name]),
  ];
  const ofFloors = Array.isArray(floors) ? floors.flatMap((floor, index) => under(["floors", index], floor)) : [];
  return [...under([], all?.shown([])), ...ofFloors];
});

const chosenPlace = signal<Setting>();
export const place = computed(
  () => places.value.find((each) => each.join() === chosenPlace.value?.join()) ?? places.value[0],
);

export function graphAt(at: Setting): Settings {
  const written = stack.value?.shown(at);
  return isTable(written) ? written : {};
}

export const graph = computed(() => viewOfGraph(place.value ? graphAt(place.value) : {}));

/** `visit` stays the same when a room is renamed, so that its fields stay and keep the focus. */
const chosen = signal<{ part?: Part; visit: number }>({ visit: 0 });
export const visit = computed(() => chosen.value.visit);

export const selected = computed(() => {
  const [{ part }, { rooms, doors }] = [chosen.value, graph.value];
  return (typeof part === "number" ? doors[part] : rooms.some(({ name }) => name === part)) ? part : undefined;
});

export function select(part: Part | undefined, { isRenamed = false } = {}): void {
  const now = chosen.peek();
  if (part !== now.part) chosen.value = { part, visit: now.visit + Number(!isRenamed) };
}

export function openGraph(at: Setting | undefined, part?: Part): void {
  chosenPlace.value = at;
  select(part);
}

effect(() => {
  void recipeFile.value;
  openGraph(undefined);
});

/** Of the graphs from which the recipe draws one, that which a seed builds. */
export function drawnBy(seed: string): Setting | undefined {
  const rivals = places.value.filter(([key]) => key === "graphs");
  const weighted = rivals.map((each) => viewOfGraph(graphAt(each)));
  return weighted.some(({ weight }) => weight > 0) ? rivals[graphIndexFor(weighted, seed)] : undefined;
}

/** The graph that the level on show was built from, if it is not the open one. */
export const otherBuilt = computed(() => {
  const built = scene.value && place.value?.[0] === "graphs" ? drawnBy(scene.value.seed) : undefined;
  return built?.join() === place.value?.join() ? undefined : built;
});

/** The level's pieces that stand for the open graph's rooms. Later rooms of a chain are numbered after a #. */
export const pieces = computed(() => {
  const { level, partial } = scene.value?.result ?? {};
  const all = otherBuilt.value ? [] : ((level ?? partial)?.pieces ?? []);
  return all.flatMap((piece) => (piece.node === undefined ? [] : [{ ...piece, room: piece.node.split("#")[0]! }]));
});

export interface Mark {
  severity: Finding["severity"];
  rule?: string;
  message: string;
  /** The graph that it is about. */
  place?: Setting;
  /** What it is about in that graph, the chief part first. */
  parts: Part[];
}

function markOf(finding: Partial<Finding> & { file?: string }): Mark {
  const { severity = "error", rule, message, file, setting = [], rooms = [], doors = [] } = finding;
  const at = places.value.find((each) => each.every((key, depth) => String(key) === String(setting[depth])));
  const [list, key] = at ? setting.slice(at.length) : [];
  const own = key === undefined ? [] : list === "doors" ? [Number(key)] : list === "rooms" ? [String(key)] : [];
  const where = at ? [] : [file !== recipeFile.value && file, setting.join(".")];
  const said = [...where, message].filter(Boolean).join(": ");
  return { severity, rule, message: said, place: at, parts: [...new Set([...own, ...doors, ...rooms])] };
}

/** What `check` finds or, once that passes, what the level's report says. */
export const marks = computed((): Mark[] => {
  if (problems.value.length) return problems.value.map(markOf);
  const findings = outOfDate.value === "error" ? [] : (scene.value?.result.report.findings ?? []);
  return findings.map(markOf).filter((mark) => mark.place || mark.severity !== "note");
});

export const marksOn = (part: Part): Mark[] =>
  marks.value.filter((mark) => mark.parts.includes(part) && mark.place?.join() === place.value?.join());
