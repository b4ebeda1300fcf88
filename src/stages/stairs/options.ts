import type { Pass } from "../../content/pass.ts";
import run, { type StairsPlan } from "./stage.ts";

/** It has no settings: it runs on each floor that `floors` has made apart. */
export const stairsStage = {
  name: "stairs",
  shape: {},
  plan(_, { floors, withoutCells }, planning) {
    if (!floors.stacked) return undefined;
    if (withoutCells) planning.refuse(["floors"], "rooms of blocks have no floors of cells to join by stairs");
    for (const variant of ["stairs_up", "stairs_down"]) planning.wantArt("things", variant, ["stairs"]);
    return { up: floors.first > 1, down: floors.first < floors.total };
  },
  run,
} as const satisfies Pass<StairsPlan>;
