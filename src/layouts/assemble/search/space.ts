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

/** A hashed grid over x and y, so that a test costs the same in a level of any size. Last in is first out. */
export class Space {
  private readonly shift: number;
  private readonly mask: number;
  private readonly rowShift: number;
  private readonly headByBucket: Int32Array;
  private readonly bodyByEntry: Body[] = [];
  private readonly nextByEntry: number[] = [];
  private readonly bucketByEntry: number[] = [];

  constructor(shift: number, bodies: number) {
    this.shift = shift;
    this.rowShift = Math.max(3, (33 - Math.clz32(bodies)) >> 1);
    this.mask = (1 << this.rowShift) - 1;
    this.headByBucket = new Int32Array(1 << (2 * this.rowShift)).fill(-1);
  }

  add(body: Body): void {
    const { shift, mask, rowShift, headByBucket } = this;
    const { x, y, variant } = body;
    for (let row = y >> shift; row <= (y + variant.size[1] - 1) >> shift; row++) {
      for (let column = x >> shift; column <= (x + variant.size[0] - 1) >> shift; column++) {
        const bucket = ((row & mask) << rowShift) | (column & mask);
        this.nextByEntry.push(headByBucket[bucket]!);
        this.bucketByEntry.push(bucket);
        headByBucket[bucket] = this.bodyByEntry.push(body) - 1;
      }
    }
  }

  removeLast(body: Body): void {
    while (this.bodyByEntry.at(-1) === body) {
      this.bodyByEntry.pop();
      this.headByBucket[this.bucketByEntry.pop()!] = this.nextByEntry.pop()!;
    }
  }

  isTaken(variant: Variant, x: number, y: number, z: number): boolean {
    const { shift, mask, rowShift, headByBucket, bodyByEntry, nextByEntry } = this;
    const lastRow = (y + variant.size[1] - 1) >> shift;
    const lastColumn = (x + variant.size[0] - 1) >> shift;
    for (let row = y >> shift; row <= lastRow; row++) {
      for (let column = x >> shift; column <= lastColumn; column++) {
        let entry = headByBucket[((row & mask) << rowShift) | (column & mask)]!;
        for (; entry >= 0; entry = nextByEntry[entry]!)
          if (overlaps(bodyByEntry[entry]!, variant, x, y, z)) return true;
      }
    }
    return false;
  }
}
