import type { Size } from "../../core/geometry.ts";
import { type Bitmap, createBitmap, crop } from "../bitmap.ts";
import { TILE } from "./art-source.ts";

export const SHEET_COLUMNS = 48;

/** Packs blocks of tiles into one image. A block that `recorded` places stays there, so drawn maps keep opening. */
export class Sheet {
  /** The first tile of every block, under its name and size. */
  readonly places: Map<string, number>;
  private readonly taken: boolean[] = [];
  private readonly painterById = new Map<number, () => Bitmap>();
  private firstFree = 0;

  constructor(recorded: Record<string, number>) {
    this.places = new Map(Object.entries(recorded));
    for (const [key, id] of this.places) {
      const [width, height] = key.slice(key.lastIndexOf(" ") + 1).split("x");
      for (const tile of idsOfBlock(id, { width: Number(width), height: Number(height) })) this.taken[tile] = true;
    }
  }

  /** Adds a picture of whole tiles, and gives their numbers row by row. */
  addPicture(name: string, picture: Bitmap): number[] {
    const ids = this.reserve(name, { width: picture.width / TILE, height: picture.height / TILE });
    return ids.map((id, index) => {
      const [x, y] = [(index * TILE) % picture.width, Math.floor((index * TILE) / picture.width) * TILE];
      this.painterById.set(id, () => crop(picture, { x, y, width: TILE, height: TILE }));
      return id + 1;
    });
  }

  /** Adds a tile for each of some things that belong together, and gives their numbers. */
  addTiles<T>(name: string, items: readonly T[], paint: (item: T) => Bitmap): number[] {
    const width = Math.min(items.length, SHEET_COLUMNS / 3);
    const ids = this.reserve(name, { width, height: Math.ceil(items.length / width) });
    return items.map((item, index) => {
      this.painterById.set(ids[index]!, () => paint(item));
      return ids[index]! + 1;
    });
  }

  get rows(): number {
    return Math.ceil(this.taken.length / SHEET_COLUMNS);
  }

  /** Tiles are painted only when they are asked for, since one picture needs few of them. */
  paintTile(id: number): Bitmap {
    return this.painterById.get(id)?.() ?? createBitmap(TILE, TILE);
  }

  private reserve(name: string, size: Size): number[] {
    const key = `${name} ${size.width}x${size.height}`;
    if (!this.places.has(key)) this.places.set(key, this.freePlace(size));
    const ids = idsOfBlock(this.places.get(key)!, size);
    for (const id of ids) this.taken[id] = true;
    return ids;
  }

  private freePlace(size: Size): number {
    while (this.taken[this.firstFree]) this.firstFree++;
    for (let id = this.firstFree; ; id++) {
      if (this.taken[id] || (id % SHEET_COLUMNS) + size.width > SHEET_COLUMNS) continue;
      if (!idsOfBlock(id, size).some((each) => this.taken[each])) return id;
    }
  }
}

function idsOfBlock(first: number, { width, height }: Size): number[] {
  const ids: number[] = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) ids.push(first + y * SHEET_COLUMNS + x);
  return ids;
}
