import type { Layout } from "../../level/pass.ts";
import type { WorldPlan } from "./plan.ts";

export const layOutWorld: Layout<WorldPlan> = () => {
  throw new Error("The world layout is not built yet.");
};
