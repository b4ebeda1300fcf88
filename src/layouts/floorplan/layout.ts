import type { Layout } from "../../level/pass.ts";
import type { FloorplanPlan } from "./plan.ts";

export const layOutFloorplan: Layout<FloorplanPlan> = () => {
  throw new Error("The floorplan layout is not built yet.");
};
