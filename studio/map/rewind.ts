import type { Floor, Level } from "undercroft";
import type { Pending } from "../watch/timeline.ts";

/** The level with one floor as it was at some step of its replay. */
export function rewound(level: Level, index: number, pending: Pending): Level {
  const [absent, unfinished] = [new Set(pending.absent), new Set(pending.unfinished)];
  const whole = level.floors[index]!;
  const floor: Floor = {
    ...whole,
    cells: pending.cells ?? whole.cells,
    things: whole.things.filter(({ id }) => !absent.has(id)),
    rooms: whole.rooms.map((room) => (unfinished.has(room.id) ? { ...room, kind: null } : room)),
    doors: whole.doors.flatMap((door) => {
      const { id, cells } = door;
      return absent.has(id) ? [] : unfinished.has(id) ? { id, cells, key: null } : door;
    }),
  };
  const hasGoal = !pending.absent.some((id) => /(^|\/)goal$/.test(id));
  return { ...level, floors: level.floors.with(index, floor), goal: hasGoal ? level.goal : null };
}
