import type { Size } from "../core/geometry.ts";
import { TILE } from "./art-source.ts";
import { type Bitmap, createBitmap } from "./bitmap.ts";

export const SHEET_COLUMNS = 48;

/** Packs blocks of tiles into one image. A block that `recorded` places stays there, so drawn maps keep opening. */
export class Sheet {
  /** The first tile of every block, under its name and size. */
  readonly places: Map<string, number>;
  private readonly taken: boolean[] = [];
  private readonly pictures: [id: number, picture: Bitmap][] = [];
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
    this.pictures.push([ids[0]!, picture]);
    return ids.map((id) => id + 1);
  }

  /** Adds tiles that belong together, and gives their numbers. */
  addTiles(name: string, tiles: Bitmap[]): number[] {
    const width = Math.min(tiles.length, SHEET_COLUMNS / 3);
    const ids = this.reserve(name, { width, height: Math.ceil(tiles.length / width) });
    return tiles.map((tile, index) => {
      this.pictures.push([ids[index]!, tile]);
      return ids[index]! + 1;
    });
  }

  paint(): Bitmap {
    const sheet = createBitmap(SHEET_COLUMNS * TILE, Math.ceil(this.taken.length / SHEET_COLUMNS) * TILE);
    for (const [id, { width, height, words }] of this.pictures) {
      const corner = (Math.floor(id / SHEET_COLUMNS) * sheet.width + (id % SHEET_COLUMNS)) * TILE;
      for (let y = 0, from = 0; y < height; y++)
        for (let to = corner + y * sheet.width, end = to + width; to < end; to++) sheet.words[to] = words[from++]!;
    }
    return sheet;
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
