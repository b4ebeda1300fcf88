// Which tiles of a drawing's tilesets are pictures of things: by their class or properties, by the theme, or by being ours.
import { tiles as shipped } from "../content/generated/tiles.ts";
import { own } from "../content/stand-ins.ts";
import type { Figure, Theme } from "../content/theme.ts";
import { FACINGS, orientSize, type Point, type Size } from "../core/geometry.ts";
import { type Drawing, TILE_NUMBER, type Tile, type Tileset, tileFinder } from "../drawing/drawing.ts";
import { fold } from "../drawing/layer-roles.ts";
import type { Mount } from "../level/level.ts";
import { catalogue } from "./catalogue.ts";

/** One picture of a thing. The size is that of the cells which it stands on. */
export interface TileFigure extends Size {
  name: string;
  /** The sides that it may be facing, the likeliest first. */
  sides: number[];
  /** From the top left of its footprint. */
  parts: (Point & { id: number })[];
  mount?: Mount;
  light?: number;
  /** Its tileset does not say which of its tiles stand on the ground. */
  isGuessed?: boolean;
}

/** A row of content/tiles: its sides as digits, its footprint, and then x, y and id for each of its tiles. */
export type FigureRow = [sides: string, width: number, height: number, ...parts: number[]];

const OURS = shipped as { figures: Record<string, FigureRow[]>; mounts: Record<string, Mount> };
const OUR_TILESET = /^undercroft(-\d+x\d+)?(-\d+)?$/;
const SOUTH_FIRST = [2, 0, 1, 3];
const MOUNTS: Mount[] = ["floor", "wall", "ceiling"];
const LARGEST_SIDE = 16;

/** What is played with is the level's to place: a picture of a key or of stairs would promise what it cannot do. */
export const isScenery = (name: string): boolean =>
  !/^(door|lock|key|lever|switch|stairs|sign_|count_)(_|\d|$)|^(pit|lift|portcullis|one_way|start|goal|unknown)$/.test(
    name,
  );

const spelt = (name: unknown) => fold(String(name)).replace(/[\s-]+/g, "_");

/** The pictures of a theme's figure. One that only flips another is left out, since flips are undone when it is found. */
export function picturesOf(name: string, figure: Figure, idOf: (number: number) => number | undefined): TileFigure[] {
  const pictureByTiles = new Map<string, TileFigure>();
  for (const side of SOUTH_FIRST) {
    for (const { x, y, width, tiles } of figure.byJoin ?? figure.byFacing[side]!.items) {
      const known = pictureByTiles.get(String(tiles));
      known?.sides.push(side);
      if (known || tiles.some((number) => number > TILE_NUMBER || number < 0)) continue;
      const parts = tiles.flatMap((number, index) => {
        const id = number ? idOf(number) : undefined;
        return id === undefined ? [] : { x: x + (index % width), y: y + Math.floor(index / width), id };
      });
      const size = orientSize(figure, { turn: side, mirror: false });
      pictureByTiles.set(String(tiles), { name, sides: [side], ...size, parts });
    }
  }
  return [...pictureByTiles.values()].filter(({ parts }) => parts.length > 0);
}

/**
 * Gives a tileset's figures by tile id, reading each that many drawings share only once. What a tile says of itself
 * goes before the theme, and the theme before what we know of our own tiles.
 */
export function figureFinder(theme: Theme | undefined, isKnown: IsKnown): FigureFinder {
  const read: { tileset: Tileset; figureById: Map<number, TileFigure> }[] = [];
  return (tileset, drawing) => {
    const isSame = (other: Tileset) => other.tiles === tileset.tiles && fileOf(other) === fileOf(tileset);
    const known = read.find((each) => isSame(each.tileset));
    if (known) return known.figureById;
    const figureById = new Map<number, TileFigure>();
    for (const figure of [...statedIn(tileset, drawing, isKnown), ...themedIn(tileset, theme), ...oursIn(tileset)]) {
      figure.mount ??= own(OURS.mounts, figure.name);
      if (figure.parts.some(({ id }) => figureById.has(id))) continue;
      for (const { id } of figure.parts) figureById.set(id, figure);
    }
    read.push({ tileset, figureById });
    return figureById;
  };
}

export type FigureFinder = (tileset: Tileset, drawing: Drawing) => Map<number, TileFigure>;

const fileOf = ({ image, path, name }: Tileset) => image?.path ?? path ?? name;

/** Whether a class names a thing, and not just any sort of tile. */
export type IsKnown = (name: string) => boolean;

function oursIn({ name, columns }: Tileset): TileFigure[] {
  if (!OUR_TILESET.test(name) || columns !== 48) return [];
  return Object.entries(OURS.figures).flatMap(([name, rows]) =>
    rows.map(([sides, width, height, ...numbers]) => {
      const parts = Array.from({ length: numbers.length / 3 }, (_, at) => numbers.slice(at * 3, at * 3 + 3));
      return {
        name,
        sides: [...sides].map(Number),
        width,
        height,
        parts: parts.map(([x, y, id]) => ({ x: x!, y: y!, id: id! })),
      };
    }),
  );
}

