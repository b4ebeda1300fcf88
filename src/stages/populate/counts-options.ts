import { z } from "zod";

/** The value of `populate.counts`. Its parsed form is the plan of `populateByCounts`. */
export const countsSchema = z.record(z.string(), z.unknown());
export type CountsPlan = z.output<typeof countsSchema>;
