// The walk's view of a dungeon's finished blocks, shared by the pass that makes it and the proof of a level file.
import type { BareBlocks } from "../blocks.ts";
import type { Piece } from "../level.ts";
import { footingOf, OPEN } from "./footing.ts";
import { Ground } from "./ground.ts";
import { spaceOf } from "./verdict.ts";

/** Only the pieces are ground: what lies between them is the world's. */
export function groundOf(pieces: Piece[], whole: BareBlocks): Ground {
  const ground = new Ground(spaceOf(pieces));
  const footing = footingOf(whole);
  const [width, , length] = whole.size;
  for (const { min, size } of pieces)
    for (let z = min[2]; z < min[2] + size[2]; z++)
      for (let y = min[1]; y < min[1] + size[1]; y++) {
        const [from, to] = [(z * length + y) * width + min[0], ground.cellAt([min[0], y, z])];
        for (let x = 0; x < size[0]; x++) ground.kinds[to + x] = footing[from + x]! || OPEN;
      }
  return ground;
}
