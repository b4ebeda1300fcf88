import { kindsShape } from "../../content/kind-options.ts";
import type { KindPlan } from "../../content/kinds.ts";
import type { Pass } from "../../content/pass.ts";
import type { SharedSettings } from "../../content/planning.ts";
import run from "./stage.ts";

/** Layouts and other stages read the kinds too, so their plan is made on first asking and shared. */
export const kindsStage = {
  name: "kinds",
  shape: kindsShape,
  plan: planKinds,
  run,
} as const satisfies Pass<KindPlan>;

function planKinds(
  { goal }: { goal?: string | { kind?: string | string[] } },
  shared: SharedSettings,
): KindPlan | undefined {
  const plan = shared.kinds();
  const [wanted] = typeof goal === "object" ? [goal.kind].flat() : [];
  const goalKind = plan?.kinds.findIndex(({ id }) => id === wanted) ?? -1;
  return plan && goalKind >= 0 ? { ...plan, goalKind } : plan;
}
