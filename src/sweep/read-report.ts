import { z } from "zod";
import { InputError } from "../core/input-error.ts";
import { validate } from "../recipe/validate.ts";
import { SWEEP_FORMAT, SWEEP_VERSION, type SweepReport } from "./tally.ts";

const count = z.int().min(0);
const tableOf = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value);
const spread = z.looseObject({ bins: z.array(z.tuple([z.number(), count, z.int()])).min(1) });

/** What merging reads. The rest of a report is worked out again from this. */
const reportSchema = z.looseObject({
  format: z.literal(SWEEP_FORMAT),
  version: z.literal(SWEEP_VERSION),
  recipe: z.string(),
  set: z.array(z.string()),
  recipeHash: z.string(),
  generator: z.int(),
  where: z.string().nullable(),
  ranges: z.array(z.tuple([z.int(), z.int()])),
  failures: count,
  matches: count,
  failed: z.array(
    z.object({ seed: z.int(), command: z.string(), findings: z.array(z.looseObject({ message: z.string() })) }),
  ),
  failuresByRule: tableOf(count),
  matched: z.array(z.int()),
  refusals: tableOf(tableOf(z.number())),
  frequencies: tableOf(tableOf(z.object({ asked: z.number(), placed: z.number() }))),
  spreads: tableOf(spread),
  time: spread.optional(),
});

export function readSweepReport(json: unknown, file: string): SweepReport {
  const parsed = validate(reportSchema, json);
  if ("value" in parsed) return json as SweepReport;
  const { setting, message } = parsed.problems[0]!;
  throw new InputError({ file, setting, message: `${message} (is this the output of sweep --json?)` });
}
