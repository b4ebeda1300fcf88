import type { Stage } from "../../level/pass.ts";
import type { GoalPlan } from "./plan.ts";

export const placeGoal: Stage<GoalPlan> = () => {
  throw new Error("The goal stage is not built yet.");
};
