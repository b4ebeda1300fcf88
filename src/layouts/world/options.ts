import { z } from "zod";
import type { LayoutPass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import { name, type Section, share, size } from "../../core/schema.ts";
import { checkOrder, doubtSpawns, factsOf } from "./inside/facts-options.ts";
import run from "./layout.ts";
import type { WorldPlan } from "./plan.ts";
import { isCappedByArea } from "./settle/districts.ts";
import { planPrefabs } from "./settle/plan-prefabs-options.ts";
import { prefabSchema } from "./settle/prefab-options.ts";
import { doubtCounts, highwayReachOf, wantedOf } from "./settle/scale-options.ts";
import { biomeSchema, planBiomes } from "./terrain/biome-options.ts";
import { townSchema } from "./towns/town-options.ts";

const MIN_SIDE = 8;
const MAX_STREAMED_SIDE = 16384;
const DEFAULT_SIZE = { width: 256, height: 256 };
const DEFAULT_AREA = { width: 128, height: 128 };
const DEFAULT_DENSITY = 0.5;

const terrainSchema = z.strictObject({
  scale: z
    .int()
    .min(16)
    .max(2048)
    .optional()
    .describe("How many cells lie between one range of hills and the next. It follows the map's size when left out."),
  sea: share.default(0.3).describe("The share of the map that lies under the sea."),
  island: share.default(0.3).describe("How strongly the land keeps away from the map's border."),
  lakes: share.default(0.5).describe("How deep hollows fill before they drain; 0 for no lakes."),
  rivers: share.default(0.5).describe("How many rivers there are; 0 for none."),
  cliffs: share.default(0.25).describe("The share of the land that is rugged, and rises in cliffs."),
  terraces: z
    .int()
    .min(1)
    .max(255)
    .optional()
    .describe("How many cliffs stand between sea level and the highest peak. It follows the scale when left out."),
  moisture: share.default(0.5).describe("How wet the climate is."),
  temperature: share.default(0.55).describe("How warm the climate is."),
  scatter: z.number().min(0).max(20).default(1).describe("Multiplies every biome's cover of trees and rocks."),
  area: size.optional().describe("The area that fewestPerArea and mostPerArea count in; 128x128 by default."),
  roads: z.boolean().default(true).describe("Roads join the structures."),
  roadReach: z
    .int()
    .min(8)
    .max(512)
    .optional()
    .describe("The farthest apart that two joined doors are. It follows the density when left out."),
});

const worldShape = {
  world: terrainSchema.optional().describe("The terrain, climate and roads of a world."),
  density: z
    .number()
    .min(0)
    .max(20)
    .optional()
    .describe(`How many structures are aimed at for each 1000 cells of map; ${DEFAULT_DENSITY} by default.`),
  prefabs: z.record(name, prefabSchema).optional().describe("Drawings to stamp on a world, by name."),
  towns: z.record(name, townSchema).optional().describe("Kinds of settlement, by name, built from the prefabs."),
  biomes: z.record(name, biomeSchema).optional().describe("The kinds of land in a world, by name."),
};

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, Math.round(value)));

export const worldLayout = {
  name: "world",
  shape: worldShape,
  offers: { outdoors: true, nothingToCarve: "give it prefabs instead" },
  plan: planWorld,
  run,
} as const satisfies LayoutPass<WorldPlan>;

function planWorld(options: Section<typeof worldShape>, shared: SharedSettings, planning: Planning): WorldPlan {
  const { width, height } = shared.size ?? DEFAULT_SIZE;
  if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_STREAMED_SIDE)
    planning.refuse(["size"], `a world is from ${MIN_SIDE} to ${MAX_STREAMED_SIDE} cells each way`);
  const { scatter, roads, roadReach, area = DEFAULT_AREA, ...terrain } = options.world ?? terrainSchema.parse({});
  const { scale = clamp(0.55 * Math.sqrt(width * height), 96, 280), terraces = clamp(scale / 32, 4, 32) } = terrain;
  const { density = DEFAULT_DENSITY } = options;
  const { legend, names, biomes } = planBiomes(options.biomes ?? {}, planning);
  const prefabs = planPrefabs(options.prefabs ?? {}, options.towns ?? {}, { width, height }, names, planning);
  const wanted = prefabs.reduce(
    (sum, prefab) => sum + wantedOf(prefab, { width, height, area }),
    (density * width * height) / 1000,
  );
  const usualGap = Math.sqrt((width * height) / wanted);
  const plan = {
    width,
    height,
    terrain: { ...terrain, scale, terraces },
    legend,
    biomes,
    scatter,
    density,
    roadReach: roads ? Math.min(roadReach ?? clamp(2.2 * usualGap, 32, 256), Math.ceil(8 * usualGap)) : 0,
    highwayReach: roads ? highwayReachOf(prefabs, { width, height, area }) : 0,
    area,
    prefabs,
  };
  doubtCounts(plan, planning);
  if (options.world?.area && !prefabs.some((prefab) => prefab.fewestPerArea > 0 || isCappedByArea(prefab)))
    planning.doubt(["world", "area"], "area", "It has no effect, since nothing has a fewestPerArea or a mostPerArea.");
  if (roadReach && !roads) planning.doubt(["world", "roadReach"], "road", "It has no effect, since roads is false.");
  checkOrder(prefabs, planning);
  doubtSpawns(prefabs, planning);
  shared.country = factsOf(plan, names);
  return plan;
}
