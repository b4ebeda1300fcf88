import type { Stage } from "../../level/pass.ts";
import type { FurnishPlan } from "./plan.ts";

export const furnish: Stage<FurnishPlan> = () => {
  throw new Error("The furnish stage is not built yet.");
};
