import { kindsShape } from "../../content/kind-options.ts";
import type { KindPlan } from "../../content/kinds.ts";
import type { Pass } from "../../content/pass.ts";
import run from "./stage.ts";

/** Layouts and other stages read the kinds too, so their plan is made on first asking and shared. */
export const kindsStage = {
  name: "kinds",
  shape: kindsShape,
  plan: (_, shared) => shared.kinds(),
  run,
} as const satisfies Pass<KindPlan>;
