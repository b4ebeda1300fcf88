// Draws the replay: cells in flat colours while they are being made, and whoever is at work.
import { computed } from "@preact/signals";
import { replay, type TraceEvent } from "undercroft";
import { UNCHANGED } from "undercroft/editor";
import { ALARM, CATEGORY_COUNT, categoryColor, css, pixelOf, type Rgb } from "../map/colors.ts";
import { type Pen, topOf } from "../map/pen.ts";
import { floor } from "../map/state.ts";
import type { Legend } from "../map/tints.ts";
import { events, pass, position, settled } from "./replay-state.ts";
import { trace } from "./trace.ts";

/** How many of the latest steps stay marked, fading. */
const TRAIL = 24;
const MAX_LEGEND = 8;
const WHITE: Rgb = [255, 255, 255];

const isBuilding = computed(() => events.value.length > 0 && position.value < settled.value);

/** The generations that were at work last. Their colours come round again. */
export const generations = computed((): Legend => {
  const latest = new Set<number>();
  for (let at = isBuilding.value ? position.value - 1 : -1; at >= 0 && latest.size < MAX_LEGEND; at--) {
    const event = events.value[at]!;
    if (event.kind === "floor") break;
    if (event.kind === "paint" && event.generation !== undefined) latest.add(event.generation);
  }
  const sorted = [...latest].sort((a, b) => a - b);
  return sorted.map((generation, index) => [`${index ? "" : "generation "}${generation}`, categoryColor(generation)]);
});

/** The floors so far, and for each cell the generation that made it, which is replayed in the same way. */
let built = { of: events.peek(), at: 0, cells: replay([]), makers: replay([]) };

function makerEvent(event: TraceEvent): TraceEvent {
  if (event.kind === "floor") return { ...event, cell: 0 };
  if (event.kind !== "paint") return event;
  const maker = event.generation === undefined ? 0 : 1 + (event.generation % CATEGORY_COUNT);
  const { cells } = event;
  return {
    ...event,
    cells: typeof cells === "number" ? maker : cells.map((cell) => (cell === UNCHANGED ? cell : maker)),
  };
}

const cellPicture = computed(() => {
  if (!isBuilding.value) return undefined;
  const [all, at] = [events.value, position.value];
  if (built.of !== all || at < built.at) built = { of: all, at: 0, cells: [], makers: [] };
  const steps = all.slice(built.at, at);
  built = { of: all, at, cells: replay(steps, built.cells), makers: replay(steps.map(makerEvent), built.makers) };

  const [canvas, colors] = [built.cells[floor.value], trace.value?.colors[floor.value]];
  if (!canvas || !colors) return undefined;
  const makers = built.makers[floor.value]!.cells;
  const byMaker = [0, ...Array.from({ length: CATEGORY_COUNT }, (_, index) => pixelOf(categoryColor(index)))];
  const image = new ImageData(canvas.width, canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  // Half the generation's colour and half the cell's own, so that walls, floors and doors are still told apart.
  const half = (pixel: number) => (pixel >>> 1) & 0x7f7f7f7f;
  for (let cell = 0; cell < pixels.length; cell++) {
    const color = colors[canvas.cells[cell]!]!;
    pixels[cell] = makers[cell] && color ? (half(color) + half(byMaker[makers[cell]!]!)) | (255 << 24) : color;
  }
  const picture = new OffscreenCanvas(canvas.width, canvas.height);
  picture.getContext("2d")!.putImageData(image, 0, 0);
  return picture;
});

const trail = computed(() => {
  const at = position.value;
  const latest = at < events.value.length ? events.value.slice(Math.max(pass.value!.first, at - TRAIL), at) : [];
  return latest
    .filter((event) => "x" in event)
    .filter((event) => event.floor === floor.value)
    .map((event) => {
      const color = event.generation === undefined ? WHITE : categoryColor(event.generation);
      const label =
        event.kind === "refusal"
          ? `${event.subject}: ${event.rule}`
          : event.kind === "place"
            ? event.label
            : event.builder;
      return { event, color: event.kind === "refusal" ? ALARM : css(color), label };
    });
});

export const drawReplay = computed(() => {
  const [building, picture, marks] = [isBuilding.value, cellPicture.value, trail.value];
  return (pen: Pen) => {
    const { context } = pen;
    if (building) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (picture) pen.image(picture, { x: 0, y: 0, width: picture.width, height: picture.height });
    for (const [index, { event, color }] of marks.entries()) {
      context.globalAlpha = ((index + 1) / marks.length) ** 3;
      pen.outline(event, color, 1.5);
    }
    context.globalAlpha = 1;
    const last = marks.at(-1);
    if (last?.label)
      pen.label(last.label, topOf(last.event), { color: last.event.kind === "refusal" ? ALARM : "", lift: 12 });
  };
});
