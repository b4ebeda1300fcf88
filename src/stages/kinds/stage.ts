import type { KindPlan } from "../../content/kinds.ts";
import type { Stage } from "../../level/pass.ts";

export const assignKinds: Stage<KindPlan> = () => {
  throw new Error("The kinds stage is not built yet.");
};
