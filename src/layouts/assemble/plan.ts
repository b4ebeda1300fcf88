export type AssemblePlan = Record<string, unknown>;
