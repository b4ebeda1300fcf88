// For the designer: what each gate asks, where the secret doors are, and where pits lead.
import { lockInkOf, lockNumbersOf, lockOfSwitch, lockWorkedBy } from "../../content/badges.ts";
import { boxOf, grown } from "../../core/boxes.ts";
import type { Box, Point, Size } from "../../core/geometry.ts";
import { boxesOf } from "../../level/doorways.ts";
import { isPlainDoor, itemOf, SMALL_KEY } from "../../level/gate-kinds.ts";
import type { Door, Level } from "../../level/level.ts";
import { ink } from "../art/art-source.ts";
import { paintLabel } from "../art/lettering.ts";
import { blit, coverBox } from "../bitmap.ts";
import { overlap } from "../window.ts";
import { type Canvas, enlarged, pixelsOf, textZoomFor } from "./overlays.ts";

const [PLAIN, SECRET, PIT] = ["7", "R", "p"];
/** In smaller cells the words would hide the map. */
const LEAST_LABELLED_CELL = 12;

const cellAt = ({ x, y }: Point): Box => ({ x, y, width: 1, height: 1 });

function wordsFor({ secret, key, count = 1, switch: name, openWhen, opensFrom, oneWay }: Door): string {
  const item = key !== null && (count > 1 ? `${count} ${key}` : key);
  const words = [secret && "secret", item, name && `${name} ${openWhen}`, opensFrom && "shortcut", oneWay && "one way"];
  return words.filter(Boolean).join(", ");
}

export function drawGates(canvas: Canvas, level: Level, index: number): void {
  const floor = level.floors[index]!;
  const { doors, things } = floor;
  const lockByKey = lockNumbersOf(level);
  const colorOf = (key: string | null) => (key !== null && lockByKey.has(key) ? lockInkOf(lockByKey.get(key)!) : PLAIN);
  const marks: [box: Box, color: string, words: string][] = [];
  for (const door of doors.filter((each) => !isPlainDoor(each))) {
    const color = door.secret ? SECRET : colorOf(door.key ?? lockOfSwitch(door.switch ?? ""));
    for (const [at, box] of boxesOf(door).entries()) marks.push([box, color, at ? "" : wordsFor(door)]);
  }
  for (const thing of things) {
    const lock = lockWorkedBy(thing, lockByKey) ?? thing.contents?.find((item) => itemOf(item) === SMALL_KEY);
    if (lock !== undefined) marks.push([thing, colorOf(lock), thing.switch ?? lock]);
  }
  for (const [at, { from, to }] of level.links.filter(({ oneWay }) => oneWay).entries()) {
    if (from.floor === index) marks.push([cellAt(from), PIT, `pit ${at + 1}`]);
    if (to.floor === index) marks.push([cellAt(to), PIT, `from pit ${at + 1}`]);
  }
  for (const [box, color] of marks) outline(canvas, box, color);
  if (canvas.cell.width < LEAST_LABELLED_CELL) return;
  const zoom = textZoomFor(canvas.cell.width);
  const whole = pixelsOf(canvas, boxOf(floor));
  const taken = marks.map(([box]) => pixelsOf(canvas, box));
  for (const [at, [, , words]] of marks.entries()) {
    if (!words) continue;
    const label = enlarged(paintLabel([words.replaceAll("_", " ")]), zoom);
    const places = placesAround(taken[at]!, label, 2 * zoom, whole);
    const place = places.find((each) => !taken.some((other) => overlap(each, other))) ?? places[0]!;
    taken.push(place);
    blit(canvas.target, label, place.x, place.y);
  }
}

function outline(canvas: Canvas, cells: Box, color: string): void {
  const line = Math.max(1, Math.round(canvas.cell.width / 16));
  for (const [margin, paint] of [
    [2 * line, ink("0")],
    [line, ink(color)],
  ] as const) {
    const box = grown(pixelsOf(canvas, cells), margin);
    for (const y of [box.y, box.y + box.height - line]) coverBox(canvas.target, { ...box, y, height: line }, paint);
    for (const x of [box.x, box.x + box.width - line]) coverBox(canvas.target, { ...box, x, width: line }, paint);
  }
}

/** Where a label may lie, the best first: below its mark, above it, and to either side. Each is within the floor. */
function placesAround(mark: Box, { width, height }: Size, gap: number, floor: Box): Box[] {
  const middle = { x: mark.x + ((mark.width - width) >> 1), y: mark.y + ((mark.height - height) >> 1) };
  return [
    { x: middle.x, y: mark.y + mark.height + gap },
    { x: middle.x, y: mark.y - height - gap },
    { x: mark.x + mark.width + gap, y: middle.y },
    { x: mark.x - width - gap, y: middle.y },
  ].map(({ x, y }) => ({
    x: Math.max(floor.x, Math.min(x, floor.x + floor.width - width)),
    y: Math.max(floor.y, Math.min(y, floor.y + floor.height - height)),
    width,
    height,
  }));
}
