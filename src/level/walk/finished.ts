// The walk's view of a dungeon's finished blocks, shared by the pass that makes it and the proof of a level file.
import { type BareBlocks, blockName } from "../blocks.ts";
import { footingOfState, IRON_DOOR, isWorked, OPEN } from "./footing.ts";
import type { Ground, Space } from "./ground.ts";

/** Only the pieces are ground: what lies between them is the world's. */
export function layFinished(ground: Ground, pieces: Space[], whole: BareBlocks): Ground {
  const { palette, cells } = whole;
  const [width, , length] = whole.size;
  const { kinds } = ground;
  const kindByState = Uint8Array.from(palette, (state) => footingOfState(state) || OPEN);
  const isIronDoor = Uint8Array.from(palette, (state) => Number(blockName(state) === IRON_DOOR));
  for (const { min, size } of pieces)
    for (let z = min[2]; z < min[2] + size[2]; z++)
      for (let y = min[1]; y < min[1] + size[1]; y++) {
        const from = (z * length + y) * width + min[0];
        const to = ground.cellAt([min[0], y, z]);
        for (let x = 0; x < size[0]; x++) {
          const state = cells[from + x]!;
          kinds[to + x] = isIronDoor[state] && isWorked(whole, from + x) ? OPEN : kindByState[state]!;
        }
      }
  return ground;
}
