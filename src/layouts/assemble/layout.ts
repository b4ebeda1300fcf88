import type { Layout } from "../../level/pass.ts";
import type { AssemblePlan } from "./plan.ts";

export const layOutAssemble: Layout<AssemblePlan> = () => {
  throw new Error("The assemble layout is not built yet.");
};
