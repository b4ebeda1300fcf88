import type { Stage } from "../../level/pass.ts";
import type { LocksPlan } from "./plan.ts";

export const placeLocks: Stage<LocksPlan> = () => {
  throw new Error("The locks stage is not built yet.");
};
