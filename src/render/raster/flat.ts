// A floor in flat colours: for maps too large for the art, and for reading a layout at a glance.

import { namesFor, own } from "../../content/stand-ins.ts";
import type { Box } from "../../core/geometry.ts";
import { hashText } from "../../core/hash.ts";
import { COMMON_LEGEND, FLOOR, VOID } from "../../level/cells.ts";
import { isPlainDoor } from "../../level/gate-kinds.ts";
import type { Floor, Level, Room } from "../../level/level.ts";
import { inherited, ink, inks, SOURCE, type SurfaceSource } from "../art/art-source.ts";
import { type Bitmap, coverBox, createBitmap, over } from "../bitmap.ts";
import { nearestCell, roomNumbersIn, shadeAt } from "../window.ts";

const SPARE_COLORS = "nzHRLeUDw";
const MARK_BY_TYPE = new Map(
  Object.entries({
    key: "q",
    lever: "q",
    switch: "C",
    pit: "0",
    monster: "m",
    chest: "p",
    trap: "Q",
    lift: "w",
    stairs: "w",
  }),
);

const flatOf = (entry: SurfaceSource) => {
  const { flat, color } = inherited(entry, SOURCE.cells);
  return ink(String(flat ?? color));
};
const spareFor = (name: string) => inks(SPARE_COLORS)[(hashText(name) >>> 0) % SPARE_COLORS.length]!;

export function paintFlat(level: Level, index: number, box: Box, scale: number): Bitmap {
  const floor = level.floors[index]!;
  const target = createBitmap(box.width * scale, box.height * scale);
  const colors = cellColors(level, floor, box);
  for (let y = 0; y < target.height; y++) {
    const row = y * target.width;
    if (y % scale) target.words.copyWithin(row, row - target.width, row);
    else
      for (let x = 0; x < target.width; x++)
        target.words[row + x] = colors[(y / scale) * box.width + ((x / scale) | 0)]!;
  }
  const mark = ({ x, y, width, height }: Box, color: number, inset: number) => {
    const size = { width: width * scale - 2 * inset, height: height * scale - 2 * inset };
    coverBox(target, { x: (x - box.x) * scale + inset, y: (y - box.y) * scale + inset, ...size }, color);
  };
  const cell = (x: number, y: number) => ({ x, y, width: 1, height: 1 });
  for (const door of floor.doors.filter((each) => !isPlainDoor(each)))
    for (const [x, y] of door.cells) mark(cell(x, y), ink(door.secret ? "R" : door.key === null ? "C" : "m"), 0);
  const solid = ink(floor.outdoors ? "," : ";");
  for (const thing of floor.things) {
    const special = MARK_BY_TYPE.get(thing.type);
    if (special || thing.solid) mark(thing, special ? ink(special) : solid, (scale + 2) >> 3);
  }
  if (level.start?.floor === index) mark(cell(level.start.x, level.start.y), ink("D"), 0);
  if (level.goal?.floor === index) mark(cell(level.goal.x, level.goal.y), ink("w"), 0);
  return target;
}

function cellColors(level: Level, floor: Floor, box: Box): Uint32Array {
  const lookUp = (group: "cells" | "kinds", name: string) => {
    const names = [floor.outdoors ? `${name}_outdoors` : name, ...namesFor(group, name, level.standIns)];
    const entry = names.map((each) => own<SurfaceSource>(SOURCE[group], each)).find(Boolean);
    return entry ? flatOf(entry) : spareFor(name);
  };
  const byType = floor.legend.map(({ name }, type) => (type === VOID ? 0 : lookUp("cells", name)));
  const ofRoom = ({ kind, part }: Room) => (kind ? lookUp("kinds", kind) : ink(part === "labyrinth" ? "e" : "j"));
  const byRoom: number[] = [];
  const rooms = floor.rooms.length ? roomNumbersIn(floor, box) : undefined;
  const isLand = floor.legend.map(
    ({ name }, type) => type >= COMMON_LEGEND.length && name !== "water" && name !== "river",
  );
  const [dark, light] = [ink("A"), ink("r")];
  const words = new Uint32Array(box.width * box.height);
  for (let y = box.y, at = 0; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++, at++) {
      const type = floor.cells[nearestCell(floor, x, y)]!;
      const room = rooms?.[at] && (type === FLOOR || isLand[type]) ? rooms[at]! : 0;
      if (room) byRoom[room] ??= ofRoom(floor.rooms[room - 1]!);
      const color = room ? byRoom[room]! : byType[type]!;
      const shade = floor.outdoors && isLand[type] ? shadeAt(floor, x, y) : 0;
      const depth = Math.min(80, Math.round(Math.abs(shade) * 12));
      words[at] = depth ? over(((shade > 0 ? dark : light) & 0xffffff) | (depth << 24), color) : color;
    }
  }
  return words;
}
