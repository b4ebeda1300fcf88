import { fantasy } from "./generated/fantasy.ts";
import { standard } from "./generated/standard.ts";

export const CONTENT_NAMES = ["standard", "fantasy"] as const;

/** The settings that lie under a recipe, from the bottom up, by the value of its `content`. */
export const CONTENT_LAYERS = { standard: [standard], fantasy: [standard, fantasy] };

/** Shipped tables may name these, even in a recipe that has removed one. */
export const SHIPPED_KINDS = Object.keys({ ...standard.kinds, ...fantasy.kinds });

export const SHIPPED_BIOMES = Object.keys(standard.biomes!);

export const SHIPPED_PROPS = { ...standard.props, ...fantasy.props } as Record<string, { height?: number } | undefined>;

export const SHIPPED_LOOT_TABLES = Object.keys({ ...standard.lootTables, ...fantasy.lootTables });
