// Where what a player sees is not what stops them.
import { NOTHING_DRAWN } from "../../drawing/art-flags.ts";
import { VOID, walkableByType } from "../../level/cells.ts";
import { type CellRecord, type Cells, UNRECORDED } from "./cells.ts";

/** Something to tell the person who edited a map. `complaint` is followed by the cells, if there are any. */
export interface Remark {
  rule: string;
  subject: string;
  complaint: string;
  cells?: number[];
}

/** Art counts as it did when it was exported, but for the walls that have been painted or erased since. */
export function editedApart(now: Cells, record: CellRecord, flags: Int32Array): number[] {
  const walkable = walkableByType(now.legend);
  const apart: number[] = [];
  for (let cell = 0; cell < flags.length; cell++) {
    const type = record.types[cell]!;
    const before = record.flags[cell]!;
    const after = flags[cell]! & ~NOTHING_DRAWN;
    let looksShut: boolean;
    if ((after & ~before) !== 0) looksShut = true;
    else if ((before & ~after) !== 0) looksShut = false;
    else if (type === UNRECORDED) looksShut = flags[cell] === NOTHING_DRAWN;
    else if (type === VOID && walkable[now.cells[cell]!]) looksShut = flags[cell] !== 0;
    else looksShut = !walkable[type];
    if (looksShut === (walkable[now.cells[cell]!] === 1)) apart.push(cell);
  }
  return apart;
}

export function remarksOnArt({ legend, cells }: Cells, apart: number[]): Remark[] {
  const isOpen = (cell: number) => legend[cells[cell]!]!.walkable;
  const remark = (complaint: string, where: number[]): Remark => ({
    rule: "art",
    subject: "collision",
    complaint: `The art and the layer "collision" disagree: ${complaint}`,
    cells: where,
  });
  return [
    remark(
      "the player is stopped by nothing that can be seen",
      apart.filter((cell) => !isOpen(cell)),
    ),
    remark("the player walks through what looks solid", apart.filter(isOpen)),
  ];
}
