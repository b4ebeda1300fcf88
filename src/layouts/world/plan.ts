export type WorldPlan = Record<string, unknown>;
