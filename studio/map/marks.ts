// What is drawn over the art.
import type { Floor, Report, Span } from "undercroft";
import { boundsOf, describeGate, lockOfSwitch } from "undercroft/editor";
import type { Scene } from "../store/run.ts";
import type { Refusal } from "../watch/trace.ts";
import { categoryColor, css } from "./colors.ts";
import type { Probe } from "./jobs.ts";
import { cellBox, middleOf, type Pen, topOf } from "./pen.ts";
import type { Tile } from "./tiles.ts";

const TINT_ALPHA = 0.68;
const MIN_LABEL_ZOOM = 5;
const SELECTED = "#ffb45e";
export const ALARM = "#ff7a70";

export function drawTiles(pen: Pen, tiles: Tile[]): void {
  for (const { box, picture, tint } of tiles) {
    if (!pen.sees(box)) continue;
    pen.image(picture, box);
    if (tint) pen.image(tint, box, TINT_ALPHA);
  }
}

export function drawEntrances(pen: Pen, tiles: Tile[]): void {
  if (pen.zoom < 1) return;
  for (const box of tiles.flatMap(({ entrances }) => entrances))
    if (pen.sees(box)) pen.label(pen.zoom < MIN_LABEL_ZOOM ? "↓" : "↓ Dungeon", topOf(box), { lift: 10 });
}

export function drawNames(pen: Pen, { rooms, structures }: Floor): void {
  for (const room of rooms) {
    const box = room.spans.length ? boundsOf(room.spans) : undefined;
    const name = room.name || room.kind || room.template || room.id;
    if (box && pen.sees(box)) pen.label(name, middleOf(box), { room: box.width + 3 });
  }
  for (const each of structures) if (pen.sees(each)) pen.label(each.prefab, middleOf(each), { room: each.width + 8 });
}

/** Each leg of the walk has the colour of the key that it fetches; the last is white. */
export function drawLocks(pen: Pen, { doors, things }: Floor, index: number, { walkthrough, colorByKey }: Scene): void {
  const colorOf = (key: string) => css(colorByKey.get(key) ?? [255, 255, 255]);
  let color = "#fff";
  for (const action of walkthrough.toReversed()) {
    if (action.type === "take" && colorByKey.has(action.item!)) color = colorOf(action.item!);
    if (action.type === "walk" && action.path[0]?.floor === index) pen.line(action.path, color);
  }
  const mark = (text: string, key: string, box: Parameters<Pen["outline"]>[0]) => {
    if (!pen.sees(box)) return;
    pen.outline(box, colorOf(key));
    if (pen.zoom >= MIN_LABEL_ZOOM) pen.label(text, topOf(box), { color: colorOf(key), lift: 11 });
  };
  for (const door of doors) {
    const words = describeGate(door).replace(/^needs key-/, "lock-");
    const box = boundsOf(door.cells.map(([x, y]): Span => [y, x, x]));
    if (words) mark(words, door.key ?? lockOfSwitch(door.switch ?? ""), box);
  }
  const isKey = (item: string) => colorByKey.has(item) || doors.some(({ key }) => key === item);
  for (const thing of things) {
    for (const item of thing.contents ?? []) if (isKey(item)) mark(item, item, thing);
    if (thing.switch) mark(thing.switch, lockOfSwitch(thing.switch), thing);
  }
}

export function drawRefusals(pen: Pen, sites: Refusal[], rules: string[]): void {
  const { context } = pen;
  context.lineWidth = 1.5;
  for (const site of sites) {
    if (!pen.sees(site)) continue;
    context.strokeStyle = css(categoryColor(rules.indexOf(site.rule)), 0.9);
    context.strokeRect(...pen.rect(site));
  }
}

/** Where a promise was broken, such as the connector at which an assembly stuck. */
export function drawFaults(pen: Pen, { findings }: Report, floor: number): void {
  const labelsByCell = new Map<string, number>();
  for (const { at, severity, rule, subject } of findings) {
    if (severity === "note" || at?.floor !== floor) continue;
    const below = labelsByCell.get(`${at.x} ${at.y}`) ?? 0;
    labelsByCell.set(`${at.x} ${at.y}`, below + 1);
    pen.outline(cellBox(at), ALARM, 3);
    pen.label([...new Set([subject, rule])].join(": "), topOf(cellBox(at)), { color: ALARM, lift: 13 + 18 * below });
  }
}

export function drawSelection(pen: Pen, probe: Probe): void {
  if ("piece" in probe) {
    pen.outline(probe.outline, SELECTED);
    return;
  }
  const { place, room, structure } = probe;
  if (structure) pen.outline(structure, SELECTED);
  if (room) outlineSpans(pen, room.spans);
  pen.outline(cellBox(place), SELECTED);
}

function outlineSpans(pen: Pen, spans: Span[]): void {
  const byRow = new Map<number, Span[]>();
  for (const span of spans) byRow.set(span[0], [...(byRow.get(span[0]) ?? []), span]);
  const holds = (x: number, y: number) => byRow.get(y)?.some(([, first, last]) => x >= first && x <= last);
  const edge = (x: number, y: number, east: number, south: number) => {
    pen.context.moveTo(...pen.pixel(x, y));
    pen.context.lineTo(...pen.pixel(x + east, y + south));
  };
  pen.context.beginPath();
  for (const [y, first, last] of spans) {
    edge(first, y, 0, 1);
    edge(last + 1, y, 0, 1);
    for (let x = first; x <= last; x++) {
      if (!holds(x, y - 1)) edge(x, y, 1, 0);
      if (!holds(x, y + 1)) edge(x, y + 1, 1, 0);
    }
  }
  pen.stroke(SELECTED);
}
