import { streamFor } from "../../core/random.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { FLOOR } from "../../level/cells.ts";
import { hasGateFields } from "../../level/gates.ts";
import type { Door, Floor, Room } from "../../level/level.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { fixedCells } from "../../pipeline/fixed-cells.ts";
import type { Job } from "../../pipeline/pass.ts";
import { isBuilt, wearOutline } from "./outline.ts";

/**
 * Gives each built room of one of these kinds a natural outline, and takes away those of its doors that stop nobody. It
 * follows the locks, which need the doors to choose from. What was drawn stays as it is.
 */
export default function roughen(draft: Draft, kinds: string[], { seed }: Job): void {
  for (const [index, floor] of draft.level.floors.entries()) {
    const isDrawn = ({ spans }: Room) => spans.length === 0 || draft.isClaimed(index, spans[0]![1], spans[0]![0]);
    const rooms = floor.rooms.filter((room) => kinds.includes(room.kind!) && !isDrawn(room));
    const built = rooms.filter(isBuilt);
    const fixed = built.length > 0 && fixedCells(draft, index);
    if (fixed)
      for (const room of built)
        wearOutline(floor, room, fixed, streamFor(seed, "rough", room.id), (x, y, type) =>
          draft.paint(index, x, y, type, "rough"),
        );
    if (rooms.length > 0 && floor.doors.some(isPlain)) openDoorways(draft, index, floor, rooms);
  }
}

const isPlain = (door: Door) => door.key === null && !hasGateFields(door);

function openDoorways(draft: Draft, index: number, floor: Floor, rooms: Room[]): void {
  const rough = new CellBits(floor.width, floor.height);
  for (const { spans } of rooms) rough.setSpans(spans);
  const isBeside = (cell: [number, number]) => rough.sidesAt(cell[0], cell[1]) !== 0;
  const gone = floor.doors.filter(
    (door) => door.cells.some(isBeside) && isPlain(door) && !door.cells.some(([x, y]) => draft.isClaimed(index, x, y)),
  );
  if (gone.length === 0) return;
  const passage = floor.legend.findIndex(({ role }) => role === "passage");
  for (const { cells } of gone)
    for (const [x, y] of cells) draft.paint(index, x, y, passage < 0 ? FLOOR : passage, "rough");
  draft.removeDoors(index, new Set(gone));
}
