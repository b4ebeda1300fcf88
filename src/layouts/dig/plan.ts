export type DigPlan = Record<string, unknown>;
