import type { Box } from "../../../core/geometry.ts";
import { SpatialHash } from "../../../grid/spatial-hash.ts";
import type { Variant } from "../model.ts";

/** A variant with its least corner at x, y, z. */
export interface Body {
  variant: Variant;
  x: number;
  y: number;
  z: number;
}

export function overlaps(body: Body, variant: Variant, x: number, y: number, z: number): boolean {
  const dx = body.x - x;
  const dy = body.y - y;
  const dz = body.z - z;
  const size = variant.size;
  const otherSize = body.variant.size;
  if (dx >= size[0] || dy >= size[1] || dz >= size[2]) return false;
  if (-dx >= otherSize[0] || -dy >= otherSize[1] || -dz >= otherSize[2]) return false;
  const ours = variant.boxes;
  const theirs = body.variant.boxes;
  for (let i = 0; i < ours.length; i += 6) {
    for (let j = 0; j < theirs.length; j += 6) {
      if (ours[i]! >= theirs[j + 3]! + dx || ours[i + 3]! <= theirs[j]! + dx) continue;
      if (ours[i + 1]! >= theirs[j + 4]! + dy || ours[i + 4]! <= theirs[j + 1]! + dy) continue;
      if (ours[i + 2]! < theirs[j + 5]! + dz && ours[i + 5]! > theirs[j + 2]! + dz) return true;
    }
  }
  return false;
}

/** Whether the variant lies wholly inside one of the body's boxes. */
export function encloses(body: Body, { size }: Variant, x: number, y: number, z: number): boolean {
  const { boxes } = body.variant;
  const dx = x - body.x;
  const dy = y - body.y;
  const dz = z - body.z;
  for (let i = 0; i < boxes.length; i += 6) {
    if (dx < boxes[i]! || dy < boxes[i + 1]! || dz < boxes[i + 2]!) continue;
    if (dx + size[0] <= boxes[i + 3]! && dy + size[1] <= boxes[i + 4]! && dz + size[2] <= boxes[i + 5]!) return true;
  }
  return false;
}

/** A body with its box as seen from above. */
interface Footprint extends Body, Box {}

function footprintOf(variant: Variant, x: number, y: number, z: number): Footprint {
  return { variant, x, y, z, width: variant.size[0], height: variant.size[1] };
}

const collides = (body: Body, { variant, x, y, z }: Footprint) => overlaps(body, variant, x, y, z);

/** The bodies that stand. Last in is first out. */
export class Space {
  private readonly bodies: SpatialHash<Body>;

  constructor(squareBits: number, expected: number) {
    this.bodies = new SpatialHash(squareBits, expected);
  }

  add(body: Body): void {
    this.bodies.add(body, footprintOf(body.variant, body.x, body.y, body.z));
  }

  removeLast(body: Body): void {
    this.bodies.removeLast(body);
  }

  isTaken(variant: Variant, x: number, y: number, z: number): boolean {
    return this.bodies.some(footprintOf(variant, x, y, z), collides);
  }
}
