import type { Facing, Point, Size } from "../../core/geometry.ts";
import type { Range } from "../../core/range.ts";
import type { Prefab } from "../../drawing/prefab.ts";
import { type CellType, COMMON_LEGEND } from "../../level/cells.ts";
import type { Span } from "../../level/level.ts";

/** The cells that every world has. Biomes follow them in the legend. */
export const TERRAIN_LEGEND: readonly CellType[] = [
  { symbol: "~", name: "water", walkable: false, blocksSight: false },
  { symbol: "r", name: "river", walkable: false, blocksSight: false },
  { symbol: "^", name: "cliff", walkable: false, blocksSight: false },
  { symbol: "/", name: "ramp", walkable: true },
  { symbol: ":", name: "road", walkable: true },
  { symbol: "H", name: "bridge", walkable: true },
];
export const WATER = COMMON_LEGEND.length;
export const RIVER = WATER + 1;
export const CLIFF = WATER + 2;
export const RAMP = WATER + 3;
export const ROAD = WATER + 4;
export const BRIDGE = WATER + 5;
export const FIRST_BIOME = WATER + TERRAIN_LEGEND.length;

export const isWater = (cell: number): boolean => cell === WATER || cell === RIVER;

/** Elevation, moisture and temperature are judged in whole steps from 0 to this. */
export const TOP = 255;

/** The property in which a person's map remembers what has been filled. */
export const FILLED = "undercroft-filled";

export const KINDS = ["building", "ruin", "camp", "landmark", "farm", "bridge"] as const;
export type PrefabKind = (typeof KINDS)[number];

export const GROUNDS = ["land", "water", "shore", "any"] as const;
export type GroundName = (typeof GROUNDS)[number];

export interface TerrainPlan {
  scale: number;
  sea: number;
  island: number;
  lakes: number;
  rivers: number;
  cliffs: number;
  terraces: number;
  moisture: number;
  temperature: number;
}

export interface BiomePlan {
  /** In whole steps. */
  elevation: Range;
  moisture: Range;
  temperature: Range;
  cover: number;
  clearings: number;
  /** `upTo` is the running share of the weights, and ends at 1. */
  scatter: { variant: string; solid: boolean; upTo: number }[];
}

/** Where a road meets a prefab: the cell just outside its footprint, counted from its top left. */
export interface Gate extends Point {
  /** The open ground inside the footprint that leads on to a door. */
  path: Point[];
}

/** A way in that can face a street, and the side of the footprint that it is on. */
export interface Front extends Gate {
  side: number;
}

export interface Start extends Point {
  facing: Facing;
}

/** In `Shape.outer`: a cell that is open whatever lies under it, and one that is as open as the terrain. */
export const OPEN = 1;
export const AS_TERRAIN = 2;

/** A prefab in one orientation. */
export interface Shape extends Prefab {
  gates: Gate[];
  fronts: Front[];
  /** The cells that can be walked to from outside, as far as the outer doors. The rest are 0. */
  outer: Uint8Array;
  /** The floor of each room inside it. */
  rooms: Span[][];
  /** Its spawn point, if it has one that can be walked out of. */
  spawn?: Start;
  /** For a crossing: it runs east to west. */
  across: boolean;
}

export interface Relation {
  near: boolean;
  /** As written: a prefab or a kind. */
  name: string;
  /** Indices of the prefabs that it speaks of. */
  targets: number[];
  within: number;
}

export interface PrefabPlan {
  id: string;
  /** The key in `prefabs`, or for a town in `towns`, that it came from. */
  entry: string;
  /** Why it is never placed, if so. */
  idle?: string;
  kind: PrefabKind;
  weight: number;
  ground: GroundName;
  span?: Range;
  spacing: number;
  clearing: number;
  edge: number;
  fewest: number;
  most: number;
  fewestPerArea: number;
  mostPerArea: number;
  /** Whether it must stand where the player can walk to, or where they cannot. Absent for either. */
  access?: "walk" | "island";
  /** It stands in towns and nowhere else. */
  isTownOnly: boolean;
  /** A kind of town is placed as a prefab is. Its shapes are those of its centre. */
  town?: TownPlan;
  water?: Range;
  /** In whole steps. */
  elevation: Range;
  slope: Range;
  /** By biome; absent for anywhere. */
  weightByBiome?: number[];
  relations: Relation[];
  /** It must be near something that must itself be near something, so the first of them are placed together. */
  comesInCompany: boolean;
  /** The widest gap at which it can object to another structure. */
  reach: number;
  keepTerrain: boolean;
  entrance?: string;
  entranceNeeds?: string[];
  entranceHolds?: string[];
  asset?: number;
  shapes: Shape[];
}

/** How many of one prefab a town has. */
export interface TownShare {
  /** Index into the plan's prefabs. */
  index: number;
  weight: number;
  fewest: number;
  most: number;
}

export interface TownPool {
  count: Range;
  /** The largest first. */
  shares: TownShare[];
}

export interface TownPlan {
  /** Index into the plan's prefabs. */
  centre: number;
  centreId: string;
  buildings: TownPool;
  fields: TownPool;
  /** Clear cells between its own structures. */
  gap: number;
  /** Nothing of it lies farther than this from the footprint of its centre. */
  radius: number;
  /** The side that most of its doors face, when they cannot be turned. */
  facing?: number;
  /** Cells from one street to the next. */
  block: number;
  /** No two towns have their centres in one square of this side. */
  apart: number;
  names: string[];
}

export interface WorldPlan extends Size {
  terrain: TerrainPlan;
  legend: CellType[];
  /** Highest priority first. */
  biomes: BiomePlan[];
  /** Multiplies every biome's cover. */
  scatter: number;
  density: number;
  /** The longest distance that a road spans; 0 for no roads. */
  roadReach: number;
  /** The same, between two towns. */
  highwayReach: number;
  /** What `fewestPerArea` and `mostPerArea` count in. */
  area: Size;
  prefabs: PrefabPlan[];
}