function themedIn(tileset: Tileset, theme: Theme | undefined): TileFigure[] {
  if (!theme) return [];
  const findTile = tileFinder(theme.tilesets);
  const idOf = (number: number) => {
    const found = findTile(number);
    return found && fileOf(found.tileset) === fileOf(tileset) ? found.id : undefined;
  };
  return Object.entries(theme.things).flatMap(([name, figure]) =>
    isScenery(name) ? picturesOf(name, figure, idOf) : [],
  );
}

/** LDtk has one text for a tile, in which each line may be a setting. */
function settingsOf({ properties }: Tile): Map<string, string> {
  const settings = new Map(properties.map(({ name, value }) => [spelt(name), String(value)]));
  for (const line of settings.get("data")?.split(/[\r\n,]/) ?? []) {
    const [key, value] = line.replace(/["{}]/g, "").split(/[:=]/);
    if (value) settings.set(spelt(key), value.trim());
  }
  return settings;
}

function nameOf(tile: Tile, isKnown: IsKnown): string | undefined {
  // A tileset has thousands of tiles, and most say nothing that could be a name.
  const mayName = tile.properties.some(({ name, value }) => String(value) === "true" || /thing|data/i.test(name));
  if (!tile.class && !mayName) return undefined;
  const settings = settingsOf(tile);
  if (settings.get("thing")?.trim()) return spelt(settings.get("thing"));
  const tags = [...settings].flatMap(([name, value]) => (value === "true" ? name : []));
  return [tile.class ?? "", ...tags].map(spelt).find((name) => isScenery(name) && isKnown(name));
}

function statedIn(tileset: Tileset, drawing: Drawing, isKnown: IsKnown): TileFigure[] {
  const nameById = new Map<number, string>();
  const named = tileset.tiles.filter((tile) => {
    const name = nameOf(tile, isKnown);
    return name && nameById.set(tile.id, name);
  });
  const figures: TileFigure[] = [];
  for (const tile of named.sort((a, b) => a.id - b.id)) {
    const name = nameById.get(tile.id);
    if (name === undefined) continue;
    const settings = settingsOf(tile);
    const side = (FACINGS as readonly string[]).indexOf(spelt(settings.get("facing")));
    const [width, height] =
      /^(\d+)\s*x\s*(\d+)$/
        .exec(fold(settings.get("size") ?? ""))
        ?.slice(1)
        .map(Number) ?? [];
    const size = [width, height].every((each) => each && each <= LARGEST_SIDE) ? { width, height } : undefined;
    const shape = shapeOf(tile, size as Size | undefined, nameById, tileset, drawing);
    for (const { id } of shape.parts) nameById.delete(id);
    const mount = MOUNTS.find((each) => each === spelt(settings.get("mount")));
    const light = Math.min(LARGEST_SIDE, Number(settings.get("light"))) || undefined;
    figures.push({ name, sides: side < 0 ? SOUTH_FIRST : [side], mount, light, ...shape });
  }
  return figures;
}

/** The tiles of the picture whose top left tile this is. */
function shapeOf(tile: Tile, stated: Size | undefined, nameById: Map<number, string>, tileset: Tileset, cell: Drawing) {
  const { columns, image, tileWidth, tileHeight } = tileset;
  const pixels = tile.crop ?? tile.image ?? { width: tileWidth, height: tileHeight };
  // A large tile hangs from its bottom left, and most of its height is how tall the thing is.
  if (!image || pixels.width > cell.tileWidth || pixels.height > cell.tileHeight) {
    const size = stated ?? { width: Math.max(1, Math.round(pixels.width / cell.tileWidth)), height: 1 };
    return { ...size, parts: [{ x: 0, y: size.height - 1, id: tile.id }] };
  }
  const name = nameById.get(tile.id)!;
  const runOf = (step: number, most: number) => {
    let length = 1;
    while (length < Math.min(most, LARGEST_SIDE) && nameById.get(tile.id + length * step) === name) length++;
    return length;
  };
  const { width, height } =
    stated ?? oneAmong({ width: runOf(1, columns - (tile.id % columns)), height: runOf(columns, Infinity) }, name);
  const parts = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return { x, y, id: tile.id + y * columns + x };
  });
  return { width, height, isGuessed: !stated, parts: parts.filter(({ id }) => stated || nameById.get(id) === name) };
}

/** A block of tiles with one name may be several variants side by side, which the size of its model tells. */
function oneAmong(block: Size, name: string): Size {
  const model = own(catalogue.models, name);
  if (!model) return own(catalogue.terrain, name) ? { width: 1, height: 1 } : block;
  const [across, deep] = model.size ?? [1, 1];
  if (across * deep === 1) return block.height === 1 || model.joins ? { width: 1, height: 1 } : block;
  const sizes = [
    { width: across, height: deep },
    { width: deep, height: across },
  ];
  return sizes.find(({ width, height }) => block.width % width === 0 && block.height === height) ?? block;
}
