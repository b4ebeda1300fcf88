import { boxOf, holds, shared } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import type { Door, Floor, Level } from "../../../level/level.ts";
import { movedSpans } from "./rooms.ts";

/** The cells of `box`, out of a grid that covers `frame`. */
export function cropped(grid: Uint8Array, frame: Box, box: Box): Uint8Array {
  if (grid.length === box.width * box.height) return grid;
  const cells = new Uint8Array(box.width * box.height);
  for (let row = 0; row < box.height; row++) {
    const first = (box.y + row - frame.y) * frame.width + box.x - frame.x;
    cells.set(grid.subarray(first, first + box.width), row * box.width);
  }
  return cells;
}

/** Cuts a world's level down to a box of the world, in place. Structures stay whole; the rest is cut at the edge. */
export function cropLevel(level: Level, box: Box): void {
  const floor = level.floors[0]!;
  const { origin, elevation } = floor.outdoors!;
  const frame = { ...boxOf(floor), ...origin };
  const by = { x: origin.x - box.x, y: origin.y - box.y };
  const bounds = boxOf(box);
  const move = <Each extends Point>(each: Each) => Object.assign(each, { x: each.x + by.x, y: each.y + by.y });
  const isInside = (each: Box) =>
    each.x < box.width && each.y < box.height && each.x + each.width > 0 && each.y + each.height > 0;

  floor.cells = cropped(floor.cells, frame, box);
  floor.outdoors = { origin: { x: box.x, y: box.y }, elevation: cropped(elevation, frame, box) };
  [floor.width, floor.height] = [box.width, box.height];
  floor.things = floor.things.filter((thing) => {
    thing.x += by.x;
    thing.y += by.y;
    if (!isInside(thing)) return false;
    if (thing.width * thing.height > 1) Object.assign(thing, shared(thing, bounds));
    return true;
  });
  for (const room of floor.rooms) room.spans = movedSpans(room.spans, by, box);
  floor.rooms = floor.rooms.filter(({ spans }) => spans.length > 0);
  for (const door of floor.doors)
    door.cells = door.cells.flatMap(([x, y]): Door["cells"] =>
      holds(bounds, x + by.x, y + by.y) ? [[x + by.x, y + by.y]] : [],
    );
  floor.doors = floor.doors.filter(({ cells }) => cells.length > 0);
  floor.structures = floor.structures.map(move).filter(isInside);
  const ids = new Set(floor.structures.flatMap(({ id, town }) => [id, town]));
  floor.stamps = floor.stamps.filter(({ of }) => ids.has(of)).map(move);
  for (const { openings } of floor.stamps) openings?.forEach(move);
  setList(floor, "towns", floor.towns?.filter(({ id }) => ids.has(id)).map(move));
  setList(floor, "decorative", floor.decorative && movedSpans(floor.decorative, by, box));
  if (level.start) move(level.start);
  if (level.start && !holds(bounds, level.start.x, level.start.y)) level.start = null;
}

/** These lists are absent when they would be empty. */
function setList<Key extends "towns" | "decorative">(floor: Floor, key: Key, list: Floor[Key]): void {
  if (list?.length) floor[key] = list;
  else delete floor[key];
}
