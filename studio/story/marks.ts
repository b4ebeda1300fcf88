// The story on the map: the signs of gates and keys, the part that is pointed at, and an order of play.
import { computed } from "@preact/signals";
import type { Place } from "undercroft";
import type { Beat, Find, FloorBox, StoryPart, Way, Zone } from "undercroft/editor";
import { ALARM, SELECTED } from "../map/colors.ts";
import { middleOf, type Pen, topOf } from "../map/pen.ts";
import { type Shape, shapeOf } from "../map/shape.ts";
import { floor, showsLocks } from "../map/state.ts";
import { held } from "../map/tiles.ts";
import { type Look, lookOf } from "./looks.ts";
import { signPath } from "./signs.tsx";
import * as told from "./state.ts";

/** From this many pixels to a cell, a sign stands clear of the art and has its words. */
const CLOSE_ZOOM = 18;
const COLORS: Partial<Record<Look["name"], string>> = {
  shortcut: "#8fdcaa",
  start: "#8fdcaa",
  oneWay: "#9cc8f7",
  pit: "#9cc8f7",
  goal: SELECTED,
  entrance: SELECTED,
};
const PLAIN = "#e7e5e0";

const shapes = new WeakMap<Zone, Shape>();

function shapeOfZone(zone: Zone): Shape {
  const { x: west, y: north, width, numbers } = told.story.peek()!.grounds[zone.floor]!;
  const has = (x: number, y: number) => numbers[(y - north) * width + x - west] === zone.number;
  if (!shapes.has(zone)) shapes.set(zone, shapeOf(zone.patches[0]!, has));
  return shapes.get(zone)!;
}

const signs = computed(() => {
  const { ways = [], finds = [], zones = [] } = told.story.value ?? {};
  const below = new Set(zones.flatMap(({ id, type }) => (type === "dungeon" ? [id] : [])));
  const parts: (Way | Find)[] = [...ways, ...finds.filter(({ zone }) => !below.has(zone))];
  return parts.flatMap((part) => {
    const look = lookOf(part);
    return look ? part.patches.map((patch) => ({ part, look, patch })) : [];
  });
});

function drawSign(pen: Pen, { name, color, label, isGate = false }: Look, patch: FloorBox, isLit: boolean): void {
  if (!pen.sees(patch)) return;
  const [isClose, fill] = [pen.zoom >= CLOSE_ZOOM, color ?? COLORS[name] ?? PLAIN];
  const [at, lift] = isClose ? [topOf(patch), 10] : [middleOf(patch), 0];
  if (isClose) pen.outline(patch, fill);
  pen.badge(signPath(name), at, { color: fill, lift, isSquare: isGate, radius: isLit ? 11 : pen.zoom < 6 ? 6.5 : 8.5 });
  if (isLit || isClose) pen.label(label, at, { color: fill, lift: lift + (isLit ? 22 : 19), yields: !isLit });
}

/** The stretches of a walk that are on one floor, broken where it rides. */
function drawWalk(pen: Pen, path: Place[], index: number, color: string): void {
  let from = 0;
  for (const [at, place] of path.entries()) {
    const next = path[at + 1];
    if (next?.floor === place.floor && Math.abs(next.x - place.x) + Math.abs(next.y - place.y) <= 1) continue;
    if (place.floor === index) pen.line(path.slice(from, at + 1), color);
    from = at + 1;
  }
}

function drawPart(pen: Pen, part: StoryPart, index: number, dimsTheRest: boolean): void {
  const patches = part.patches.filter((patch) => patch.floor === index);
  if (patches.length === 0) return;
  if (part.is === "zone" && part.number) pen.shape(shapeOfZone(part), SELECTED, dimsTheRest);
  else for (const patch of patches) pen.outline(patch, SELECTED);
}

function colorOfBeat({ part }: Beat): string {
  const about = told.partById.peek().get(part);
  return (about && about.is !== "zone" && lookOf(about)?.color) || "#fff";
}

export const drawStory = computed(() => {
  const [index, now] = [floor.value, told.beat.value];
  if (!told.story.value || !(told.showsStory.value || showsLocks.value || now)) return undefined;
  const lit = told.lit.value;
  const kin = told.kinOf(lit);
  const isAsked = lit !== undefined && (lit === told.pointed.value || lit === told.picked.value);
  const isLit = (part: StoryPart) => part === lit || kin.includes(part);
  const here = signs.value.filter(({ patch }) => patch.floor === index);
  const ends = (["start", "goal"] as const).flatMap((name) => {
    const at = !held.value?.streamed && (held.value?.result.level ?? held.value?.result.partial)?.[name];
    return at && at.floor === index ? [{ name, patch: { ...at, width: 1, height: 1 } }] : [];
  });
  const walked = now
    ? told.beats.value.slice(0, told.beatIndex.value)
    : (showsLocks.value && told.plays.value?.walkthrough) || [];
  const taken = new Set(now && [...walked, now].map(({ part }) => part));
  const isStuck = told.tour.value?.play === "loss" && now === told.beats.value.at(-1);
  return (pen: Pen) => {
    const { context } = pen;
    if (lit && (isAsked || (told.showsStory.peek() && !now))) drawPart(pen, lit, index, isAsked);
    context.globalAlpha = now ? 0.6 : 1;
    for (const beat of walked) drawWalk(pen, beat.path, index, now ? "#fff" : colorOfBeat(beat));
    context.globalAlpha = 1;
    if (now) drawWalk(pen, now.path, index, isStuck ? ALARM : SELECTED);
    for (const { patch, name } of ends) drawSign(pen, { name, label: name }, patch, false);
    const from = lit?.patches.find((patch) => patch.floor === index);
    for (const { part, patch } of here)
      if (from && part.is !== lit!.is && kin.includes(part) && (isAsked || !now))
        pen.tie(middleOf(from), middleOf(patch));
    for (const { part, look, patch } of here.toSorted((a, b) => Number(isLit(a.part)) - Number(isLit(b.part)))) {
      const isGone = part.is === "find" && part.type === "item" && taken.has(part.id);
      const isAside = isAsked && lit.is !== "zone" && !isLit(part);
      context.globalAlpha = isAside || (isGone && part !== lit) ? 0.35 : 1;
      drawSign(pen, look, patch, isLit(part) && !(isGone && part !== lit));
    }
    context.globalAlpha = 1;
    const player = now?.path.at(-1);
    if (player?.floor === index) pen.ring({ x: player.x + 0.5, y: player.y + 0.5 }, isStuck ? ALARM : SELECTED);
  };
});
