// What a picture says on top of the art: room captions, a route, and refused sites.

import { grown } from "../../core/boxes.ts";
import type { Box, Point, Size } from "../../core/geometry.ts";
import { compareText } from "../../core/order.ts";
import type { Floor, Room } from "../../level/level.ts";
import { boundsOf } from "../../level/spans.ts";
import { ink, inks, TILE } from "../art/art-source.ts";
import { canSpell, LINE_HEIGHT, paintLabel, paintText, widthOfText, wrap } from "../art/lettering.ts";
import { type Bitmap, blit, coverBox, createBitmap, resize } from "../bitmap.ts";
import type { PictureOptions } from "../picture-options.ts";
import { overlap } from "../window.ts";

const RULE_COLORS = "mqDR7pwnHQeC";
const MAX_CAPTION_LINES = 3;

/** A picture of the cells in `box`, each of `cell` pixels. */
export interface Canvas {
  target: Bitmap;
  box: Box;
  cell: Size;
}

export const pixelsOf = ({ box, cell }: Canvas, { x, y, width, height }: Box): Box => ({
  x: Math.floor((x - box.x) * cell.width),
  y: Math.floor((y - box.y) * cell.height),
  width: Math.round(width * cell.width),
  height: Math.round(height * cell.height),
});

export const enlarged = (bitmap: Bitmap, times: number) => resize(bitmap, bitmap.width * times, bitmap.height * times);
export const textZoomFor = (scale: number) => Math.max(1, Math.floor(scale / TILE));

/** A name in a script that the font lacks gives way to the kind. */
export const captionOf = ({ name, kind }: Room): string => (name && canSpell(name) ? name : (kind ?? name));

export function drawCaptions(canvas: Canvas, floor: Floor): void {
  const zoom = textZoomFor(canvas.cell.width);
  const named = [
    ...floor.rooms.filter(({ spans }) => spans.length).map((room) => ({ text: captionOf(room), ...footOf(room) })),
    ...floor.structures.map((structure) => ({
      ...structure,
      y: structure.y + structure.height + 1,
      text: structure.prefab,
    })),
  ];
  for (const { text, x, y, width } of named) {
    const foot = pixelsOf(canvas, { x, y, width, height: 0 });
    if (!overlap(grown(foot, 512 * zoom), { x: 0, y: 0, ...canvas.target })) continue;
    const lines = wrap(text, (foot.width + canvas.cell.width) / zoom).slice(0, MAX_CAPTION_LINES);
    if (!lines.length) continue;
    const label = enlarged(paintLabel(lines), zoom);
    const floorBox = pixelsOf(canvas, { x: 0, y: 0, width: floor.width, height: floor.height });
    const left = Math.min(foot.x + ((foot.width - label.width) >> 1), floorBox.x + floorBox.width - label.width);
    const top = Math.min(foot.y + zoom, floorBox.y + floorBox.height) - label.height;
    blit(canvas.target, label, Math.max(floorBox.x, left), top);
  }
}

/** A caption stands at the foot of its room, where it hides no door. */
function footOf({ spans }: Room) {
  const bounds = boundsOf(spans);
  const [y, first, last] = spans.findLast((span) => (span[2] - span[1] + 1) * 3 >= bounds.width) ?? spans.at(-1)!;
  return { x: first, y: y + 1, width: last - first + 1 };
}

/** `route` is the whole walk; its colour runs from the start's blue through yellow to red. */
export function drawRoute(canvas: Canvas, route: NonNullable<PictureOptions["route"]>, floor: number): void {
  const thickness = Math.max(1, Math.round(canvas.cell.width / 8));
  const colors = inks("DHwqpm");
  const dotAt = ({ x, y }: Point) => {
    const centre = pixelsOf(canvas, { x: x + 0.5, y: y + 0.5, width: 0, height: 0 });
    return { x: centre.x - (thickness >> 1), y: centre.y - (thickness >> 1) };
  };
  for (const casing of canvas.cell.width >= 6 ? [1, 0] : [0]) {
    for (const [index, place] of route.entries()) {
      if (place.floor !== floor) continue;
      const next = route[index + 1];
      const joined = next?.floor === floor && (next.x === place.x || next.y === place.y);
      const [from, to] = [dotAt(place), dotAt(joined ? next : place)];
      const size = { width: Math.abs(to.x - from.x) + thickness, height: Math.abs(to.y - from.y) + thickness };
      const line = { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), ...size };
      const color = casing ? ink("0") : colors[Math.floor((index / route.length) * colors.length)]!;
      coverBox(canvas.target, grown(line, casing), color);
      const dot = { ...from, width: thickness, height: thickness };
      if (index === 0 || !next) coverBox(canvas.target, grown(dot, casing + thickness), color);
    }
  }
}

export function drawRefusals(canvas: Canvas, sites: NonNullable<PictureOptions["refusals"]>): void {
  const counts = new Map<string, number>();
  for (const { rule } of sites) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  const rules = [...counts.keys()].sort(compareText);
  const palette = inks(RULE_COLORS);
  const colorOf = (rule: string) => palette[rules.indexOf(rule) % palette.length]!;
  const line = Math.max(1, Math.round(canvas.cell.width / 8));
  for (const site of sites) {
    const box = pixelsOf(canvas, site);
    const color = colorOf(site.rule);
    for (const y of [box.y, box.y + box.height - line]) coverBox(canvas.target, { ...box, y, height: line }, color);
    for (const x of [box.x, box.x + box.width - line]) coverBox(canvas.target, { ...box, x, width: line }, color);
  }
  if (!rules.length) return;

  const lines = rules.map((rule) => `${rule} ${counts.get(rule)}`);
  const legend = createBitmap(Math.max(...lines.map(widthOfText)) + 18, rules.length * LINE_HEIGHT + 5);
  legend.words.fill(ink("0"));
  for (const [row, rule] of rules.entries()) {
    coverBox(legend, { x: 4, y: row * LINE_HEIGHT + 5, width: 7, height: 7 }, colorOf(rule));
    blit(legend, paintText(lines[row]!, ink("7")), 15, row * LINE_HEIGHT + 2);
  }
  // At the corner of the floor, and sized by the scale alone, so that every window of it agrees.
  const corner = pixelsOf(canvas, { x: 0, y: 0, width: 0, height: 0 });
  blit(canvas.target, enlarged(legend, 2 * textZoomFor(canvas.cell.width)), corner.x, corner.y);
}
