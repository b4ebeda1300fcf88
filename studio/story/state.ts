// The story of the level on show, and which of its parts the person is pointing at, on the map or in the diagram.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { partAt, type StoryPart } from "undercroft/editor";
import * as map from "../map/state.ts";
import { held, painter } from "../map/tiles.ts";
import { mode, rightPanel, showsReport } from "../shell/state.ts";
import { derived } from "../store/derived.ts";
import { scene } from "../store/index.ts";

export const showsStory = computed(() => showsReport.value && rightPanel.value === "Story");

export type PlayName = "walkthrough" | "loss";
/** The order of play that is being stepped through, and how far. */
export const tour = signal<{ play: PlayName; at: number }>();
export const listsWalkthrough = signal(false);

const wantsPlays = computed(() => tour.value !== undefined || map.showsLocks.value || listsWalkthrough.value);
const wantsStory = computed(() => showsStory.value || wantsPlays.value);
const question = computed(() =>
  wantsStory.value && held.value ? { scene: held.value, plays: wantsPlays.value } : undefined,
);
const answer = derived(question, ({ scene, plays }) => painter.tell(plays, lossOf(scene.result.report.findings)));

export const story = computed(() => answer.value?.value.story);
export const plays = computed(() => answer.value?.value.plays);
export const telling = computed(() => question.value !== answer.value?.of);
export const colorByLock = computed(() => answer.value?.value.colorByLock);

export const lossOf = <Finding extends { order?: unknown }>(findings: Finding[]) => findings.find(({ order }) => order);

export const partById = computed(() => {
  const { zones = [], ways = [], finds = [] } = story.value ?? {};
  return new Map<string | undefined, StoryPart>([...zones, ...ways, ...finds].map((part) => [part.id, part]));
});

export const beats = computed(() => (tour.value && plays.value?.[tour.value.play]) || []);
export const beatIndex = computed(() => Math.min(tour.value?.at ?? 0, beats.value.length - 1));
export const beat = computed(() => beats.value[beatIndex.value]);

/** By id: the part of the diagram that is under the pointer or has the focus, and the one that was clicked. */
export const pointedId = signal<string>();
const pickedId = signal<string>();

const onMap = (place: typeof map.hovered) =>
  computed(() => (story.value && place.value ? partAt(story.value, place.value) : undefined));
const [hoveredOnMap, selectedOnMap] = [onMap(map.hovered), onMap(map.selected)];

export const pointed = computed(() => partById.value.get(pointedId.value));
export const picked = computed(() => partById.value.get(pickedId.value));
export const chosen = computed(() => picked.value ?? selectedOnMap.value ?? partById.value.get(beat.value?.part));
/** What both the map and the diagram mark. */
export const lit = computed(() => pointed.value ?? hoveredOnMap.value ?? chosen.value);

/** What opens a way; or the ways that a find opens, and the other finds of its lock. */
export function kinOf(part: StoryPart | undefined): StoryPart[] {
  if (!part || part.is === "zone" || !story.value) return [];
  const { ways, finds } = story.value;
  if (part.is === "way") return finds.filter(({ lock }) => part.locks.includes(lock));
  return [
    ...ways.filter(({ locks }) => locks.includes(part.lock)),
    ...finds.filter((each) => each !== part && each.lock === part.lock),
  ];
}

export function pick(part: StoryPart | undefined): void {
  batch(() => {
    map.selected.value = undefined;
    pickedId.value = part?.id;
    if (!part) return;
    if (mode.value === "Seeds") mode.value = "Map";
    map.bringIntoView(part.patches);
  });
}

export function startTour(play: PlayName, at = 0): void {
  batch(() => {
    mode.value = "Map";
    pick(undefined);
    tour.value = { play, at };
  });
}

export const stepTour = (by: number) =>
  startTour(tour.value!.play, map.clamp(beatIndex.value + by, 0, Math.max(0, beats.value.length - 1)));

effect(() => {
  if (map.selected.value) pickedId.value = undefined;
});

// Ids are counted afresh in each level, so one may stand for something else in the next.
effect(() => {
  void held.value;
  pickedId.value = undefined;
});

effect(() => {
  const hasNone = held.value === scene.value && !telling.value && beats.value.length === 0;
  if (mode.value !== "Map" || hasNone) tour.value = undefined;
});

effect(() => {
  void map.shownRecipe.value;
  tour.value = undefined;
});

effect(() => {
  const floors = pointed.value?.patches.map(({ floor }) => floor) ?? [];
  map.peekedFloor.value = floors.includes(map.chosenFloor.value) ? undefined : floors[0];
});

effect(() => {
  const end = beat.value?.path.at(-1);
  if (end) untracked(() => map.bringIntoView([{ ...end, width: 1, height: 1 }]));
});
