// The one list of layouts and the one list of stages. A new one is a folder and a line here.
import type { AnyLayout, AnyPass } from "../content/pass.ts";
import { assembleLayout } from "../layouts/assemble/options.ts";
import { caveLayout } from "../layouts/cave/options.ts";
import { digLayout } from "../layouts/dig/options.ts";
import { drawnLayout } from "../layouts/drawn/options.ts";
import { floorplanLayout } from "../layouts/floorplan/options.ts";
import { worldLayout } from "../layouts/world/options.ts";
import { connectStage } from "../stages/connect/options.ts";
import { furnishStage } from "../stages/furnish/options.ts";
import { goalStage } from "../stages/goal/options.ts";
import { holdsStage } from "../stages/holds/options.ts";
import { kindsStage } from "../stages/kinds/options.ts";
import { legendsStage } from "../stages/legends/options.ts";
import { locksStage } from "../stages/locks/options.ts";
import { lootStage } from "../stages/loot/options.ts";
import { populateStage } from "../stages/populate/options.ts";
import { roughStage } from "../stages/rough/options.ts";
import { stairsStage } from "../stages/stairs/options.ts";
import { terrainStage } from "../stages/terrain/options.ts";
import { vaultsStage } from "../stages/vaults/options.ts";

export const LAYOUTS = [
  digLayout,
  floorplanLayout,
  assembleLayout,
  caveLayout,
  worldLayout,
  drawnLayout,
] as const satisfies readonly AnyLayout[];

/** In the order in which they run, after the layout. */
export const STAGES = [
  legendsStage,
  vaultsStage,
  terrainStage,
  connectStage,
  kindsStage,
  goalStage,
  stairsStage,
  locksStage,
  roughStage,
  furnishStage,
  populateStage,
  lootStage,
  holdsStage,
] as const satisfies readonly AnyPass[];
