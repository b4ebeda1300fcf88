export { describeChange, type Fingerprint, fingerprint } from "./fingerprint.ts";
export { type Measures, measure } from "./measure.ts";
export { sweep } from "./sweep.ts";
export { mergeSweeps, type SweepReport } from "./tally.ts";
