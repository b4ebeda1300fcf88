import { z } from "zod";
import type { LayoutPass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import { countOn } from "../../core/amount.ts";
import { amount } from "../../core/amount-options.ts";
import type { Size } from "../../core/geometry.ts";
import { MAX_SIDE } from "../../core/limits.ts";
import { rangeOf, type Section, share } from "../../core/schema.ts";
import run from "./layout.ts";
import type { CavePlan } from "./plan.ts";

const DEFAULT_SIZE: Size = { width: 80, height: 50 };
const MIN_SIDE = 12;
const [NARROWEST, WIDEST] = [4, 64];

const across = rangeOf(1, ({ min, max }, written) =>
  min < NARROWEST || max > WIDEST
    ? `"${written}" is outside the limits: a chamber is ${NARROWEST} to ${WIDEST} cells across`
    : undefined,
);

const caveSchema = z.strictObject({
  open: z
    .number()
    .min(0.1)
    .max(0.65)
    .default(0.4)
    .describe("The share of the map that is hollowed out, from 0.1 to 0.65."),
  chambers: across.prefault("5-18").describe("How many cells across a chamber is. Most are near the lower end."),
  loops: amount
    .prefault("1 per 1200")
    .describe("How many extra passages make loops. With 0 there is only one way between any two chambers."),
  rough: share.default(0.5).describe("How ragged the walls are, from 0 for smooth to 1 for jagged."),
  winding: share.default(0.6).describe("How much the passages wander, from 0 for direct to 1."),
  pillars: share
    .default(0.4)
    .describe("How thickly pillars of rock stand in the larger chambers, from 0 for none to 1."),
});

const caveShape = { cave: caveSchema.optional().describe("The chambers and passages of a cave.") };

export const caveLayout = {
  name: "cave",
  shape: caveShape,
  // A cave is in one piece, until what an earlier pass has claimed is laid over it.
  offers: { needsConnecting: true },
  plan: planCave,
  run,
} as const satisfies LayoutPass<CavePlan>;

function planCave(options: Section<typeof caveShape>, shared: SharedSettings, planning: Planning): CavePlan {
  const cave = options.cave ?? caveSchema.parse({});
  shared.size ??= DEFAULT_SIZE;
  const { width, height } = shared.size;
  const side = Math.min(width, height);
  if (side < MIN_SIDE || Math.max(width, height) > MAX_SIDE)
    planning.refuse(
      ["size"],
      `${width}x${height} is outside the limits: each side is ${MIN_SIDE} to ${MAX_SIDE} cells`,
    );
  else if (cave.chambers.min > side - 2)
    planning.refuse(
      ["cave", "chambers"],
      `a chamber ${cave.chambers.min} cells across does not fit on a floor of ${width}x${height}`,
    );
  planning.wantArt("cells", "tunnel", ["floor"]);
  return { ...cave, width, height, loops: countOn(width * height, cave.loops) };
}
