// What is drawn over the art.
import type { Floor, Link, Report } from "undercroft";
import { boundsOf, type FloorBox, itemOf } from "undercroft/editor";
import type { Refusal } from "../watch/trace.ts";
import { ALARM, categoryColor, css, SELECTED } from "./colors.ts";
import type { Probe } from "./jobs.ts";
import { cellBox, middleOf, type Pen, topOf } from "./pen.ts";
import { shapeOfSpans } from "./shape.ts";
import type { Tile } from "./tiles.ts";

const TINT_ALPHA = 0.68;
const MIN_LABEL_ZOOM = 5;
const MIN_LOOT_ZOOM = 18;
const LOOT = "#f5d76e";

export function drawTiles(pen: Pen, tiles: Tile[]): void {
  for (const { box, picture, tint } of tiles) {
    if (!pen.sees(box)) continue;
    pen.image(picture, box);
    if (!tint) continue;
    pen.veil(box);
    pen.image(tint, box, TINT_ALPHA);
  }
}

export function drawEntrances(pen: Pen, tiles: Tile[]): void {
  if (pen.zoom < 1) return;
  for (const box of tiles.flatMap(({ entrances }) => entrances))
    if (pen.sees(box)) pen.label(pen.zoom < MIN_LABEL_ZOOM ? "↓" : "↓ Dungeon", topOf(box), { lift: 10 });
}

export function drawStairs(pen: Pen, links: Link[], index: number): void {
  for (const { from, to, oneWay } of links)
    for (const [here, there] of oneWay
      ? [[from, to]]
      : [
          [from, to],
          [to, from],
        ])
      if (here!.floor === index && there!.floor !== index)
        pen.label(`${there!.floor > index ? "↓" : "↑"} Floor ${there!.floor + 1}`, topOf(cellBox(here!)), {
          lift: 14,
          yields: true,
        });
}

export function drawNames(pen: Pen, { rooms, structures, towns = [] }: Floor): void {
  for (const town of towns) pen.label(town.name, town, { color: "#fff" });
  for (const each of structures)
    if (pen.sees(each)) pen.label(each.prefab, middleOf(each), { room: each.width + 8, yields: true });
  for (const room of rooms) {
    const box = room.spans.length ? boundsOf(room.spans) : undefined;
    const name = room.name || room.kind || room.template || room.id;
    if (box && pen.sees(box)) pen.label(name, middleOf(box), { room: box.width + 3, yields: true });
  }
}

/** From afar, how many items each container holds; from near, which. The fullest have the first claim on space. */
export function drawLoot(pen: Pen, { things }: Floor): void {
  const full = things.filter((thing) => thing.contents?.length && thing.type !== "lever" && pen.sees(thing));
  for (const thing of full) pen.outline(thing, LOOT, 1.5);
  for (const thing of full.sort((a, b) => b.contents!.length - a.contents!.length)) {
    const items = [...Map.groupBy(thing.contents!, itemOf)].map(([item, { length }]) =>
      length > 1 ? `${item} ×${length}` : item,
    );
    const options = { lift: 10, yields: true };
    const isNamed = pen.zoom >= MIN_LOOT_ZOOM && pen.label(items.join(", "), topOf(thing), options);
    if (!isNamed) pen.label(String(thing.contents!.length), topOf(thing), options);
  }
}

/** `current` is the one that was gone to. */
export function drawMarked(pen: Pen, patches: FloorBox[], current: number, floor: number): void {
  for (const [index, patch] of patches.entries())
    if (patch.floor === floor && pen.sees(patch))
      pen.outline(patch, index === current ? SELECTED : "#fff", index === current ? 3 : 1.5);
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
  if (room?.spans.length) pen.shape(shapeOfSpans(room.spans), SELECTED);
  pen.outline(cellBox(place), SELECTED);
}
