import type { Layout } from "../../level/pass.ts";
import type { DigPlan } from "./plan.ts";

export const layOutDig: Layout<DigPlan> = () => {
  throw new Error("The dig layout is not built yet.");
};
