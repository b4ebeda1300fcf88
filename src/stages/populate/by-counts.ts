import type { Stage } from "../../level/pass.ts";
import type { CountsPlan } from "./counts-options.ts";

export const populateByCounts: Stage<CountsPlan> = () => {
  throw new Error("Population by counts is not built yet.");
};
