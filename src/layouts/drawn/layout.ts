import { streamFor } from "../../core/random.ts";
import { linksOf, stampPrefab } from "../../drawing/stamp-prefab.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { COMMON_LEGEND, VOID } from "../../level/cells.ts";
import type { Meaning } from "../../level/legend.ts";
import { createFloor, type Floor } from "../../level/level.ts";
import { placingOf } from "../../level/new-thing.ts";
import { roomNumberByCell } from "../../level/spans.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { findRooms } from "../../pipeline/find-rooms/find-rooms.ts";
import { layFound } from "../../pipeline/find-rooms/lay-found.ts";
import { pickStart } from "../../pipeline/find-rooms/pick-start.ts";
import { KEEP_CLEAR } from "../../pipeline/guards.ts";
import type { Job } from "../../pipeline/pass.ts";
import type { DrawnPlan } from "./plan.ts";

const IS_OCCUPIED_BY_GUARD = new Uint8Array(256).map((_, guard) => Number((guard & KEEP_CLEAR) !== 0));

/** Lays a finished map, and adds what it lacks: rooms, doors and a start. */
export default function layOutDrawn(draft: Draft, plan: DrawnPlan, { seed, trace }: Job): void {
  const { prefab, start, goal } = plan;
  const { width, height } = prefab;
  const floor = createFloor(prefab, COMMON_LEGEND, new Uint8Array(width * height).fill(VOID));
  const guards = new Uint8Array(width * height);
  stampPrefab(floor, prefab, { x: 0, y: 0, owner: "map" }, guards);
  trace?.({ kind: "floor", floor: 0, width, height, cell: VOID });
  trace?.({ kind: "paint", floor: 0, x: 0, y: 0, width, height, cells: prefab.cells.slice(), builder: "drawn" });

  const taken = takenCells(floor, plan);
  layFound(floor, 0, findRooms(floor, { widest: plan.doorWidth, isTaken: (x, y) => taken.has(x, y) }), trace);
  settleThings(floor);
  if (trace) for (const thing of floor.things) trace(placingOf(thing, 0, thing.variant ?? thing.type));
  draft.layFloor(0, floor, guards);
  for (const link of linksOf(prefab, { floor: 0, x: 0, y: 0 })) draft.addLink(link);
  draft.setStart(start ? { floor: 0, ...start } : pickStart(draft, 0, streamFor(seed, "start"), goal));
  if (goal) draft.setGoal({ floor: 0, ...goal });
}

/** Where no door may be added. */
function takenCells({ width, height, things }: Floor, { prefab, start, goal }: DrawnPlan): CellBits {
  const taken = CellBits.ofTypes({ width, height, cells: prefab.guards }, IS_OCCUPIED_BY_GUARD);
  for (const thing of things) taken.setBox(thing);
  const { entries = [], entryByCell } = prefab.legend ?? {};
  const isPlain = ({ cell }: Meaning) => cell.name === "floor";
  const isOwnByEntry = Uint8Array.from([0, ...entries.map(({ meanings }) => Number(!meanings.every(isPlain)))]);
  if (entryByCell) taken.unite(CellBits.ofTypes({ width, height, cells: entryByCell }, isOwnByEntry));
  for (const end of [start, goal]) if (end) taken.add(end.x, end.y);
  return taken;
}

/** The things were listed before there were rooms for them to be in. */
function settleThings(floor: Floor): void {
  if (floor.things.length === 0) return;
  const numbers = roomNumberByCell(floor);
  for (const thing of floor.things) thing.room = floor.rooms[numbers[thing.y * floor.width + thing.x]! - 1]?.id ?? null;
}
