// `generate` imports this, so it imports no art.

import { badgeOf, lockNumbersOf } from "../../content/badges.ts";
import { own } from "../../content/stand-ins.ts";
import { compareText } from "../../core/order.ts";
import type { WorkItem } from "../../core/report.ts";
import { DOOR } from "../../level/cells.ts";
import { leafNameOf, leverItemsOf } from "../../level/gate-kinds.ts";
import type { ArtGroup, Level } from "../../level/level.ts";
import { joinsWanted, type MissingJoins } from "./missing-joins.ts";

/** For each name without art of its own, what is drawn in its place. */
export type MissingArt = Partial<Record<ArtGroup, Record<string, string>>> & { joins?: MissingJoins };

/** The art that this level wants and its theme lacks, most wanted first. */
export function workListOf(level: Level, missing: MissingArt): WorkItem[] {
  const items = new Map<string, WorkItem>();
  function want(group: ArtGroup, wanted: string, count: number, kind?: string | null): void {
    const standIn = own(missing[group], wanted);
    if (standIn === undefined || count === 0) return;
    const key = `${group} ${wanted}`;
    const item = items.get(key) ?? { wanted, standIn, kinds: [], count: 0 };
    items.set(key, item);
    item.count += count;
    if (kind && !item.kinds.includes(kind)) item.kinds = [...item.kinds, kind].sort(compareText);
  }

  const leverItems = leverItemsOf(level);
  want("things", "start", Number(level.start !== null));
  want("things", "goal", Number(level.goal !== null));
  for (const lock of lockNumbersOf(level).values())
    for (const part of ["lock", "key"] as const) want("things", badgeOf(part, lock).plate, 1);
  for (const { rooms, things, doors, cells, legend, stamps } of level.floors) {
    const kindByRoom = new Map<string | null, string | null>(rooms.map(({ id, kind }) => [id, kind]));
    const drawn = new Set(stamps.map((stamp) => stamp.of));
    for (const { id, piece, kind, step } of rooms) {
      if (kind && !drawn.has(id) && !drawn.has(piece ?? id)) want("kinds", kind, 1, kind);
      if (step) want("cells", step < 0 ? "sunk" : "raised", 1, kind);
    }
    for (const door of doors) {
      const name = leafNameOf(door, leverItems);
      for (const state of name === "door_switch" ? ["_shut", "_open"] : [""]) want("things", name + state, 1);
    }
    for (const thing of things)
      if (!thing.drawn) want("things", thing.variant ?? thing.type, 1, kindByRoom.get(thing.room));
    if (!missing.cells) continue;
    const counts = new Uint32Array(legend.length);
    for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]!]!++;
    for (const [type, { name }] of legend.entries()) if (type !== DOOR) want("cells", name, counts[type]!);
  }
  const joins = missing.joins ? joinsWanted(level.floors, missing.joins) : [];
  return [...items.values(), ...joins].sort((a, b) => b.count - a.count || compareText(a.wanted, b.wanted));
}
