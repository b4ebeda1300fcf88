// What we read of an LDtk project. Old releases lack many keys, so the official schema would refuse them.
import { z } from "zod";

const MAX_PIXELS = 1 << 24;

export const pixels = z.number().min(-MAX_PIXELS).max(MAX_PIXELS);
export const length = z.int().min(0).max(MAX_PIXELS);
export const grid = z.int().min(1).max(1024);
const pair = z.tuple([pixels, pixels]);
export const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);

const field = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __value: z.unknown(),
  defUid: z.int().optional(),
});
const tile = z.object({ px: pair, src: pair, f: z.int().default(0), a: z.number().default(1) });
export const tileRectSchema = z.object({ tilesetUid: z.int(), x: pixels, y: pixels, w: length, h: length });
export const pointSchema = z.object({ cx: pixels, cy: pixels });
export const referenceSchema = z.object({ entityIid: z.string() });

const entity = z.object({
  __identifier: z.string(),
  __pivot: pair.default([0, 0]),
  __tags: listOf(z.string()),
  iid: z.string().optional(),
  px: pair,
  width: length.optional(),
  height: length.optional(),
  fieldInstances: listOf(field),
});

const layer = z.object({
  __identifier: z.string(),
  __type: z.enum(["IntGrid", "Entities", "Tiles", "AutoLayer"]),
  __cWid: length,
  __cHei: length,
  __gridSize: grid,
  __opacity: z.number().default(1),
  __pxTotalOffsetX: pixels.default(0),
  __pxTotalOffsetY: pixels.default(0),
  __tilesetDefUid: z.int().nullish(),
  layerDefUid: z.int(),
  optionalRules: listOf(z.int()),
  visible: z.boolean().default(true),
  intGridCsv: z.custom<unknown[]>(Array.isArray, "expected a list of values").optional(),
  intGrid: z.array(z.object({ coordId: length, v: length })).nullish(),
  autoLayerTiles: listOf(tile),
  gridTiles: listOf(tile),
  entityInstances: listOf(entity),
});

export const levelSchema = z.object({
  pxWid: length,
  pxHei: length,
  __bgColor: z.string().optional(),
  bgRelPath: z.string().nullish(),
  __bgPos: z.object({ topLeftPx: pair, scale: pair, cropRect: z.tuple([pixels, pixels, pixels, pixels]) }).nullish(),
  fieldInstances: listOf(field),
  layerInstances: z.array(layer),
});

const levels = listOf(z.looseObject({ identifier: z.string(), externalRelPath: z.string().nullish() }));

export const tileset = z.object({
  uid: z.int(),
  identifier: z.string(),
  relPath: z.string().nullish(),
  pxWid: length,
  pxHei: length,
  tileGridSize: grid,
  spacing: length.default(0),
  padding: length.default(0),
  enumTags: listOf(z.object({ enumValueId: z.string(), tileIds: z.array(length) })),
  customData: listOf(z.object({ tileId: length, data: z.string() })),
});

export const layerDefinition = z.object({
  uid: z.int(),
  tilePivotX: z.number().default(0),
  tilePivotY: z.number().default(0),
  parallaxFactorX: z.number().default(0),
  parallaxFactorY: z.number().default(0),
  intGridValues: listOf(
    z.object({
      value: z.int().optional(),
      identifier: z.string().nullish(),
      color: z.string().default("#000000"),
      groupUid: z.int().default(0),
    }),
  ),
});

export const projectSchema = z.object({
  iid: z.string().optional(),
  defaultGridSize: grid.default(16),
  defaultLevelBgColor: z.string().default("#000000"),
  defs: z.object({ layers: listOf(layerDefinition), tilesets: listOf(tileset) }),
  levels,
  worlds: listOf(z.object({ identifier: z.string(), levels })),
});

export type ProjectJson = z.output<typeof projectSchema>;
export type LevelJson = z.output<typeof levelSchema>;
export type LayerJson = z.output<typeof layer>;
export type FieldJson = z.output<typeof field>;
export type TilesetJson = z.output<typeof tileset>;
export type LayerDefinition = z.output<typeof layerDefinition>;
