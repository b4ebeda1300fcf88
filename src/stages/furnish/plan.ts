export type FurnishPlan = Record<string, unknown>;
