// Where the replay stands, and how it moves.

import { computed, effect, signal } from "@preact/signals";
import { chosenFloor, clamp } from "../map/state.ts";
import { pending } from "../map/tiles.ts";
import { mode } from "../shell/state.ts";
import { level } from "../store/index.ts";
import { trace } from "./trace.ts";

/** At normal speed a pass takes this long, however many steps it has, unless they are very few. */
const SECONDS = { layout: 10, stage: 3 };
const MIN_STEPS_A_SECOND = 6;

export const events = computed(() => (mode.value === "Replay" && trace.value?.events) || []);
/** How many events have happened. */
export const position = signal(0);
export const playing = signal(false);
export const speed = signal(1);

export const passes = computed(() => {
  const starts = events.value.flatMap((event, first) => (event.kind === "pass" ? [{ name: event.name, first }] : []));
  return starts.map((pass, index) => ({ ...pass, end: starts[index + 1]?.first ?? events.value.length }));
});
export const pass = computed(() => passes.value.findLast(({ first }) => first < position.value) ?? passes.value[0]);

/** The first event after the cells have settled. From there on the replay is in the real art. A dungeon of blocks stays a plan to the end. */
export const firstStage = computed(() =>
  level.value?.floors.length === 0
    ? events.value.length
    : (passes.value.findLast(({ name }) => name === "layout" || name === "connect")?.end ?? 0),
);

function seek(to: number): void {
  position.value = clamp(to, 0, events.value.length);
  const event = events.value[position.value - 1];
  if (event && "floor" in event) chosenFloor.value = event.floor;
}

export function step(by: number): void {
  playing.value = false;
  seek(position.value + by);
}

export function togglePlaying(): void {
  if (!playing.value && position.value >= events.value.length) seek(0);
  playing.value = !playing.value;
}

effect(() => {
  position.value = 0;
  playing.value = events.value.length > 0;
});

effect(() => {
  if (!playing.value) return;
  let [last, owed] = [performance.now(), 0];
  const advance = () => {
    const { name, first, end } = pass.value!;
    const rate = Math.max(MIN_STEPS_A_SECOND, (end - first) / (name === "layout" ? SECONDS.layout : SECONDS.stage));
    const now = performance.now();
    owed += (Math.min(now - last, 100) / 1000) * rate * speed.value;
    last = now;
    frame = requestAnimationFrame(advance);
    if (owed >= 1) seek(position.value + Math.floor(owed));
    owed %= 1;
    if (position.value >= events.value.length) playing.value = false;
  };
  let frame = requestAnimationFrame(advance);
  return () => cancelAnimationFrame(frame);
});

effect(() => {
  const toCome = events.value.slice(Math.max(position.value, firstStage.value));
  const ids = toCome.flatMap((event) => (event.kind === "place" ? [event.id] : []));
  if (ids.length !== (pending.peek()?.length ?? 0)) pending.value = ids.length ? ids : undefined;
});
