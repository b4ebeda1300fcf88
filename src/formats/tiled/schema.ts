// Tiled's JSON, as far as we act on it. Other keys pass through, to be written back.
import { z } from "zod";
import { MAX_SIDE } from "../../core/limits.ts";

const FARTHEST = 1 << 24;
const MAX_TILE_SIDE = 16384;

const text = z.string().default("");
const pixels = z.number().min(-1e9).max(1e9);
const count = z.int().min(0).max(0x0fffffff);
const side = z.int().min(0).max(MAX_SIDE, `a map is at most ${MAX_SIDE} cells each way`);
const tileSide = z.int().min(1).max(MAX_TILE_SIDE);
const point = z.object({ x: pixels.default(0), y: pixels.default(0) });

const property = z.object({
  name: text,
  type: z.string().default("string"),
  propertytype: z.string().optional(),
  value: z.unknown(),
});
/** Before Tiled 1.2 they were a plain table. */
const properties = z.union([z.array(property), z.record(z.string(), z.unknown())]).default([]);
export const propertyListSchema = z.array(property);

const image = {
  image: z.string().optional(),
  imagewidth: count.optional(),
  imageheight: count.optional(),
  transparentcolor: z.string().optional(),
};
export type ImageJson = z.output<z.ZodObject<typeof image>>;

/** Nothing has a default here, since an instance takes what it lacks from its template. */
export const objectSchema = z
  .looseObject({
    id: count,
    name: z.string(),
    type: z.string(),
    class: z.string(),
    x: pixels,
    y: pixels,
    width: pixels,
    height: pixels,
    rotation: pixels,
    visible: z.boolean(),
    gid: z.int().min(-0x80000000).max(0xffffffff),
    template: z.string(),
    ellipse: z.boolean(),
    capsule: z.boolean(),
    point: z.boolean(),
    polygon: z.array(point),
    polyline: z.array(point),
  })
  .partial()
  .extend({ properties });

const data = z.custom<string | unknown[] | Uint8Array | Uint32Array>(
  (value) => typeof value === "string" || Array.isArray(value) || ArrayBuffer.isView(value),
  "expected the layer's cells",
);
const cell = z.int().min(-FARTHEST).max(FARTHEST);

export const layerSchema = z.looseObject({
  type: z.enum(["tilelayer", "objectgroup", "imagelayer", "group"]).default("objectgroup"),
  name: text,
  class: z.string().optional(),
  visible: z.boolean().default(true),
  opacity: z.number().default(1),
  offsetx: pixels.default(0),
  offsety: pixels.default(0),
  tintcolor: z.string().optional(),
  properties,
  x: pixels.default(0),
  y: pixels.default(0),
  width: count.optional(),
  height: count.optional(),
  encoding: z.enum(["csv", "base64"]).optional(),
  compression: z.enum(["", "zlib", "gzip", "zstd"]).default(""),
  data: data.optional(),
  chunks: z.array(z.object({ x: cell, y: cell, width: side, height: side, data })).optional(),
  objects: z.custom<unknown[]>(Array.isArray, "expected a list of objects").default([]),
  layers: z.array(z.unknown()).default([]),
  ...image,
});

const wangColor = z.looseObject({
  name: text,
  color: z.string().default("#000000"),
  tile: z.int().default(-1),
  probability: z.number().default(1),
  properties,
});

const wangSet = z.looseObject({
  name: text,
  type: z.enum(["corner", "edge", "mixed"]).optional(),
  tile: z.int().default(-1),
  colors: z.array(wangColor).default([]),
  edgecolors: z.array(wangColor).default([]),
  cornercolors: z.array(wangColor).default([]),
  wangtiles: z.array(z.object({ tileid: count, wangid: z.array(count).length(8) })).default([]),
  properties,
});

const tile = z.looseObject({
  id: count,
  type: z.string().optional(),
  class: z.string().optional(),
  probability: z.number().optional(),
  x: count.default(0),
  y: count.default(0),
  width: count.optional(),
  height: count.optional(),
  objectgroup: layerSchema.optional(),
  animation: z.array(z.object({ tileid: count, duration: z.number() })).optional(),
  terrain: z.array(z.int().min(-1)).length(4).optional(),
  properties,
  ...image,
});

export const tilesetSchema = z.looseObject({
  name: text,
  tilewidth: z.int().min(0).max(MAX_TILE_SIDE),
  tileheight: z.int().min(0).max(MAX_TILE_SIDE),
  margin: count.default(0),
  spacing: count.default(0),
  columns: count.default(0),
  tileoffset: point.optional(),
  objectalignment: z.string().optional(),
  tiles: z.array(tile).default([]),
  wangsets: z.array(wangSet).default([]),
  terrains: z.array(wangColor).default([]),
  properties,
  ...image,
});

const tilesetEntry = z.looseObject({ firstgid: count.min(1), source: z.string().optional() });

export const templateSchema = z.object({ object: objectSchema, tileset: tilesetEntry.optional() });

export const mapSchema = z.looseObject({
  orientation: z.string().default("orthogonal"),
  width: side,
  height: side,
  tilewidth: tileSide,
  tileheight: tileSide,
  infinite: z.boolean().default(false),
  backgroundcolor: z.string().optional(),
  tilesets: z.array(tilesetEntry).default([]),
  layers: z.array(z.unknown()).default([]),
  properties,
});

export const projectSchema = z.object({
  propertyTypes: z
    .array(
      z.object({
        name: text,
        members: z.array(z.object({ name: text, type: text, propertyType: z.string().optional() })).default([]),
      }),
    )
    .default([]),
});

export type ObjectJson = z.output<typeof objectSchema>;
export type LayerJson = z.output<typeof layerSchema>;
export type TilesetJson = z.output<typeof tilesetSchema>;
export type PropertiesJson = z.output<typeof properties>;
