import { z } from "zod";
import { name, size, weight } from "../core/schema.ts";
import { ldtkThemeSchema } from "./ldtk-theme-options.ts";

const MAX_TILE_SIDE = 128;
const MAX_BLOCK_SIDE = 16;

const sizeUpTo = (most: number) =>
  size.refine(({ width, height }) => Math.min(width, height) >= 1 && Math.max(width, height) <= most, {
    error: `each side is from 1 to ${most}`,
  });

const tile = z
  .union([z.int().min(0), z.string().min(1)])
  .describe("A tile's id, a run of ids such as `4-7`, `tileset:id`, or a tile's class.");
const weighted = z.strictObject({
  tile,
  weight: weight.default(1).describe("How often it is picked, against the others."),
});
const tiles = z.union([tile, z.array(z.union([tile, weighted])).min(1)]);

const surfaceShape = {
  tile: tiles.optional().describe("A tile, or a list of variants."),
  wang: z
    .string()
    .optional()
    .describe("A Wang colour, or a Wang set of one colour; `set/colour` where that is unclear."),
  under: name.optional().describe("The type of cell that shows through where these tiles are transparent."),
};
const surface = z.union([tiles, z.strictObject(surfaceShape)]);

const kind = z.strictObject({
  ...surfaceShape,
  floor: surface.optional().describe("Its floor."),
  wall: surface.optional().describe("Its walls."),
});

const figure = z.strictObject({
  tile: tiles.optional().describe("Its tile, or its top left tile, when it faces south; or a list of variants."),
  north: tiles.optional().describe("Its tile when it faces north."),
  east: tiles.optional().describe("Its tile when it faces east."),
  west: tiles.optional().describe("Its tile when it faces west. Without it, `east` is mirrored."),
  size: sizeUpTo(MAX_BLOCK_SIDE)
    .optional()
    .describe("The cells that it stands on when it faces south. 1x1 unless given."),
  above: z.int().min(0).max(8).default(0).describe("Rows of tiles that rise above those cells."),
  flat: z.boolean().optional().describe("It lies on the floor, under other things."),
  model: z.string().optional().describe("A .glb file that stands for it in 3D."),
});

const sheet = z.strictObject({
  image: z.string().describe("A PNG or JPEG of tiles."),
  margin: z.int().min(0).default(0).describe("Pixels round the tiles."),
  spacing: z.int().min(0).default(0).describe("Pixels between the tiles."),
});

export const themeSchema = z.strictObject({
  description: z.string().optional().describe("What the theme is for."),
  tileSize: z
    .preprocess((side) => (typeof side === "number" ? `${side}x${side}` : side), sizeUpTo(MAX_TILE_SIDE))
    .optional()
    .describe("The size of a cell in pixels, such as 32 or 32x24. The default is the size of the smallest tiles."),
  tilesets: z
    .union([z.string(), z.record(name, z.union([z.string(), sheet]))])
    .default({})
    .describe("A Tiled tileset or a bare image; or several, each under a name."),
  ldtk: ldtkThemeSchema.optional().describe("An LDtk project, and what in it stands for our cells and things."),
  cells: z.record(name, surface).default({}).describe("Tiles for each type of cell."),
  kinds: z
    .record(name, z.union([tiles, kind]))
    .default({})
    .describe("Tiles for the floor and walls of each kind of room."),
  things: z
    .record(name, z.union([tiles, figure]))
    .default({})
    .describe("Tiles and models for props and other things."),
});

export type ThemeOptions = z.output<typeof themeSchema>;
export type TilesOption = z.output<typeof tiles>;
export type SurfaceOption = z.output<typeof surface>;
export type FigureOption = z.output<typeof figure>;
