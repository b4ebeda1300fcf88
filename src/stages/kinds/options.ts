import { kindsShape } from "../../content/kind-options.ts";
import type { KindPlan } from "../../content/kinds.ts";
import type { Pass } from "../../content/pass.ts";
import { doubtWithoutRooms, type Planning, type SharedSettings } from "../../content/planning.ts";
import { hasCounts } from "./by-structure.ts";
import runGiven from "./given/stage.ts";
import run from "./stage.ts";

/** Layouts and other stages read the kinds too, so their plan is made on first asking and shared. */
export const kindsStage = {
  name: "kinds",
  shape: kindsShape,
  plan: planKinds,
  reach: ({ mixes }) => (mixes.some(hasCounts) ? "counts in mix, and required rooms, are met over the whole map" : 0),
  run,
  styleOf: (_, { layout, templates, hasOwnPasses }) =>
    layout.offers.roomsByKind && !templates && !hasOwnPasses ? { name: "given", run: runGiven } : undefined,
} as const satisfies Pass<KindPlan>;

function planKinds(
  { goal }: { goal?: string | { kind?: string | string[] } },
  shared: SharedSettings,
  planning: Planning,
): KindPlan | undefined {
  const plan = shared.kinds();
  if (plan) doubtWithoutRooms("mix", shared, planning);
  const [wanted] = typeof goal === "object" ? [goal.kind].flat() : [];
  const goalKind = plan?.kinds.findIndex(({ id }) => id === wanted) ?? -1;
  return plan && goalKind >= 0 ? { ...plan, goalKind } : plan;
}
