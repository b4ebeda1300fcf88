// Turns what a theme file says into tile numbers.
import { FACINGS, orientSize } from "../core/geometry.ts";
import type { RecipePath } from "../core/report.ts";
import { unknownName } from "../core/suggest.ts";
import { FLIP_X, type FoundTile, numbersOf, type Tileset, TRANSPOSE, tileFinder } from "../drawing/drawing.ts";
import { fold } from "../drawing/layer-roles.ts";
import { type Palettes, wangSurface } from "./autotile.ts";
import { type Figure, type Patch, type Surface, type Variants, variantsOf } from "./theme.ts";
import type { FigureOption, SurfaceOption, TilesOption } from "./theme-options.ts";

const MAX_RUN = 256;

export type Refuse = (setting: RecipePath, message: string) => never;

export const isSection = <T>(option: T | TilesOption): option is T =>
  typeof option === "object" && !Array.isArray(option);

export class ThemeMapper {
  private readonly tilesets: Map<string, Tileset>;
  private readonly find: (number: number) => FoundTile | undefined;
  private readonly cell: { width: number; height: number };
  private readonly refuse: Refuse;
  private readonly palettes: Palettes = new Map();

  constructor(tilesets: Map<string, Tileset>, cell: { width: number; height: number }, refuse: Refuse) {
    this.tilesets = tilesets;
    this.find = tileFinder([...tilesets.values()]);
    this.cell = cell;
    this.refuse = refuse;
  }

  surface(option: SurfaceOption, setting: RecipePath, blocks = false): Surface {
    const { tile, wang, under } = isSection(option) ? option : this.sectionOf(option);
    if ((tile === undefined) === (wang === undefined)) this.refuse(setting, "give either tile or wang");
    const surface: Surface = wang === undefined ? { tiles: [this.variants(tile!, setting)] } : this.wang(wang, setting);
    if (blocks) surface.wang?.palette.blocking.push(surface.wang.color);
    const { cell } = this;
    const small = surface.tiles
      .flatMap(({ items }) => items.flatMap((number) => this.find(number) ?? []))
      .find(({ width, height }) => width < cell.width || height < cell.height);
    if (small)
      this.refuse(
        setting,
        `these tiles are ${small.width}x${small.height}, too small to fill the theme's tileSize of ${cell.width}x${cell.height}`,
      );
    return { ...surface, under };
  }

  /** A bare word is a tile's class, or failing that a Wang colour. */
  private sectionOf(tile: TilesOption): Exclude<SurfaceOption, TilesOption> {
    if (typeof tile !== "string" || this.classed().some(({ name }) => fold(name) === fold(tile))) return { tile };
    const isColor = this.colors().some(({ names }) => names.some((name) => fold(name) === fold(tile)));
    return isColor ? { wang: tile } : { tile };
  }

  figure(option: FigureOption, setting: RecipePath): Figure {
    const { size = { width: 1, height: 1 }, above, flat } = option;
    const given = (side: number) => option[side === 2 ? "tile" : (FACINGS[side] as "north" | "east" | "west")];
    const drawn = (side: number): Variants<Patch> => {
      const { items, upTo } = this.variants(given(side)!, setting);
      const { width, height } = orientSize(size, { turn: side, mirror: false });
      return { upTo, items: items.map((first) => this.block(first, width, height, above, setting)) };
    };
    const changed = ({ items, upTo }: Variants<Patch>, change: (patch: Patch) => Patch) => ({
      upTo,
      items: items.map(change),
    });
    const byFacing = [0, 1, 2, 3].map((side) => {
      if (given(side) !== undefined) return drawn(side);
      if (side & 1 && given(side ^ 2) !== undefined) return changed(drawn(side ^ 2), mirrored);
      return side & 1 && size.width !== size.height ? changed(drawn(2), transposed) : drawn(2);
    });
    return { ...size, byFacing, flat };
  }

  /** The tiles of a sheet that lie right of and below `first`, or one large tile that covers them all. */
  private block(first: number, width: number, height: number, above: number, setting: RecipePath): Patch {
    const found = this.find(first)!;
    const { tileset, id } = found;
    if (
      width * (height + above) === 1 ||
      !tileset.image ||
      found.width > this.cell.width ||
      found.height > this.cell.height
    )
      return { x: 0, y: height - 1, width: 1, height: 1, tiles: [first] };
    const rows = height + above;
    const { columns } = tileset;
    if ((id % columns) + width > columns || id + (rows - 1) * columns + width > tileset.tileCount)
      this.refuse(setting, `${width}x${rows} tiles from tile ${id} run off the edge of their sheet`);
    const tiles = Array.from(
      { length: width * rows },
      (_, at) => first + Math.floor(at / width) * columns + (at % width),
    );
    return { x: 0, y: 0 - above, width, height: rows, tiles };
  }

