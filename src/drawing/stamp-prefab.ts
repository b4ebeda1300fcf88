// The one way to put a prefab on a floor. `generate` imports this, so it knows nothing of tiles.
import { boxOf, holds, isWithin, shared } from "../core/boxes.ts";
import type { Box, Place, Point } from "../core/geometry.ts";
import { UNCHANGED } from "../core/trace.ts";
import { VOID } from "../level/cells.ts";
import type { UnsettledFloor } from "../level/legend.ts";
import type { Floor, Link, Stamp, Thing } from "../level/level.ts";
import { addDecorative } from "../level/spans.ts";
import type { DrawnThing } from "./drawn-things.ts";
import type { Prefab } from "./prefab.ts";

/** x and y are where the prefab's top left lies on the floor. `of` is `owner` unless it is given. */
export interface Stamping extends Point, Partial<Pick<Stamp, "of" | "keepTerrain" | "openings">> {
  /** Begins the ids of its doors, as in `room-3/door-1`, and of those of its things that are in no room. */
  owner: string;
  /** The id of the room that a thing on this cell of the floor belongs to. */
  roomAt?: (x: number, y: number) => string | undefined;
  /** In place of `owner` for what its legend adds, where several prefabs share an owner. */
  legendOwner?: string;
  /** The number in the id of its first thing; 1 by default. */
  firstThing?: number;
}

/** Puts all of a prefab on a floor, clipped to it. Rooms are the caller's to list. */
export function stampPrefab(floor: Floor, prefab: Prefab, stamping: Stamping, guards?: Uint8Array): void {
  layPrefab(floor, prefab, stamping, guards);
  listPrefab(floor, prefab, stamping);
}

/** The first half of stamping: the cells and their guards. */
export function layPrefab(
  floor: Pick<Floor, "width" | "height" | "cells">,
  prefab: Pick<Prefab, "width" | "height" | "cells" | "guards">,
  at: Point,
  guards?: Uint8Array,
): void {
  const { cells, guards: ownGuards, width } = prefab;
  const floorCells = floor.cells;
  const [west, east] = [Math.max(0, -at.x), Math.min(width, floor.width - at.x)];
  for (let y = Math.max(0, -at.y), south = Math.min(prefab.height, floor.height - at.y); y < south; y++) {
    const row = (at.y + y) * floor.width + at.x;
    for (let x = west; x < east; x++) {
      const cell = cells[y * width + x]!;
      if (cell !== VOID) floorCells[row + x] = cell;
      if (guards) guards[row + x]! |= ownGuards[y * width + x]!;
    }
  }
}

/** The second half, for a layout that lays cells before it has a floor: things, doors, sealed cells and the stamp. */
export function listPrefab(floor: UnsettledFloor, prefab: Prefab, stamping: Stamping): void {
  const { x, y, owner, of = owner, roomAt, firstThing = 1, keepTerrain } = stamping;
  const { things, doors, asset, turn, mirror } = prefab;
  const bounds = boxOf(floor);
  const isInside = isWithin({ x, y, width: prefab.width, height: prefab.height }, bounds);
  for (let index = 0; index < things.length; index++) {
    const drawn = things[index]!;
    let box = { x: x + drawn.x, y: y + drawn.y, width: drawn.width, height: drawn.height };
    if (!isInside) box = shared(box, bounds);
    if (box.width === 0 || box.height === 0) continue;
    const room = roomAt?.(box.x, box.y) ?? null;
    floor.things.push(placeDrawnThing(drawn, box, `${room ?? owner}/marker-${firstThing + index}`, room));
  }
  for (let index = 0; index < doors.length; index++) {
    const cells = doors[index]!.cells.map((cell): [number, number] => [x + cell[0], y + cell[1]]).filter((cell) =>
      holds(bounds, cell[0], cell[1]),
    );
    if (cells.length) floor.doors.push({ id: `${owner}/door-${index + 1}`, ...doors[index]!, cells });
  }
  for (const [row, first, last] of prefab.decorative) {
    const span = shared({ x: x + first, y: y + row, width: last - first + 1, height: 1 }, bounds);
    if (span.width > 0 && span.height > 0) addDecorative(floor, [span.y, span.x, span.x + span.width - 1]);
  }
  if (prefab.legend) {
    floor.unsettled ??= [];
    const { width, height, cells, legend } = prefab;
    floor.unsettled.push({ ...legend, x, y, width, height, cells, owner: stamping.legendOwner ?? owner });
  }
  if (asset === undefined) return;
  const stamp: Stamp = { asset, of, x, y, turn, mirror };
  const openings = prefab.openings.map((box) => ({ ...box, x: x + box.x, y: y + box.y }));
  if (stamping.openings) openings.push(...stamping.openings);
  if (openings.length) stamp.openings = openings;
  if (keepTerrain !== undefined) stamp.keepTerrain = keepTerrain;
  floor.stamps.push(stamp);
}

/** The one-way links of its pits, for the caller to add to the level. `at` is where its top left lies. */
export function linksOf({ drops }: Prefab, at: Place): Link[] {
  const placed = ({ x, y }: Point): Place => ({ floor: at.floor, x: at.x + x, y: at.y + y });
  return drops.map(({ from, to }) => ({ from: placed(from), to: placed(to), oneWay: true }));
}

/** A copy of its own, since games change what a thing holds. */
export function placeDrawnThing(thing: DrawnThing, box: Box, id: string, room: string | null): Thing {
  const { type, variant, facing, mount, solid, contents, tier, light, drawn, properties } = thing;
  const { x, y, width, height } = box;
  // In the order of a level file, so that exports from one are the same as those from the level.
  const placed: Thing = { id, type, ...(variant && { variant }), x, y, width, height, facing, mount, solid, room };
  if (contents) placed.contents = [...contents];
  if (thing.switch) placed.switch = thing.switch;
  if (tier) placed.tier = tier;
  if (light) placed.light = light;
  if (drawn) placed.drawn = drawn;
  if (properties) placed.properties = JSON.parse(JSON.stringify(properties));
  return placed;
}

/** What `layPrefab` paints, as the `cells` of a trace event. */
export const paintOf = ({ cells }: Prefab): Uint8Array => cells.map((cell) => (cell === VOID ? UNCHANGED : cell));
