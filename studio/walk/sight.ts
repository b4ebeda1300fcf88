import { type FloorMesh, type PlacedThing, SOLID } from "undercroft/mesh";

/** How far one sees on a floor, in metres. */
export const SIGHT = 36;
const RAYS = 360;
const STRIDE = 0.4;
/** Rough rock is worn back this far into its cell. A ray takes short steps there, so as not to miss a thin wall's core. */
const WORN = 0.4;
const STRIDE_IN_ROCK = 1 - 2 * WORN;

/** The zones that may be seen from a point, in order. Sight ends in the cells of `shut`. */
export function zonesSeen(mesh: FloorMesh, x: number, z: number, shut: Set<number>): number[] {
  const { zoneByCell, width } = mesh;
  const seen = new Set(mesh.isOutdoors ? countryAround(mesh, x, z) : []);
  const own = Math.floor(z) * width + Math.floor(x);
  const cellAt = (atX: number, atZ: number) => Math.floor(atZ) * width + Math.floor(atX);
  const isOpen = (cell: number) => (zoneByCell[cell] ?? SOLID) !== SOLID;
  const isClear = (cell: number) => isOpen(cell) && !shut.has(cell);
  const isWornAway = (atX: number, atZ: number) =>
    [-WORN, WORN].some((aside) => isClear(cellAt(atX + aside, atZ - WORN)) || isClear(cellAt(atX + aside, atZ + WORN)));
  for (let ray = 0; ray < RAYS; ray++) {
    const [dx, dz] = [Math.sin((ray / RAYS) * 2 * Math.PI), Math.cos((ray / RAYS) * 2 * Math.PI)];
    for (let range = 0, last = -1, stride = STRIDE; range < SIGHT; range += stride) {
      const cell = cellAt(x + dx * range, z + dz * range);
      stride = isOpen(cell) ? STRIDE : STRIDE_IN_ROCK;
      if (!isOpen(cell) && !isWornAway(x + dx * range, z + dz * range)) break;
      if (cell === last || !isOpen(cell)) continue;
      last = cell;
      seen.add(zoneByCell[cell]!);
      if (cell !== own && shut.has(cell)) break;
      // Worn corners let one see a little way round them.
      for (const beside of [cell - 1, cell + 1, cell - width, cell + width]) seen.add(zoneByCell[beside] ?? SOLID);
    }
  }
  seen.delete(SOLID);
  return [...seen].sort((a, b) => a - b);
}

/** The stairs up that a point stands in. They pass through the head of whoever takes them, and would fill the view. */
export const stairsAround = ({ things }: Pick<FloorMesh, "things">, x: number, z: number): PlacedThing | undefined =>
  things.find(({ thing }) => thing.variant === "stairs_up" && thing.x === Math.floor(x) && thing.y === Math.floor(z));

/** Trees and roofs show above the walls, so all the open ground in range counts. */
function countryAround({ zoneByCell, zones, width, height }: FloorMesh, x: number, z: number): number[] {
  const found = new Set<number>();
  for (let row = Math.max(0, Math.floor(z) - SIGHT); row < Math.min(height, z + SIGHT); row += 2)
    for (let column = Math.max(0, Math.floor(x) - SIGHT); column < Math.min(width, x + SIGHT); column += 2)
      found.add(zoneByCell[row * width + column]!);
  return [...found].filter((zone) => zones[zone]?.room === null);
}
