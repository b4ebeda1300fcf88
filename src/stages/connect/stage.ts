import type { Stage } from "../../level/pass.ts";
import type { ConnectPlan } from "./plan.ts";

export const connect: Stage<ConnectPlan> = () => {
  throw new Error("The connect stage is not built yet.");
};
