export type FloorplanPlan = Record<string, unknown>;
