export type PopulatePlan = Record<string, unknown>;
