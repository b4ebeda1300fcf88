import { z } from "zod";
import { legendSchema } from "../../../content/legend-options.ts";
import { UNLIMITED } from "../../../core/range.ts";
import { choice, fileOf, name, range, rangeOf, weight } from "../../../core/schema.ts";
import { GROUNDS, KINDS } from "../plan.ts";
import { band } from "../terrain/biome-options.ts";

const MAX_DISTANCE = 1024;
const MAX_WATER_DISTANCE = 256;
const MAX_CLEARING = 64;
const MAX_FEWEST = 10_000;
const MAX_RELATIONS = 16;
const MAX_ENTRANCE_ITEMS = 16;

const distance = z.int().min(0).max(MAX_DISTANCE);

/** Lets a section or a list be written as a line of text too, which is all that a map's property can hold. */
const orText = <Schema extends z.ZodType>(read: (text: string) => unknown, schema: Schema) =>
  z
    .preprocess((written: z.input<Schema> | string) => (typeof written === "string" ? read(written) : written), schema)
    .meta({ orText: true });

const itemsOf = (text: string) =>
  text
    .split(/[,;\r\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

function readCrossing(text: string) {
  const [, axis, span] = /^\s*([a-z]+[ _-]?[a-z]*)?[\s,]*(.+)?$/is.exec(text)!;
  return { axis, span };
}

function readBiome(item: string) {
  const [biome, share = 1] = item.split(/[:=]/).map((part) => part.trim());
  return [biome, Number(share)];
}

function readRelation(item: string) {
  const [, how, what, within] = /^(near|away)(?: +from)? +(\S+) +(?:within +)?(\d+)$/i.exec(item) ?? [];
  return how ? { [how.toLowerCase()]: what, within: Number(within) } : item;
}

const items = orText(itemsOf, z.array(name).min(1).max(MAX_ENTRANCE_ITEMS));

const crossing = z.strictObject({
  axis: choice(["east-west", "north-south"])
    .optional()
    .describe("The direction in which it is crossed, as you drew it. By default it is along its longer side."),
  span: range
    .optional()
    .describe("How many cells of water it may cross; any that it is long enough for when left out."),
});

const relation = z
  .strictObject(
    {
      near: name.optional().describe("A prefab or a kind of which one must stand within the distance."),
      away: name.optional().describe("A prefab or a kind of which none may stand within the distance."),
      within: distance.describe("The distance in cells, measured in the same way as spacing."),
    },
    {
      error: ({ code }) =>
        code === "invalid_type" ? 'expected a relation, such as "near cottage within 40"' : undefined,
    },
  )
  .refine(({ near, away }) => (near === undefined) !== (away === undefined), "a relation has either near or away");

/** Every one is optional here, since a map's properties may supply it. `planPrefabs` holds the defaults. */
export const prefabSettings = z.strictObject({
  enabled: z.boolean().optional().describe("Set this to false to place none, without deleting its settings."),
  kind: choice(KINDS)
    .optional()
    .describe(
      "What sort of prefab it is, which sets the default spacing and, for a bridge, crossing. The default is building.",
    ),
  weight: weight
    .optional()
    .describe(
      "How often it is picked, compared with the other prefabs that suit a site. The default is 100, and 0 withdraws it.",
    ),
  ground: choice(GROUNDS)
    .optional()
    .describe("What it stands on: land (the default), water, shore (some of each) or any."),
  crossing: orText(readCrossing, z.union([crossing, z.literal(false)]))
    .optional()
    .describe(
      "Places it across water, with each end on a bank. Set this to false for a bridge that may stand elsewhere.",
    ),
  spacing: distance
    .optional()
    .describe(
      "How many cells it keeps from other structures. Of two neighbours' values, the larger applies. The default depends on its kind.",
    ),
  clearing: z
    .int()
    .min(0)
    .max(MAX_CLEARING)
    .optional()
    .describe("How many cells round it are kept free of trees and rocks. The default is 1."),
  edge: distance.optional().describe("How many cells it keeps from the border of the map. The default is 0."),
  fewest: z.int().min(0).max(MAX_FEWEST).optional().describe("The least number on the map. Fewer is a shortfall."),
  most: z.int().min(0).max(1_000_000).optional().describe("The greatest number on the map."),
  fewestPerArea: z
    .int()
    .min(0)
    .max(MAX_FEWEST)
    .optional()
    .describe("The least number in each world.area of the map, so that a larger map has more."),
  mostPerArea: z.int().min(0).max(MAX_FEWEST).optional().describe("The greatest number in each world.area of the map."),
  island: z
    .boolean()
    .optional()
    .describe("It belongs on land that cannot be walked to from the start. False by default."),
  water: rangeOf(1, ({ min, max }) =>
    (max === UNLIMITED ? min : max) > MAX_WATER_DISTANCE
      ? `water is looked for up to ${MAX_WATER_DISTANCE} cells away`
      : undefined,
  )
    .optional()
    .describe('Clear cells to the nearest water, such as "<=6" or 10+.'),
  elevation: band
    .optional()
    .describe("The band that all the ground under it lies in, from 0 at sea level to 1 at the highest peak."),
  slope: z
    .preprocess((written: number | string) => (/^\s*[\d.]+\s*$/.test(String(written)) ? `<=${written}` : written), band)
    .optional()
    .describe(
      "How uneven the ground under it may be, as its highest elevation minus its lowest. Give the most, or a range.",
    ),
  biomes: orText(
    (text) => Object.fromEntries(itemsOf(text).map(readBiome)),
    z.union([z.array(name), z.record(name, weight)]),
  )
    .optional()
    .describe(
      "The biomes that its centre may be in, as a list or each with a multiplier of its weight. Empty means anywhere.",
    ),
  relations: orText((text) => itemsOf(text).map(readRelation), z.array(relation).max(MAX_RELATIONS))
    .optional()
    .describe("What it must be near to, or away from."),
  turn: z.boolean().optional().describe("It may be turned by quarters. False by default."),
  mirror: z.boolean().optional().describe("It may be mirrored. False by default."),
  keepTerrain: z
    .boolean()
    .optional()
    .describe("Lets the terrain show through the prefab's empty cells. Otherwise they replace it."),
  entrance: z.string().min(1).optional().describe("The dungeon below it: a preset's name or the path of a recipe."),
  entranceNeeds: items.optional().describe("The items that a player must hold to go into its dungeon."),
  entranceHolds: items.optional().describe("The items that lie by its dungeon's goal."),
});

export const prefabSchema = prefabSettings.extend({
  map: z.string().optional().describe("The prefab as text: # wall, . floor, + door, O column, = deck."),
  legend: legendSchema.optional(),
  file: fileOf("maps")
    .optional()
    .describe("A Tiled or LDtk map, in place of map. A folder makes a prefab of each map in it."),
});

export type PrefabSettings = z.output<typeof prefabSettings>;
export type PrefabOptions = z.output<typeof prefabSchema>;
