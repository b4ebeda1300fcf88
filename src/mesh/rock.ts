// Bends the lattice where everything around a point is rough, so that doorways and masonry stay true.
import { DX_BY_SIDE, DY_BY_SIDE, FACINGS } from "../core/geometry.ts";
import { hashPlace } from "../core/hash.ts";
import type { Vector } from "./mesh.ts";
import type { Lattice } from "./stitch.ts";
import { type MeshSurvey, RISE } from "./survey.ts";

/** Under half a cell, so that the two faces of a wall never meet. */
const DEEPEST = 0.4;

/** One of three numbers from 0 up to 1 that a hash holds. */
const chance = (hash: number, draw: number) => ((hash >> (draw * 10)) & 1023) / 1024;

export function latticeOf(survey: MeshSurvey): Lattice {
  const { stride, floor } = survey;
  // Rock stays flush behind whatever hangs on it.
  const flush = new Set<number>();
  for (const { mount, x, y, facing } of floor.things) {
    if (mount !== "wall") continue;
    const side = FACINGS.indexOf(facing);
    flush.add((y * 2 + 1 - DY_BY_SIDE[side]!) * (stride + 1) + x * 2 + 1 - DX_BY_SIDE[side]!);
  }

  function locate(x: number, y: number, z: number): Vector {
    const point: Vector = [x / 2, y * RISE, z / 2];
    let solids = 0;
    let intoX = 0;
    let intoZ = 0;
    let bottom = -Infinity;
    let top = Infinity;
    let isEven = true;
    for (let corner = 0; corner < 4; corner++) {
      const space = survey.spaceAt(x - (corner & 1), z - (corner >> 1));
      if (space) {
        if (!space.rough) return point;
        isEven &&= top === Infinity || top === space.ceiling;
        bottom = Math.max(bottom, space.floor);
        top = Math.min(top, space.ceiling);
      } else {
        solids++;
        intoX += corner & 1 ? -1 : 1;
        intoZ += corner >> 1 ? -1 : 1;
      }
    }
    const hash = hashPlace(y, x, z);
    const share = Math.max(0, Math.min(1, (y - bottom) / (top - bottom)));
    if (solids === 0) {
      point[0] += (chance(hash, 0) - 0.5) * 0.3;
      point[2] += (chance(hash, 1) - 0.5) * 0.3;
      if (share === 0) point[1] -= chance(hash, 2) * 0.06;
      else if (share === 1 && isEven) point[1] += 0.1 + chance(hash, 2) * 0.6;
      return point;
    }
    // Walls belly out at head height and lean in above it. Corners are worn off, and nooks fill in.
    const belly = share === 1 ? -0.2 : Math.sin(share * Math.PI) * 0.16;
    const wear = solids === 1 ? 0.2 : solids === 3 ? -0.24 : 0;
    const isFlush = share < 1 && flush.has(z * (stride + 1) + x);
    const depth = isFlush ? 0 : Math.min(DEEPEST, belly + wear + (chance(hash, 0) - 0.3) * 0.26);
    point[0] += Math.sign(intoX) * depth;
    point[2] += Math.sign(intoZ) * depth;
    if (share > 0 && isEven) point[1] += (chance(hash, 1) - 0.6) * 0.3;
    return point;
  }
  return { width: stride, depth: floor.height * 2, locate };
}