  private variants(option: TilesOption, setting: RecipePath): Variants<number> {
    const listed = (Array.isArray(option) ? option : [option]).flatMap((each) => {
      const { tile, weight } = typeof each === "object" ? each : { tile: each, weight: 1 };
      return weight === 0 ? [] : this.numbers(String(tile), setting).map((number) => ({ number, weight }));
    });
    if (!listed.length) this.refuse(setting, "every weight is 0, so there is no tile to draw");
    return variantsOf(
      listed.map(({ number }) => number),
      listed.map(({ weight }) => weight),
    );
  }

  private numbers(written: string, setting: RecipePath): number[] {
    const { tilesets } = this;
    if (tilesets.size === 0) this.refuse(setting, "this names a tile, but the theme has no tilesets");
    const [, named, first, last = first] = /^\s*(?:(.+?)\s*:\s*)?(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(written) ?? [];
    if (first === undefined) return this.numbersOfClass(written, setting);
    const names = [...tilesets.keys()];
    if (named === undefined && names.length > 1)
      this.refuse(setting, `say which tileset tile ${first} is in, as in "${names[0]}:${first}"`);
    const name = named === undefined ? names[0]! : names.find((each) => fold(each) === fold(named));
    const tileset = tilesets.get(name ?? "") ?? this.refuse(setting, unknownName("tileset", named!, names));
    const count = Number(last) - Number(first) + 1;
    if (!(count >= 1 && count <= MAX_RUN))
      this.refuse(setting, `a run of ids goes upwards, and holds at most ${MAX_RUN}`);
    const limit = numbersOf(tileset);
    return Array.from({ length: count }, (_, index) => {
      const id = Number(first) + index;
      if (id >= limit || !this.find(tileset.firstNumber + id))
        this.refuse(setting, `${name} has no tile ${id}; its ids run from 0 to ${limit - 1}`);
      return tileset.firstNumber + id;
    });
  }

  private numbersOfClass(written: string, setting: RecipePath): number[] {
    const classed = this.classed();
    const matching = classed.filter(({ name }) => fold(name) === fold(written));
    const names = new Set(classed.map(({ name }) => name));
    if (!matching.length) this.refuse(setting, unknownName("tile class", written, names));
    return matching.map(({ number }) => number);
  }

  private classed() {
    return [...this.tilesets.values()].flatMap(({ tiles, firstNumber }) =>
      tiles.flatMap((tile) => (tile.class ? [{ name: tile.class, number: firstNumber + tile.id }] : [])),
    );
  }

  /** Every Wang colour, with the names that it answers to. */
  private colors() {
    return [...this.tilesets].flatMap(([key, tileset]) =>
      tileset.wangSets.flatMap((set) =>
        set.colors.map(({ name }, index) => {
          const full = `${set.name}/${name}`;
          const names = [name, full, `${key}:${full}`, ...(set.colors.length === 1 ? [set.name] : [])];
          return { tileset, set, color: index + 1, names };
        }),
      ),
    );
  }

  private wang(written: string, setting: RecipePath): Surface {
    const colors = this.colors();
    const [match, rival] = colors.filter(({ names }) => names.some((name) => fold(name) === fold(written)));
    const at = [...setting, "wang"];
    if (!match)
      this.refuse(
        at,
        unknownName(
          "Wang colour",
          written,
          colors.map(({ names }) => names[0]!),
        ),
      );
    if (rival) this.refuse(at, `"${written}" could be "${match.names[2]}" or "${rival.names[2]}"; write one of those`);
    return (
      wangSurface(match.tileset, match.set, match.color, this.palettes, /^cells,floor$/i.test(String(setting))) ??
      this.refuse(at, `no tile is painted with "${written}"`)
    );
  }
}

function mirrored(patch: Patch): Patch {
  const { width, tiles } = patch;
  return { ...patch, tiles: tiles.map((_, at) => (tiles[at + width - 1 - 2 * (at % width)]! ^ FLIP_X) >>> 0) };
}

function transposed({ x, y, width, height, tiles }: Patch): Patch {
  const turned = tiles.map((_, at) => tiles[(at % height) * width + Math.floor(at / height)]! | TRANSPOSE);
  return { x: y, y: x, width: height, height: width, tiles: turned };
}
