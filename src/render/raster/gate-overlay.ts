// For the designer: what each gate asks, where the secret doors are, and where pits lead.
import { lockInkOf, lockNumbersOf, lockOfSwitch, lockWorkedBy } from "../../content/badges.ts";
import { grown } from "../../core/boxes.ts";
import type { Box, Point } from "../../core/geometry.ts";
import { boxesOf } from "../../level/doorways.ts";
import { isPlainDoor, itemOf, SMALL_KEY } from "../../level/gate-kinds.ts";
import type { Door, Level } from "../../level/level.ts";
import { ink } from "../art/art-source.ts";
import { paintLabel } from "../art/lettering.ts";
import { blit, coverBox } from "../bitmap.ts";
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
  const { doors, things } = level.floors[index]!;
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
  if (canvas.cell.width >= LEAST_LABELLED_CELL)
    for (const [box, , words] of marks) if (words) label(canvas, box, words);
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

function label(canvas: Canvas, cells: Box, words: string): void {
  const zoom = textZoomFor(canvas.cell.width);
  const picture = enlarged(paintLabel([words.replaceAll("_", " ")]), zoom);
  const { x, y, width, height } = pixelsOf(canvas, cells);
  const west = pixelsOf(canvas, cellAt({ x: 0, y: 0 })).x;
  blit(canvas.target, picture, Math.max(west, x + ((width - picture.width) >> 1)), y + height + 2 * zoom);
}
