import { type FloorMesh, SOLID } from "undercroft/mesh";

/** How far one sees on a floor, in metres. */
export const SIGHT = 36;
const RAYS = 360;
const STRIDE = 0.4;

/** The zones that may be seen from a point, in order. Sight ends in the cells of `shut`. */
export function zonesSeen({ zoneByCell, width }: FloorMesh, x: number, z: number, shut: Set<number>): number[] {
  const seen = new Set<number>();
  const own = Math.floor(z) * width + Math.floor(x);
  for (let ray = 0; ray < RAYS; ray++) {
    const [dx, dz] = [Math.sin((ray / RAYS) * 2 * Math.PI), Math.cos((ray / RAYS) * 2 * Math.PI)];
    for (let range = 0, last = -1; range < SIGHT; range += STRIDE) {
      const cell = Math.floor(z + dz * range) * width + Math.floor(x + dx * range);
      if (cell === last) continue;
      last = cell;
      if ((zoneByCell[cell] ?? SOLID) === SOLID) break;
      seen.add(zoneByCell[cell]!);
      if (cell !== own && shut.has(cell)) break;
      // Worn corners let one see a little way round them.
      for (const beside of [cell - 1, cell + 1, cell - width, cell + width]) seen.add(zoneByCell[beside] ?? SOLID);
    }
  }
  seen.delete(SOLID);
  return [...seen].sort((a, b) => a - b);
}
