import type { Finding } from "../core/report.ts";
import type { Level } from "../level/level.ts";
import { proveWith, type Workings } from "./prove-with.ts";
import * as provers from "./provers.ts";

export type { Workings };

/** Everything that keeps a level from being playable, as errors, with notes for what is merely of interest. */
export const prove = (level: Level, workings: Workings = {}): Finding[] => proveWith(provers, level, workings);
