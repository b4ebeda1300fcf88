import type { Stage } from "../../level/pass.ts";
import type { PopulatePlan } from "./plan.ts";

export const populate: Stage<PopulatePlan> = () => {
  throw new Error("The populate stage is not built yet.");
};
