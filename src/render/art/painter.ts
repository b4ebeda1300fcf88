import {
  type Figure,
  type Patch,
  type Surface,
  type Theme,
  variantsOf,
  withoutLoneCorners,
} from "../../content/theme.ts";
import { FACINGS } from "../../core/geometry.ts";
import { hashText } from "../../core/hash.ts";
import { ALL_MASKS, ALL_ROUND, EAST, NORTH, WEST } from "../../grid/neighbours.ts";
import { inherited, SOURCE, type SpriteSource, type SurfaceSource, TILE } from "./art-source.ts";
import { joinedPainter } from "./paint-joined.ts";
import { type Depths, depthsFromNeighbours, spillMask, spillPainter } from "./paint-spill.ts";
import { type Cutout, footprintOf, paintFacing, paintJoin } from "./paint-sprite.ts";
import { paintTexture } from "./paint-texture.ts";
import { Sheet } from "./sheet.ts";

const TEXTURE_VARIANTS = Array.from({ length: 16 }, (_, variant) => variant);
/** A bit for each side that a run goes on to. */
const RUN_MASKS = ALL_MASKS.slice(0, 16);
const JOINED_MASKS = [...new Set(ALL_MASKS.map(withoutLoneCorners))];
/** Straight walls and the inside of a mass are seen so often that they get more than one look. */
const COMMON_MASKS = [EAST | WEST, withoutLoneCorners(NORTH | EAST | WEST | 0xaa), ALL_ROUND];
const JOINED_TILES = [
  ...JOINED_MASKS.map((mask) => ({ mask, variant: 0 })),
  ...COMMON_MASKS.flatMap((mask) => [1, 2, 3, 4, 5].map((variant) => ({ mask, variant }))),
];

/** Paints the entries of the art source into a sheet. */
export class Painter {
  readonly sheet = new Sheet(SOURCE.places);
  private readonly reliefs: Parameters<typeof joinedPainter>[2] = new Map();
  private tables: object[] = [];
  private readonly depthsByMask: Depths[] = [];

  surface(name: string, entry: SurfaceSource): Surface {
    const source = inherited(entry, SOURCE.cells);
    const salt = hashText(name);
    const { under, rank } = source;
    const laid = () => ({ under, rank, spill: rank ? this.spill(name, source) : undefined });
    if (source.rim) {
      const paint = joinedPainter(source, salt, this.reliefs);
      const numbers = this.sheet.addTiles(name, JOINED_TILES, ({ mask, variant }) => paint(mask, variant));
      const looksOf = (mask: number) => variantsOf(numbers.filter((_, index) => JOINED_TILES[index]!.mask === mask));
      const looks = new Map(JOINED_MASKS.map((mask) => [mask, looksOf(mask)]));
      return { tiles: ALL_MASKS.map((mask) => looks.get(withoutLoneCorners(mask))!), ...laid() };
    }
    const tiles = [
      variantsOf(this.sheet.addTiles(name, TEXTURE_VARIANTS, (variant) => paintTexture(source, salt, variant))),
    ];
    return { tiles, ...laid() };
  }

  private spill(name: string, source: SurfaceSource): number[] {
    const simplest = ALL_MASKS.map((mask) => spillMask(mask, (source.outside?.length ?? 0) > 1));
    const masks = [...new Set(simplest)].filter(Boolean);
    const paint = spillPainter(source, paintTexture({ ...source, specks: {} }, 0, 0));
    const numbers = this.sheet.addTiles(`${name} edges`, masks, (mask) => {
      this.depthsByMask[mask] ??= depthsFromNeighbours(mask);
      return paint(this.depthsByMask[mask]);
    });
    return simplest.map((mask) => numbers[masks.indexOf(mask)] ?? 0);
  }

  figure(name: string, entry: SpriteSource): Figure {
    const sprite = inherited(entry, SOURCE.things);
    const shape = { ...footprintOf(sprite), flat: sprite.flat };
    if (sprite.across) {
      const byJoin = this.sheet
        .addTiles(name, RUN_MASKS, (mask) => paintJoin(sprite, mask).bitmap)
        .map((tile) => ({ x: 0, y: 0, width: 1, height: 1, tiles: [tile] }));
      const byFacing = [10, 5, 10, 5].map((mask) => variantsOf([byJoin[mask]!]));
      return { ...shape, byFacing, joins: sprite.joins ?? name, byJoin };
    }
    const paintSide = (side: number) =>
      variantsOf(paintFacing(sprite, side).map((cut, index) => this.patch(`${name} ${FACINGS[side]} ${index}`, cut)));
    const south = paintSide(2);
    const differs = (side: number) =>
      sprite.turns ||
      sprite.mount === "wall" ||
      (side & 1 ? sprite.east || shape.width !== shape.height : sprite.north);
    const byFacing = [0, 1, 2, 3].map((side) => (side !== 2 && differs(side) ? paintSide(side) : south));
    return { ...shape, byFacing, joins: sprite.joins };
  }

  private patch(name: string, { bitmap, ...box }: Cutout): Patch {
    const isDrawn = new Array<boolean>(box.width * box.height).fill(false);
    for (let y = 0, at = 0; y < bitmap.height; y++)
      for (let x = 0; x < bitmap.width; x++)
        if (bitmap.words[at++]) isDrawn[Math.floor(y / TILE) * box.width + Math.floor(x / TILE)] = true;
    return { ...box, tiles: this.sheet.addPicture(name, bitmap).map((tile, index) => (isDrawn[index] ? tile : 0)) };
  }

  /** Everything that a level can show. */
  theme(): Omit<Theme, "tilesets"> {
    const cells = lazily(SOURCE.cells, (name, entry) => this.surface(name, entry));
    const kinds = lazily(SOURCE.kinds, (name, entry) => ({
      floor: this.surface(`${name} floor`, entry),
      wall: entry.wall ? cells[entry.wall] : undefined,
    }));
    const things = lazily(SOURCE.things, (name, entry) => this.figure(name, entry));
    this.tables = [cells, kinds, things];
    return { tileWidth: TILE, tileHeight: TILE, cells, kinds, things, models: {} };
  }

  /** Puts on the sheet whatever nothing has asked for yet. */
  finish(): void {
    for (const table of this.tables) Object.values(table);
  }
}

/** Each entry is made when it is first read, since a level shows few of them. */
function lazily<From, To>(table: Record<string, From>, make: (name: string, entry: From) => To): Record<string, To> {
  const made: Record<string, To> = {};
  for (const [name, entry] of Object.entries(table)) {
    let value: To | undefined;
    Object.defineProperty(made, name, { enumerable: true, get: () => (value ??= make(name, entry)) });
  }
  return made;
}
