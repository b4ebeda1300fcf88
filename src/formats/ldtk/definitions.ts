// What a project defines beyond the little that reading a level needs: its rules, entities, fields and enums.
import { z } from "zod";
import type { Project } from "./project.ts";
import { grid, layerDefinition, length, listOf, pixels, tileRectSchema, tileset } from "./schema.ts";

const MAX_SHIFT = 4096;
const shift = z.int().min(-MAX_SHIFT).max(MAX_SHIFT).default(0);
const modulo = z.int().min(1).default(1);

const rule = z
  .object({
    uid: z.int(),
    active: z.boolean().default(true),
    size: z.literal([1, 3, 5, 7, 9]),
    pattern: z.array(z.int()),
    /** Before LDtk 1.5, a rule had one list of ids. */
    tileIds: z.array(length).nullish(),
    tileRectsIds: listOf(z.array(length)),
    tileMode: z.enum(["Single", "Stamp"]).default("Single"),
    alpha: z.number().default(1),
    chance: z.number().default(1),
    breakOnMatch: z.boolean().default(false),
    flipX: z.boolean().default(false),
    flipY: z.boolean().default(false),
    xModulo: modulo,
    yModulo: modulo,
    xOffset: shift,
    yOffset: shift,
    checker: z.enum(["None", "Horizontal", "Vertical"]).default("None"),
    tileXOffset: shift,
    tileYOffset: shift,
    tileRandomXMin: shift,
    tileRandomXMax: shift,
    tileRandomYMin: shift,
    tileRandomYMax: shift,
    pivotX: z.number().min(0).max(1).default(0),
    pivotY: z.number().min(0).max(1).default(0),
    outOfBoundsValue: z.int().nullish(),
    perlinActive: z.boolean().default(false),
    perlinSeed: z.number().default(0),
    perlinScale: z.number().default(0.2),
    perlinOctaves: z.number().max(16).default(2),
  })
  .refine(({ size, pattern }) => pattern.length === size * size, "this rule's pattern does not have its size");

const group = z.object({
  uid: z.int(),
  name: z.string().default(""),
  active: z.boolean().default(true),
  isOptional: z.boolean().default(false),
  requiredBiomeValues: listOf(z.string()),
  biomeRequirementMode: z.int().default(0),
  rules: listOf(rule),
});

const layer = layerDefinition.extend({
  identifier: z.string().default(""),
  __type: z.string().default(""),
  gridSize: grid.default(16),
  displayOpacity: z.number().default(1),
  pxOffsetX: pixels.default(0),
  pxOffsetY: pixels.default(0),
  tilesetDefUid: z.int().nullish(),
  autoTilesetDefUid: z.int().nullish(),
  autoSourceLayerDefUid: z.int().nullish(),
  autoTilesKilledByOtherLayerUid: z.int().nullish(),
  biomeFieldUid: z.int().nullish(),
  autoRuleGroups: listOf(group),
  requiredTags: listOf(z.string()),
  excludedTags: listOf(z.string()),
});

const field = z.object({
  uid: z.int(),
  identifier: z.string(),
  __type: z.string(),
  canBeNull: z.boolean().default(true),
  exportToToc: z.boolean().default(false),
  defaultOverride: z.object({ params: z.array(z.unknown()) }).nullish(),
});

const entity = z.object({
  uid: z.int(),
  identifier: z.string(),
  width: length.default(16),
  height: length.default(16),
  resizableX: z.boolean().default(false),
  resizableY: z.boolean().default(false),
  pivotX: z.number().default(0),
  pivotY: z.number().default(0),
  color: z.string().default("#ffffff"),
  tags: listOf(z.string()),
  tileRect: tileRectSchema.nullish(),
  exportToToc: z.boolean().default(false),
  fieldDefs: listOf(field),
});

const enums = listOf(z.object({ identifier: z.string(), values: listOf(z.object({ id: z.string() })) }));

const definitionsSchema = z.object({
  layers: listOf(layer),
  tilesets: listOf(tileset.extend({ cachedPixelData: z.object({ opaqueTiles: z.string().optional() }).nullish() })),
  entities: listOf(entity),
  levelFields: listOf(field),
  enums,
  externalEnums: enums,
});

export type Definitions = z.output<typeof definitionsSchema>;
export type LayerDef = z.output<typeof layer>;
export type GroupDef = z.output<typeof group>;
export type RuleDef = z.output<typeof rule>;
export type EntityDef = z.output<typeof entity>;
export type FieldDef = z.output<typeof field>;

const definitionsByProject = new WeakMap<Project, Definitions>();

export function definitionsOf(project: Project): Definitions {
  if (!definitionsByProject.has(project))
    definitionsByProject.set(project, project.source.at("defs").parse(definitionsSchema, project.whole.defs));
  return definitionsByProject.get(project)!;
}

export const tilesetOf = ({ tilesets }: Definitions, layer: LayerDef) =>
  tilesets.find(({ uid }) => uid === (layer.tilesetDefUid ?? layer.autoTilesetDefUid));

export const valuesIn = ({ intGridValues }: LayerDef) =>
  intGridValues.map((each, index) => ({ ...each, value: each.value ?? index + 1 }));
