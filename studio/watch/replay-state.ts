// Where the replay stands, and how it moves.

import { computed, effect, signal } from "@preact/signals";
import { clamp, floor, showFloor } from "../map/state.ts";
import { pending } from "../map/tiles.ts";
import { mode } from "../shell/state.ts";
import { level } from "../store/index.ts";
import { pendingOf, timelineOf } from "./timeline.ts";
import { trace } from "./trace.ts";

/** At normal speed a pass takes this long, however many steps it has, unless they are very few. */
const SECONDS = { layout: 10, stage: 3 };
const MIN_STEPS_A_SECOND = 4;
/** A stack of floors plays faster, up to this many times. */
const MOST_HASTE = 3;

export const events = computed(() => (mode.value === "Replay" && trace.value?.events) || []);
/** How many events have happened. */
export const position = signal(0);
export const playing = signal(false);
export const speed = signal(1);

const timeline = computed(() => timelineOf(events.value));
export const passes = computed(() => timeline.value.passes);
export const pass = computed(() => passes.value.findLast(({ first }) => first < position.value) ?? passes.value[0]);
const floorTime = computed(() => timeline.value.floors[floor.value]);

/** From this step on, the floor on show is in its real art. A dungeon of blocks stays a plan to the end. */
export const settled = computed(() =>
  level.value?.floors.length ? (floorTime.value?.settled ?? 0) : events.value.length,
);

function seek(to: number): void {
  position.value = clamp(to, 0, events.value.length);
  const event = events.value[position.value - 1];
  if (event && "floor" in event) showFloor(event.floor);
}

export function step(by: number): void {
  playing.value = false;
  seek(position.value + by);
}

/** A floor that is not begun yet would be blank, so the replay goes to its beginning. */
export function seekFloor(index: number): void {
  const first = timeline.value.floors[index]?.first ?? -1;
  playing.value = false;
  if (position.value <= first) seek(first + 1);
  showFloor(index);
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
  const haste = Math.min(MOST_HASTE, new Set(passes.peek().map(({ round }) => round)).size);
  const advance = () => {
    const { name, first, end } = pass.value!;
    const rate = Math.max(MIN_STEPS_A_SECOND, (end - first) / (name === "layout" ? SECONDS.layout : SECONDS.stage));
    const now = performance.now();
    owed += (Math.min(now - last, 100) / 1000) * rate * speed.value * haste;
    last = now;
    frame = requestAnimationFrame(advance);
    if (owed >= 1) seek(position.value + Math.floor(owed));
    owed %= 1;
    if (position.value >= events.value.length) playing.value = false;
  };
  let frame = requestAnimationFrame(advance);
  return () => cancelAnimationFrame(frame);
});

const done = computed(() => floorTime.value?.later.findIndex((at) => at >= position.value) ?? -1);

effect(() => {
  pending.value = done.value < 0 ? undefined : pendingOf(events.value, floor.value, floorTime.value!, done.value);
});
