// The text that the default art is made from: content/art. docs/default-art.md describes it.
import { art } from "../../content/generated/art.ts";
import { type Bitmap, colorOf, createBitmap } from "../bitmap.ts";

/** Pixels to a cell. */
export const TILE = 16;

/** A picture is rows of palette characters; a list of them holds variants. */
type Pictures = string | string[];

export interface TextureSource {
  color?: string;
  /** Coarse maps of stones, a letter to each. A capital runs on into the next tile. */
  stones?: Pictures;
  /** Colours of particular stones. */
  colors?: Record<string, string>;
  /** The colours of the joints and of the stones' lit edges, and then the tones that a stone may take. */
  relief?: string;
  pattern?: string;
  /** How many of each speck a tile has on average. */
  specks?: Record<string, number>;
}

export interface SurfaceSource extends TextureSource {
  like?: string;
  /** Its colour in a flat picture, where `color` would not tell it apart. */
  flat?: string;
  under?: string;
  solid?: boolean;
  /** Colours by distance from its edge, for all sides or clockwise from north. With these it joins up. */
  rim?: string | string[];
  /** What lies further in than the rim. */
  core?: TextureSource;
  /** The side of a wall, shown to the south. */
  face?: TextureSource;
  /** How many pixels its edge wanders. */
  rough?: number;
  /** With this it spills over neighbours of lower rank. */
  rank?: number;
  /** Colours by distance inside the edge of a spill, outside it, and below it. */
  inside?: string;
  outside?: string;
  below?: string;
}

export interface SpriteSource {
  like?: string;
  size?: string;
  south?: Pictures;
  north?: Pictures;
  east?: Pictures;
  mirror?: boolean;
  turns?: boolean;
  flat?: boolean;
  mount?: "wall" | "ceiling";
  /** Pixels east and south of where it would stand. */
  shift?: [number, number];
  recolour?: { from: string; to: string };
  joins?: string;
  across?: string;
  down?: string;
  joint?: string;
  /** For the tiles that designers draw with: it blocks the way, or is a door. */
  solid?: boolean;
  door?: boolean;
}

interface ArtSource {
  palette: Record<string, string>;
  specks: Record<string, Pictures>;
  cells: Record<string, SurfaceSource>;
  kinds: Record<string, SurfaceSource & { wall?: string }>;
  things: Record<string, SpriteSource>;
  /** Only in the tileset that designers draw with. */
  surfaces: Record<string, SurfaceSource>;
  tiles: Record<string, SpriteSource>;
  letters: Record<string, string>;
  accents: Record<string, { above?: string; below?: string }>;
  places: Record<string, number>;
}

export const SOURCE = art as unknown as ArtSource;

const COLOR_BY_CODE = new Map(Object.entries(SOURCE.palette).map(([key, hex]) => [key, colorOf(hex)]));

export function ink(character: string): number {
  const color = COLOR_BY_CODE.get(character);
  if (color === undefined) throw new Error(`The default art uses "${character}", which is not in its palette.`);
  return color;
}

export const inks = (characters = ""): number[] => [...String(characters)].map(ink);
export const listOf = <T>(value: T | T[] | undefined): T[] => (Array.isArray(value) ? value : value ? [value] : []);
export const rowsOf = (picture: string): string[] => picture.trim().split(/\s+/);

export function readPicture(picture: string, { mirror, recolour }: SpriteSource = {}): Bitmap {
  const rows = rowsOf(picture);
  const drawn = Math.max(...rows.map((row) => row.length));
  const bitmap = createBitmap(mirror ? drawn * 2 : drawn, rows.length);
  const from = String(recolour?.from ?? "");
  const to = String(recolour?.to ?? "");
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const color = ink(to[from.indexOf(row[x]!)] ?? row[x]!);
      bitmap.words[y * bitmap.width + x] = color;
      if (mirror) bitmap.words[(y + 1) * bitmap.width - 1 - x] = color;
    }
  }
  return bitmap;
}

/** An entry with all that it takes from the one that it is `like`. */
export function inherited<T extends { like?: string }>(entry: T, table: Record<string, T>): T {
  if (entry.like === undefined) return entry;
  const model = table[entry.like];
  if (!model) throw new Error(`The default art has nothing called "${entry.like}".`);
  return { ...inherited(model, table), ...entry, like: undefined };
}
