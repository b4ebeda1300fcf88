// The record of how the level was built. It is made only while something shows it.
import { computed } from "@preact/signals";
import type { TraceEvent } from "undercroft";
import { floor, refused } from "../map/state.ts";
import { mode } from "../shell/state.ts";
import { derived } from "../store/derived.ts";
import { inWorker, level, scene } from "../store/index.ts";
import type * as Jobs from "./jobs.ts";

export type Refusal = Extract<TraceEvent, { kind: "refusal" }>;

export const whyNoTrace = computed(() => {
  if (scene.value?.streamed) return "This world is made region by region. A replay needs 1024 by 1024 or less.";
  return level.value?.floors.length || level.value?.pieces.length ? undefined : "A replay needs a level.";
});

const wanted = computed(() =>
  (mode.value === "Replay" || refused.value) && !whyNoTrace.value ? scene.value : undefined,
);
const answer = derived(wanted, ({ recipe, seed }) => inWorker<typeof Jobs>("watch").traceOf(recipe, seed));

export const trace = computed(() => (answer.value?.of === wanted.value ? answer.value?.value : undefined));
export const tracing = computed(() => wanted.value !== undefined && trace.value === undefined);

const showsRefused = computed(() => refused.value !== undefined);

const onFloor = computed(() => {
  const events = (showsRefused.value && trace.value?.events) || [];
  // The sites of an attempt that was thrown away lie on another map.
  const first = events.findLastIndex((event) => event.kind === "floor" && event.floor === floor.value);
  return events
    .slice(Math.max(0, first))
    .filter((event): event is Refusal => event.kind === "refusal" && event.floor === floor.value);
});

const ofSubject = computed(() =>
  onFloor.value.filter(({ subject }) => subject === (refused.value?.subject ?? subject)),
);

/** How many sites each rule refused, in the order of their colours. */
export const refusedRules = computed(() => {
  const counts = new Map<string, number>();
  for (const { rule } of ofSubject.value) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  return new Map([...counts].sort(([a], [b]) => a.localeCompare(b)));
});

export const refusedSites = computed(() =>
  ofSubject.value.filter(({ rule }) => rule === (refused.value?.rule ?? rule)),
);
