// Whether every dungeon of a world can be entered, when some need what others hold.
import type { Entrance, Floor, Structure, Thing } from "../level/level.ts";
import { type Faults, placeOn } from "./faults.ts";
import { type PlannedDoor, type RoomPlan, solveRooms } from "./puzzle/rooms.ts";

type Dungeon = Pick<Entrance, "needs" | "holds">;

/** Each dungeon that no order of play opens, with an item that it never gets. `loose` lies in the open world. */
export function shutDungeons<Each extends Dungeon>(dungeons: Each[], loose: string[]): [Each, string][] {
  // Dungeons that need and hold the same are one room, however many a world has.
  const roomOf = ({ needs = [], holds = [] }: Dungeon, met = needs.length) => JSON.stringify([needs, holds, met]);
  const rooms: RoomPlan["rooms"] = { world: { holds: loose } };
  const doors: PlannedDoor[] = [];
  for (const dungeon of dungeons) {
    if (rooms[roomOf(dungeon)]) continue;
    rooms[roomOf(dungeon, 0)] = {};
    doors.push({ between: ["world", roomOf(dungeon, 0)] });
    for (const [met, key] of (dungeon.needs ?? []).entries()) {
      rooms[roomOf(dungeon, met + 1)] = {};
      doors.push({ between: [roomOf(dungeon, met), roomOf(dungeon, met + 1)], key });
    }
    rooms[roomOf(dungeon)] = { holds: dungeon.holds };
  }
  const unreached = new Set(solveRooms({ start: "world", rooms, doors }).unreached);
  return dungeons.flatMap((dungeon): [Each, string][] => {
    const missing = dungeon.needs?.find((_, met) => unreached.has(roomOf(dungeon, met + 1)));
    return missing === undefined ? [] : [[dungeon, missing]];
  });
}

/** `structures` and `containers` are those that can be walked to. A region cannot tell what lies beyond it. */
export function proveEntrances(
  floor: Floor,
  index: number,
  reached: { structures: Structure[]; containers: Thing[] },
  faults: Faults,
): void {
  const needed = new Set(reached.structures.flatMap(({ entrance }) => entrance?.needs ?? []));
  if (needed.size === 0 || floor.outdoors?.isRegion) return;
  const spent = new Set(floor.doors.map(({ key, spends }) => spends && key));
  const loose = reached.containers.flatMap(({ contents }) => contents ?? []);
  const kept = [...new Set(loose)].filter((item) => needed.has(item) && !spent.has(item));
  const dungeons = reached.structures.flatMap((structure) =>
    structure.entrance ? [{ ...structure.entrance, structure }] : [],
  );
  for (const [{ structure }, item] of shutDungeons(dungeons, kept)) {
    const holder = floor.structures.find(({ entrance }) => entrance?.holds?.includes(item));
    const fate = holder && reached.structures.includes(holder) ? "cannot be entered first" : "cannot be walked to";
    const why = holder ? `and ${holder.id}, which holds it, ${fate}` : "which no dungeon holds";
    faults.error("entrance", structure.id, placeOn(index, structure), `needs ${item}, ${why}`);
  }
}
