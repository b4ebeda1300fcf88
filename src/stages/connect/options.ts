import { z } from "zod";
import type { Pass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import { MAX_CELLS } from "../../core/limits.ts";
import { type Section, share } from "../../core/schema.ts";
import type { ConnectPlan } from "./plan.ts";
import run from "./stage.ts";

const USUAL_ATTEMPTS = 40;
/** Unless the recipe says otherwise, all attempts together lay out no more cells than this. */
const CELL_BUDGET = 8_000_000;
/** Whatever the recipe says, they lay out no more than this. */
const MOST_CELLS = 2 * MAX_CELLS;

const connectSchema = z.strictObject({
  fill: z
    .int()
    .min(0)
    .max(10_000)
    .default(8)
    .describe(
      "A sealed pocket of at most this many cells, with nothing in it, is filled in and not joined by a tunnel.",
    ),
  attempts: z
    .int()
    .min(1)
    .max(200)
    .optional()
    .describe(`How many layouts to try before refusing: ${USUAL_ATTEMPTS} when left out, and fewer on large maps.`),
});

const connectShape = {
  connect: connectSchema
    .optional()
    .describe("Joins every sealed part of a floor to the rest. It always runs on a dug level."),
  coverage: share
    .optional()
    .describe("The least share of the map that must be walkable. If a layout has less, it is started again."),
};

export const connectStage = {
  name: "connect",
  shape: connectShape,
  attempts: (plan) => plan.attempts,
  reach: ({ coverage }) => (coverage > 0 ? "coverage is a share of the whole map" : 0),
  plan: planConnect,
  run,
} as const satisfies Pass<ConnectPlan>;

/** Undefined when the recipe does not ask for this stage. */
function planConnect(
  { connect, coverage = 0 }: Section<typeof connectShape>,
  { layout, size }: SharedSettings,
  planning: Planning,
): ConnectPlan | undefined {
  const options = connect ?? (layout.offers.needsConnecting ? connectSchema.parse({}) : undefined);
  if (!options && coverage === 0) return undefined;
  if (connect && layout.offers.outdoors)
    planning.doubt(["connect"], "unused", '"connect" digs nothing in open country, where islands are allowed.');
  const affordable = size ? Math.floor(CELL_BUDGET / (size.width * size.height + 1)) : USUAL_ATTEMPTS;
  const attempts = options?.attempts ?? Math.max(1, Math.min(USUAL_ATTEMPTS, affordable));
  const most = size ? Math.max(1, Math.floor(MOST_CELLS / (size.width * size.height))) : attempts;
  if (attempts > most) planning.refuse(["connect", "attempts"], `at this size, the most is ${most}`);
  return { attempts, coverage, repair: options && { fill: options.fill } };
}
